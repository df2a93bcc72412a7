import { expect, test } from './support/designer';

const STACK = `heat_template_version: 2021-04-16
parameters:
  size: {type: number, default: 10}
resources:
  db:
    type: OS::Nova::Server
    properties:
      image: debian-12
      flavor: m1.small
      user_data: echo Monday
  data:
    type: OS::Cinder::Volume
    properties: {size: {get_param: size}}
  spare:
    type: OS::Cinder::Volume
    properties: {size: 5}
`;

test('an edit to user_data shows the replacement and its reason, and undo takes it back', async ({
  designer,
  page,
}) => {
  const status = page.getByRole('button', { name: /^Changes/ });
  const panel = page.getByRole('region', { name: 'Changes', exact: true });
  const card = page.locator('[data-resource="db"]');
  await designer.open(STACK);
  await expect(status).toHaveText('Changes: 0 replaced, 0 deleted');

  await designer.cursorAfter('echo Monday');
  await designer.press('s');
  await expect(status).toHaveText('Changes: 1 replaced, 0 deleted');
  await status.click();
  const entry = panel.getByRole('listitem', { name: 'db' });
  await expect(entry).toContainText('user_data changed from echo Monday to echo Mondays, so db is replaced');
  await expect(entry).toContainText('Everything on its local disks is lost.');
  await expect(panel.getByRole('region', { name: 'Changed lines of stack.yaml' })).toContainText(
    '+       user_data: echo Mondays',
  );
  await expect(card).toContainText('replaced');

  await designer.canvas.focus();
  await designer.press('ControlOrMeta+Z');
  await expect(status).toHaveText('Changes: 0 replaced, 0 deleted');
  await expect(panel).toContainText('An update would leave every resource as it is.');
  await expect(card).not.toContainText('replaced');

  // What is deleted leaves a ghost, and the files as opened are still the baseline after a reload.
  await page.locator('[data-resource="spare"]').click();
  await designer.press('Delete');
  await expect(page.getByRole('figure', { name: 'spare, deleted' })).toBeVisible();
  await designer.reload();
  await expect(status).toHaveText('Changes: 0 replaced, 1 deleted');

  await status.click();
  await panel.getByRole('button', { name: 'Values', exact: true }).click();
  await panel.getByLabel('size').fill('20');
  await expect(panel).toContainText('size changed from 20 to 10, so the update fails at data');

  await panel.getByRole('button', { name: /^Compared with the files as opened/ }).click();
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('menuitem', { name: 'Compare with other files…' }).click();
  const buffer = Buffer.from(STACK.replace('debian-12', 'debian-11'));
  await (await chooser).setFiles({ name: 'live.yaml', mimeType: 'text/yaml', buffer });
  await expect(entry).toContainText('It is rebuilt, which erases its disks.');
  await expect(status).toHaveText('Changes: 0 replaced, 1 deleted, 1 erased');
  await expect(card).toContainText('erased');
});

test('a value on trial for a parameter without a default asks for the earlier one', async ({
  designer,
  page,
}) => {
  const status = page.getByRole('button', { name: /^Changes/ });
  const panel = page.getByRole('region', { name: 'Changes', exact: true });
  await designer.open(
    STACK.replace('echo Monday', '{get_param: day}').replace('parameters:', '$&\n  day: {type: string}'),
  );
  await status.click();
  await page.getByRole('button', { name: 'Parameters', exact: true }).click();
  const tried = page.getByRole('complementary', { name: 'Parameters' }).getByLabel('day', { exact: true });
  await tried.fill('Monday');
  await expect(status).toHaveText('Changes: 0 replaced, 0 deleted, 1 at risk');
  await expect(panel).toContainText('The earlier value of day is not known.');

  await panel.getByRole('button', { name: 'Give the earlier value of day' }).click();
  await expect(panel.getByLabel('day', { exact: true })).toBeFocused();
  await page.keyboard.type('Monday');
  await expect(panel).toContainText('An update would leave every resource as it is.');
  await tried.fill('Friday');
  await expect(panel).toContainText('day changed from Monday to Friday, so db is replaced');
  await expect(status).toHaveText('Changes: 1 replaced, 0 deleted');
});

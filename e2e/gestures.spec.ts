import { expect, test } from './support/inspector';

const STACK = `heat_template_version: 2018-08-31
resources:
  doors:
    type: OS::Neutron::SecurityGroup
    properties:
      rules:
        - remote_ip_prefix: 10.0.0.0/8
  admins:
    type: OS::Neutron::SecurityGroup
  nic:
    type: OS::Neutron::Port
    properties: {network: lan}
  web:
    type: OS::Nova::Server
    properties: {image: debian, flavor: small, networks: [{port: {get_resource: nic}}]}
# end
`;

test.beforeEach(async ({ designer }) => {
  await designer.open(STACK);
  await designer.showResources();
});

test('a rule names a security group as its remote', async ({ designer, inspector }) => {
  await inspector.show('doors');
  await expect(inspector.panel.locator('datalist option')).toHaveCount(2);
  await inspector.type('remote of rule 1', 'admins');
  expect(await designer.exported()).toContain('remote_group_id: {get_resource: admins}');
  await expect(inspector.field('remote of rule 1')).toHaveValue('admins');
});

test('the best match for a type is first and in view', async ({ designer, page }) => {
  await designer.paletteItem('All types').click();
  await page.getByPlaceholder('Search blocks and types').pressSequentially('server', { delay: 50 });
  const best = page.getByRole('option').first();
  await expect(best).toContainText('OS::Nova::Server');
  await expect(best).toHaveAttribute('aria-selected', 'true');
  await expect(best).toBeInViewport({ ratio: 0.9 });
  await designer.press('ArrowDown');
  await expect(page.getByRole('option').nth(1)).toHaveAttribute('aria-selected', 'true');
  await designer.press('Escape');

  await designer.cursorAfter('# end');
  await page.keyboard.type('\n  more:\n  type: ');
  for (const type of ['OS::Neutron::Subnet', 'OS::Cinder::Volume', 'OS::Neutron::Port', 'OS::Nova::Server']) {
    const word = type.replace(/.*::/, '').toLowerCase();
    await page.keyboard.type(word, { delay: 50 });
    await expect(page.locator('.suggest-widget.visible .monaco-list-row .label-name').first()).toHaveText(
      type,
    );
    await designer.press(...Array.from(word, () => 'Backspace'));
  }
});

test('a server is deleted with its port, as one undo step', async ({ designer, page }) => {
  await designer.card('web').click();
  await designer.press('Delete');
  const dialog = page.getByRole('dialog', { name: 'Delete web?' });
  await dialog.getByLabel('Also delete nic').check();
  await dialog.getByRole('button', { name: 'Delete' }).click();
  expect(await designer.exported()).not.toMatch(/nic|web/);
  await designer.button('Undo').click();
  expect(await designer.exported()).toBe(STACK);
});

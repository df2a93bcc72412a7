import { readFileSync } from 'node:fs';
import { NESTED_PROJECT } from '../src/testing/nested-project';
import { expect, test } from './support/inspector';

const WEB_STACK = readFileSync('src/testing/web-stack.yaml', 'utf8');

test('going inside shows the caller’s values, and a renamed parameter reaches its callers', async ({
  designer,
  inspector,
  page,
}) => {
  const crumbs = page.getByRole('navigation', { name: 'Breadcrumbs' });
  const form = page.getByRole('complementary', { name: 'Parameters' });
  const files = Object.entries(NESTED_PROJECT).map(([path, text]) => [path.replace('lib/', ''), text]);
  await designer.openTogether(Object.fromEntries(files));
  await designer.showResources();
  await expect(designer.card('gateway')).toContainText('serverportvolume');
  expect(await designer.wireNames()).toEqual([
    'gateway is attached to $uplink',
    'workers is attached to lan',
  ]);

  await designer.connect('gateway', 'lan');
  await expect(designer.wire('gateway is attached to lan')).toBeAttached();
  await designer.canvas.focus();
  await designer.press('ControlOrMeta+Z', 'Escape');

  await designer.press('v');
  await form.getByLabel('flavor', { exact: true }).fill('m1.tried');
  await designer.settled();
  await designer.card('workers').locator('.node-name').dblclick();
  await expect(designer.card('server')).toContainText(/worker-0.*debian-12.*m1\.tried/);
  await crumbs.getByLabel('Member of workers').selectOption('2');
  await expect(form.getByLabel('name', { exact: true })).toHaveValue('worker-2');
  await expect(form.getByLabel('token', { exact: true })).toHaveValue('');

  await designer.card('nic').locator('.node-name').click();
  await designer.press('Enter');
  await expect(designer.resources).toHaveText(['port']);
  await designer.press('Shift+I');
  await expect(inspector.title).toHaveText('nic');
  await expect(designer.card('server')).toContainText('worker-2');

  await designer.cursorAfter('flavor: {get_param: size}');
  await designer.press('ArrowLeft', 'F2');
  await expect(page.locator('.rename-input')).toBeFocused();
  await page.keyboard.type('shape');
  await designer.press('Enter');
  await expect(designer.notice).toContainText('shape is also renamed in stack.yaml');
  await crumbs.getByRole('button', { name: 'stack.yaml' }).click();
  await expect(form.getByLabel('flavor', { exact: true })).toHaveValue('m1.tried');
  expect(await designer.exported()).toBe(NESTED_PROJECT['stack.yaml'].replaceAll(' size:', ' shape:'));

  await designer.canvas.focus();
  await designer.press('ControlOrMeta+Z');
  expect(await designer.exported()).toBe(NESTED_PROJECT['lib/node.yaml']);
  await crumbs.getByRole('button', { name: 'stack.yaml' }).click();
  expect(await designer.exported()).toBe(NESTED_PROJECT['stack.yaml']);
});

test('a selection is extracted, and a server becomes a group, each in one undo step', async ({
  designer,
  page,
}) => {
  const dialog = page.getByRole('dialog');
  await designer.open(WEB_STACK);
  await designer.card('net').locator('.node-name').click({ button: 'right' });
  await page.getByRole('menuitem', { name: 'Extract to nested template' }).click();
  await expect(dialog).toContainText('an update replaces these resources');
  await dialog.getByLabel('New file').fill('lan.yml');
  await expect(dialog.getByRole('alert')).toContainText('ends in .yaml');
  await dialog.getByLabel('New file').fill('lib/lan.yaml');
  await expect(dialog.getByLabel('The new template')).toHaveValue(/cidr: 10\.0\.0\.0\/24/);
  await designer.press('Enter');
  await expect(designer.card('net_stack')).toContainText('networksubnet');
  await designer.canvas.focus();
  await designer.press('ControlOrMeta+Z');
  expect(await designer.exported()).toBe(WEB_STACK);
  await expect(page.getByText('lan.yaml')).toHaveCount(0);

  await designer.showAll();
  await designer.card('web').locator('.node-name').click({ button: 'right' });
  await page.getByRole('menuitem', { name: 'Turn into a group' }).click();
  await expect(dialog.getByRole('checkbox', { checked: true })).toHaveCount(5);
  await dialog.getByLabel('Count').fill('3');
  await designer.press('Enter');
  await expect(designer.card('web_group')).toContainText('×3');
  await designer.showAll();
  // To where the first click opens the inspector over it.
  await designer.drag(designer.card('web_group').locator('.node-name'), await designer.spot(0.8, 0.5));
  await designer.press('Escape');
  await designer.card('web_group').locator('.node-name').dblclick();
  await expect(designer.card('web')).toContainText('web-0');
  await expect(designer.resources).toHaveCount(5);
});

test('a nested template’s card becomes a group, with no new file', async ({ designer, page }) => {
  await designer.open(WEB_STACK);
  const command = async (card, name) => {
    await designer.card(card).locator('.node-name').first().click({ button: 'right' });
    await page.getByRole('menuitem', { name }).click();
  };
  await command('net', 'Extract to nested template');
  await expect(page.getByLabel('Resource name')).toBeFocused();
  await designer.press('Enter');
  await command('net_stack', 'Turn into a group');
  await expect(page.getByLabel('This template afterwards')).toHaveValue(/resource_def:\s+type: net\.yaml/);
  await expect(page.getByLabel('New file')).toHaveCount(0);
  await designer.press('Enter');
  await expect(designer.card('net_stack_group')).toContainText('×2');
  await expect(page.getByRole('contentinfo')).toContainText('0 errors');
});

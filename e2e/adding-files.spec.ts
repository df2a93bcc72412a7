import { expect, test, writeFolder } from './support/files';
import { SHOP } from './support/templates';

test('a dropped folder leaves its credentials out, and overwrites an edit only when told to', async ({
  designer,
  files,
  page,
}, info) => {
  const folder = writeFolder(info.outputPath('shop'), {
    'stack.yaml': SHOP,
    'prod.yaml': 'parameter_defaults: {}\n',
    openrc: 'export OS_PASSWORD=hunter2\n',
    '.env': 'DB_PASSWORD=hunter2\n',
  });
  await designer.opening(() => files.drop([folder], designer.canvas));
  await expect(designer.notice).toContainText('are left out: they hold credentials.');
  await designer.button('2 left out').click();
  await expect(page.getByRole('dialog')).toContainText('Left out because it holds OpenStack credentials');
  await designer.press('Escape');
  expect(Object.keys((await files.exportedZip()).files).sort()).toEqual(['prod.yaml', 'stack.yaml']);

  await designer.paletteItem('Router').click();
  await expect(designer.card('router')).toBeVisible();
  await files.drop([`${folder}/stack.yaml`], files.panel.getByRole('heading'));
  await expect(page.getByRole('dialog', { name: 'Replace stack.yaml?' })).toContainText('− router:');
  await designer.button('Replace').click();
  await expect(designer.card('router')).toHaveCount(0);

  await designer.showAll();
  await designer.drag(designer.card('disk').locator('.node-name'), await designer.spot(0.3, 0.85));
  await page.getByRole('button', { name: 'new and earlier work' }).click();
  await page.getByRole('menuitem', { name: 'Snapshots' }).click();
  const snapshot = page.getByRole('region', { name: 'Snapshot Before files were replaced' });
  await expect(snapshot).toContainText('+ router:');
  await expect(snapshot).toContainText('Positions change for 1 card in stack.yaml.');
  await designer.button('Restore').click();
  await expect(designer.card('router')).toBeAttached();
});

import { expect, test } from './support/designer';

const HEATIT = `heat_template_version: 2021-04-16
resources:
  @insert: file:../parts/network.yaml
  farm:
    type: OS::Heat::ResourceGroup
    properties:
      count: "@param:servers-count"  # from the values
      resource_def: {type: OS::Heat::None}
`;

const MERGE = `heat_template_version: 2021-04-16
resources:
  # One of several
  Compute0:
    type: FileInclude
    Path: parts.yaml
    SubKey: resources.server
  lan: {type: OS::Neutron::Net}
`;

test('a heatit source is drawn, given values, edited and built', async ({ designer, page }) => {
  await designer.openTogether({ 'network.yaml': 'lan:\n  type: OS::Neutron::Net\n', 'heat.yaml': HEATIT });
  await expect(designer.card('lan')).toBeVisible();
  const count = designer.card('farm').locator('.node-count');
  await expect(count).toHaveText('×?');

  await designer.exportAs('Export built');
  await expect(designer.notice).toContainText('heat.yaml, line 7: @param:servers-count has no value');
  await designer.button('Give values').click();
  await page.getByLabel('@param:servers-count', { exact: true }).fill('3');
  await expect(count).toHaveText('×3');

  await designer.card('farm').click();
  await designer.press('F2');
  await page.getByLabel('New name').fill('workers');
  await designer.press('Enter');
  const edited = HEATIT.replace('farm', 'workers');
  expect(await designer.exported()).toBe(edited);
  expect(String(await designer.downloaded(() => designer.exportAs('Export built')))).toBe(
    edited.replace(/@insert.*/, 'lan:\n    type: OS::Neutron::Net').replace('@param:servers-count', '3'),
  );
});

test('a family is scaled from a dialog with a preview, and its copies are folded', async ({
  designer,
  page,
}) => {
  await designer.openTogether({
    'source.yaml': MERGE,
    'parts.yaml':
      'resources:\n  server:\n    type: OS::Nova::Server\n    properties: {networks: [{network: {get_resource: lan}}]}\n',
  });
  await expect(designer.card('lan')).toBeVisible();
  await designer.find('scale numbered');
  const dialog = page.getByRole('dialog', { name: 'Scale numbered resources' });
  await dialog.getByLabel('Count').fill('5000');
  await expect(dialog).toContainText('limit of 1000 copies');
  await expect(designer.button('Open as new work')).toBeDisabled();

  await dialog.getByLabel('Count').fill('5');
  await dialog.getByLabel('Skip indexes').fill('1, 2');
  await expect(dialog).toContainText('Compute0, Compute3, Compute4');
  await expect(dialog.getByLabel('Built template')).toHaveValue(
    /# One of several\n {2}Compute4:\n.*Nova::Server/,
  );
  await designer.button('Open as new work').click();
  await expect(designer.resources).toHaveCount(4);
  await expect(designer.wire('Compute3 is attached to lan')).toBeAttached();
  await designer.button('More exports').click();
  await expect(designer.page.getByRole('menuitem', { name: 'Export zip' })).toBeVisible();
  await expect(designer.page.getByRole('menuitem', { name: 'Export built' })).toBeHidden();
  await designer.press('Escape');

  await designer.find('fold numbered');
  await expect(designer.resources).toHaveCount(2);
  await expect(designer.card('Compute0')).toContainText('0, 3, 4');
  await designer.card('Compute0').click();
  await designer.press('Delete');
  expect(await designer.exported()).not.toContain('Compute');
  await designer.button('Undo').click();
  await designer.find('fold numbered');
  await expect(designer.resources).toHaveCount(4);

  await page.getByRole('button', { name: 'new and earlier work' }).click();
  await page.getByRole('menuitem', { name: /^source/ }).click();
  await expect(designer.resources).toHaveCount(2);
  expect(await designer.exported()).toBe(MERGE);
});

import { expect, test } from './support/designer';

const OLD = `heat_template_version: 2013-05-23
parameters:
  zones: {type: comma_delimited_list, default: "a,b"}
resources:
  port:
    type: OS::Neutron::Port
    properties:
      network_id: lan  # shared with the office
  farm:
    type: OS::Heat::ResourceGroup
    properties:
      count: 2
      resource_def:
        type: node.yaml
        properties:
          zone: {Fn::Select: [0, {Ref: zones}]}
`;

const NODE = `heat_template_version: 2018-08-31
parameters:
  zone: {type: string}
resources:
  server:
    type: OS::Nova::Server
    properties:
      image: debian
      flavor: m1.huge
      availability_zone: {get_param: zone}
`;

test('a gesture offers the upgrade that it needs, and Heat’s error leads into a group’s member', async ({
  designer,
  page,
}) => {
  await designer.openTogether({ 'old.yaml': OLD, 'node.yaml': NODE });
  await expect(designer.card('farm')).toBeVisible();
  const dialog = page.getByRole('dialog');

  await designer.pasteOnCanvas(
    'resources:\n  v: {type: OS::Heat::Value, properties: {value: {map_merge: []}}}\n',
  );
  await designer.button('Upgrade to 2016-04-08…').click();
  await expect(dialog.getByRole('region', { name: 'Preview' })).toContainText(
    'zone: {get_param: [zones, 0]}',
  );
  await designer.button('Upgrade').click();
  expect(await designer.exported()).toBe(
    OLD.replace('2013-05-23', '2016-04-08')
      .replace('network_id', 'network')
      .replace('{Fn::Select: [0, {Ref: zones}]}', '{get_param: [zones, 0]}'),
  );
  await designer.button('Undo').click();
  expect(await designer.exported()).toBe(OLD);

  await designer.pasteOnCanvas(`ERROR: Quota exceeded
ERROR: Property error: resources.farm<nested_stack>.resources.1<file:///s/node.yaml>.resources.server.properties.flavor: No Flavor matching m1.huge
`);
  await expect(dialog.getByRole('button', { name: 'names no place' })).toBeDisabled();
  await expect(dialog.getByRole('button', { name: 'node.yaml, line 9 · farm › 1 › server' })).toBeFocused();
  await designer.press('Enter');
  await expect(page.locator('.react-flow__node.selected')).toHaveAccessibleName('farm, Server');
  await designer.expectOnLine(page.locator('.monaco-editor .current-line'), 'flavor: m1.huge');
  await designer.expectOnLine(page.locator('.monaco-editor .landed-line'), 'flavor: m1.huge');
  await expect(designer.notice).toContainText('No Flavor matching m1.huge');
  await designer.press('ArrowUp');
  await expect(page.locator('.monaco-editor .landed-line')).toHaveCount(0);
});

import { expect, test } from './support/designer';

const STACK = `heat_template_version: 2021-04-16
parameters:
  size: {type: number, default: 3}
resources:
  web:
    type: OS::Heat::ResourceGroup
    properties:
      count: {get_param: size}
      resource_def:
        type: node.yaml
        properties: {name: web-%index%}
  backup: {type: absent.yaml}
`;

const NODE = `heat_template_version: 2021-04-16
parameters:
  name: {type: string}
resources:
  box:
    type: OS::Nova::Server
    properties: {name: {get_param: name}, image: debian, flavor: m1.small}
  disk: {type: OS::Cinder::Volume, properties: {size: 10}}
`;

test('opens a group, resizes it, removes a member and goes into another', async ({ designer, page }) => {
  await designer.openTogether({ 'stack.yaml': STACK, 'node.yaml': NODE });
  await designer.showResources();
  await designer.button('×3: members of web').click();
  const popover = page.getByRole('region', { name: 'Members of web' });
  const captions = popover.locator('.member-caption');
  await expect(captions).toHaveText(['web-0', 'web-1', 'web-2']);
  await expect(designer.resources).toHaveCount(2);

  await designer.button('Totals').click();
  const totals = page.getByRole('region', { name: 'Totals' });
  await expect(totals).toContainText('3 × m1.small');
  await expect(totals).toContainText('backup uses absent.yaml, which is missing.');

  await popover.getByLabel('Size of web').fill('500');
  await page.keyboard.press('Enter');
  await expect(popover).toContainText('490 more not shown.');
  await expect(totals).toContainText('5,000 GB');
  await designer.button('Undo').click();
  await popover.getByLabel('One member more').click();
  await expect(designer.notice).toContainText('Set the default of the parameter size to 4.');

  await popover.getByLabel('Remove member 1').click();
  await expect(captions).toHaveText(['web-0', 'web-2', 'web-3']);
  await expect(designer.notice).toContainText('lowered the count to 3');
  expect(await designer.exported()).toBe(
    STACK.replace('  backup', "      removal_policies:\n        - resource_list:\n            - '1'\n$&"),
  );

  await designer.canvas.focus();
  await designer.press('Escape');
  await expect(popover).toBeHidden();
  await designer.card('web').locator('.node-name').click();
  await designer.press(']');
  const members = page.getByRole('region', { name: 'Members', exact: true });
  await members.getByRole('button', { name: '4 web-4' }).click();
  await expect(members.getByRole('definition')).toHaveText(['node.yaml', 'web-4']);
  await members.getByLabel('Go inside member 3').click();
  await expect(designer.card('box')).toContainText('web-3');
  await expect(totals).toContainText('4 servers');
});

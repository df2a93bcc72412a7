import { expect, test } from './support/designer';

const network = (name, n) => `
  ${name}: {type: OS::Neutron::Net}
  ${name}_range:
    type: OS::Neutron::Subnet
    properties: {network: {get_resource: ${name}}, cidr: 10.0.${n}.0/24}`;
const server = (n) => `
  app${n}:
    type: OS::Nova::Server
    properties: {image: debian, flavor: small, networks: [{port: {get_resource: nic${n}}}]}
  nic${n}:
    type: OS::Neutron::Port
    properties: {network: {get_resource: ${n % 2 ? 'back' : 'front'}}}`;
const stackOf = (servers) => `heat_template_version: 2021-04-16
resources:
  ssh: {type: OS::Neutron::SecurityGroup}${network('front', 1)}${network('back', 2)}${Array.from({ length: servers }, (_, n) => server(n)).join('')}
`;

const isPressed = (locator) => expect(locator).toHaveAttribute('aria-pressed', 'true');
const boxOf = (designer, name) => designer.page.locator('.zone', { has: designer.card(name) });

test('a stack is edited in the Topology view, which keeps places of its own', async ({ designer, page }) => {
  await designer.open(stackOf(3));
  const inResources = await designer.places();
  await designer.button('Topology').click();
  await designer.settled();
  await expect(designer.resources).toHaveCount(11);

  await designer.drag(designer.grip(designer.card('nic0')), designer.card('ssh'));
  await designer.card('nic0').click();
  await expect(designer.wire('nic0 refers to ssh')).toBeAttached();
  await designer.press('F2');
  await page.keyboard.type('eth0');
  await designer.press('Enter');
  await isPressed(designer.card('eth0'));

  await designer.showAll();
  const box = await boxOf(designer, 'back').boundingBox();
  await designer.drag(designer.paletteItem('Server'), { x: box.x + 8, y: box.y + box.height / 2 });
  await expect(boxOf(designer, 'back')).toContainText('2 servers');
  expect(await designer.exported()).toContain('security_groups');

  await designer.showAll();
  const tidy = await designer.places();
  await designer.drag(designer.card('app0'), designer.card('app1'));
  await expect(designer.notice).toContainText('app0 stays in its box');
  expect(await designer.places()).toEqual(tidy);
  const heading = await designer.card('front').boundingBox();
  await designer.drag(designer.card('front'), { x: heading.x + heading.width / 2 - 40, y: heading.y });
  const moved = await designer.places();
  expect([moved.app0 === tidy.app0, moved.app1 === tidy.app1]).toEqual([false, true]);

  await designer.reload();
  await isPressed(designer.button('Topology'));
  expect(await designer.places()).toEqual(moved);
  await designer.canvas.focus();
  await designer.press('g');
  expect(await designer.places()).toMatchObject({ app0: inResources.app0, eth0: inResources.nic0 });
});

test('a large stack opens as a topology, and find reaches what is collapsed or filtered out', async ({
  designer,
  page,
}) => {
  const bar = page.getByRole('region', { name: 'View' });
  await designer.open(stackOf(100));
  await isPressed(designer.button('Topology'));

  await designer.button('Collapse back').click();
  await expect(bar).toContainText('100 resources hidden');
  await designer.button('Filter').click();
  await page.getByRole('menuitemcheckbox', { name: 'Ports' }).click();
  await designer.press('Escape');
  await expect(bar).toContainText('150 resources hidden');

  await designer.find('nic77');
  await expect(designer.card('nic77')).toBeFocused();
  await expect(bar).not.toContainText('hidden');
  expect(await designer.resources.count()).toBeLessThan(150);

  await designer.press('n');
  await expect(bar).toContainText('Around nic77');
  await expect(designer.resources).toHaveCount(4);
  await designer.button('Show all').click();
  await designer.showAll();
  await expect(designer.resources).toHaveCount(205);
});

test('hundreds of resources in the Resources view are edited from afar, and find zooms in on a wire to cut', async ({
  designer,
  page,
}) => {
  await designer.open(stackOf(160));
  await designer.button('Resources').click();
  await expect(designer.canvas).toHaveAttribute('data-very-far', 'true');
  await expect(page.locator('.inactive-wire').first()).toBeAttached();

  await test.step('blocks are selected, moved and dropped on like cards', async () => {
    await designer.showAll();
    await expect(page.locator('.block[data-resource="app40"]')).toBeVisible();
    const { x, y, width, height } = await designer.card('app40').boundingBox();
    await page.keyboard.down('Shift');
    await designer.carry({ x: x - 2, y: y - 2 }, { x: x + width + 1, y: y + height + 1 });
    await expect(page.locator('.react-flow__node.selected', { has: designer.card('app40') })).toBeVisible();
    await designer.letGo();
    await page.keyboard.up('Shift');
    await expect(page.getByRole('complementary', { name: 'Inspector' })).toContainText('1 resource, 3 wires');

    await designer.showAll();
    const before = await designer.card('app50').boundingBox();
    await designer.drag(designer.card('app50'), await designer.spot(0.5, 0.85));
    await expect
      .poll(async () => (await designer.card('app50').boundingBox()).y)
      .toBeGreaterThan(before.y + 20);

    await designer.card('app70').hover();
    await expect(designer.canvas).toBeFocused();

    await designer.showAll();
    await designer.carry(designer.paletteItem('Volume'), designer.card('app60'));
    await expect(page.locator('.block[data-glow="strong"]').first()).toBeVisible();
    await designer.letGo();
    expect(await designer.exported()).toContain('instance_uuid: {get_resource: app60}');
  });

  await designer.find('app77');
  await expect(designer.card('app77').locator('.node-name')).toBeInViewport();
  await expect(designer.canvas).toHaveAttribute('data-far', 'false');
  const wire = designer.wire('app77 is attached to nic77');
  const middle = await designer.middleOf(wire);
  await designer.press('Escape', 'Escape');
  await expect(wire).not.toBeAttached();

  await page.mouse.click(middle.x, middle.y);
  await expect(wire).toHaveClass(/selected/);
  await designer.press('Delete');
  expect(await designer.exported()).not.toContain('get_resource: nic77}');
});

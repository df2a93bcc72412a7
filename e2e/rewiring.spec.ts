import { expect, test } from './support/inspector';

const STACK = `heat_template_version: 2018-08-31
resources:
  front: {type: OS::Neutron::Net}
  back: {type: OS::Neutron::Net}
  nic:
    type: OS::Neutron::Port
    properties:
      network_id: { get_resource: front }  # see the ticket
      fixed_ips:
      - ip_address: 10.1.0.50
      name: first
`;
const MOVED = STACK.replace('get_resource: front', 'get_resource: back').replace(/ +fixed_ips:\n.*\n/, '');

test('a moved end, a drawn wire and the form move a port alike, and say what it loses', async ({
  designer,
  inspector,
  page,
}) => {
  await designer.open(STACK);
  const gestures = [
    async () => {
      await designer.clickWire('nic is attached to front');
      await designer.drag(page.locator('.wire-end').last(), designer.card('back').locator('.node-name'));
    },
    () => designer.connect('nic', 'back'),
    async () => {
      await inspector.show('nic');
      await inspector.source('network_id').click();
      await inspector.option('back').click();
    },
  ];
  for (const gesture of gestures) {
    await gesture();
    await expect(designer.notice).toContainText('drops its old fixed_ips (10.1.0.50)');
    expect(await designer.exported()).toBe(MOVED);
    await designer.button('Undo').click();
    await designer.settled();
  }

  // Typing that the form refused is in no file, so the page asks before it closes.
  await inspector.type('name', '{get_resource: nic}');
  await expect(inspector.panel.getByRole('alert')).toContainText('cycle');
  const question = page.waitForEvent('dialog');
  await page.close({ runBeforeUnload: true });
  expect((await question).type()).toBe('beforeunload');
  await (await question).accept();
});

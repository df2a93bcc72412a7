import { askHeat, hasHeat } from '../src/testing/oracle';
import { expect, test } from './support/inspector';

test.skip(!hasHeat, 'needs real Heat');

test('a whole stack is built without typing YAML, and undone to the first bytes', async ({
  designer,
  inspector,
  page,
}) => {
  test.slow();
  await designer.startEmpty();
  const first = await designer.exported();
  const dropOn = async (kind, name) => {
    await designer.showAll();
    await designer.drag(designer.paletteItem(kind), designer.card(name).locator('.node-name'));
  };

  await designer.drag(designer.paletteItem('Network'), await designer.spot(0.3, 0.3));
  await designer.drag(designer.paletteItem('Network'), await designer.spot(0.3, 0.5));
  await dropOn('Router', 'network');
  await designer.connect('router', 'network_2');
  await dropOn('Server', 'network');
  await dropOn('Server', 'network');
  await dropOn('Server', 'network_2');
  await dropOn('Security', 'server');
  await dropOn('Floating IP', 'server');
  await dropOn('Volume', 'server_3');
  await dropOn('Config', 'server');
  await dropOn('Config', 'server_2');
  await designer.connect('deploy_config_2', 'deploy_config', /deploy_config_2 .*deploy_config$/);

  await inspector.declare('parameter', 'zone');
  await inspector.show('server');
  await inspector.addProperty('availability_zone');
  await inspector.choose('availability_zone', 'zone');
  await inspector.show('server_ip');
  await inspector.expose('floating_ip_address');

  const text = await designer.exported();
  const [{ create, resources, dependencies }] = askHeat([text]);
  expect(create).toMatchObject({ valid: true });
  const count = (type) =>
    Object.values(resources).filter((resource) => resource.type.endsWith(`::${type}`)).length;
  expect(
    ['Net', 'Router', 'SecurityGroup', 'Server', 'Port', 'FloatingIP', 'Volume', 'SoftwareDeployment'].map(
      count,
    ),
  ).toEqual([2, 1, 1, 3, 3, 1, 1, 2]);
  expect(dependencies).toContainEqual(['deploy_config_2', 'deploy_config']);
  expect(text).toMatch(/availability_zone: \{ ?get_param: zone ?\}/);
  expect(text).toMatch(/outputs:.*floating_ip_address/s);
  await expect(page.getByRole('contentinfo')).toContainText('0 errors');

  await designer.canvas.focus();
  while (await designer.button('Undo').isEnabled()) await page.keyboard.press('ControlOrMeta+Z');
  expect(await designer.exported()).toBe(first);
});

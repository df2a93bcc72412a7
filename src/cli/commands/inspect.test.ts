import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { builtCommand } from '../../testing/command';

const { hotplate } = builtCommand();
const SHOP = resolve('examples/shop');

test('--deep adds what the whole stack builds, and changes nothing else', () => {
  const inspect = (...flags) =>
    JSON.parse(hotplate(['inspect', `${SHOP}/stack.yaml`, '-e', `${SHOP}/env/prod.yaml`, ...flags]).stdout);
  const [shallow, deep] = [inspect(), inspect('--deep')];
  const servers = Object.keys(deep.built).filter((path) => deep.built[path].type === 'OS::Nova::Server');
  expect(servers.sort()).toEqual([
    'bastion',
    'cache/server',
    'db/server',
    'web/0/server',
    'web/1/server',
    'web/2/server',
  ]);
  expect(shallow).not.toHaveProperty('built');
  expect(deep).toMatchObject(shallow);
});

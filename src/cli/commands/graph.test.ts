import { mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { builtCommand } from '../../testing/command';

const { hotplate, folder } = builtCommand();

const STACK = `heat_template_version: 2018-08-31
parameters:
  flavor: {type: string}
  image: {type: string}
resources:
  web:
    type: OS::Nova::Server
    properties: {flavor: {get_param: flavor}, image: {get_param: image}, networks: [{network: lan}]}
`;

test('prints an SVG, with the values of -e and -P', () => {
  writeFileSync(join(folder, 'env.yaml'), 'parameters: {image: debian}');
  const { status, stdout } = hotplate(['graph', '-', '-e', 'env.yaml', '-Pflavor=m1.huge'], STACK);
  expect(status).toBe(0);
  expect(stdout).toMatch(/^<svg .*data-resource="web".*<\/svg>\n$/s);
  for (const value of ['debian', 'm1.huge']) expect(stdout).toContain(value);
});

test('draws the topology of a large stack, unless told otherwise', () => {
  const large = STACK + Array.from({ length: 40 }, (_, n) => `  r${n}: {type: OS::Heat::None}\n`).join('');
  const mermaid = (...flags) => hotplate(['graph', '-', '--format', 'mermaid', ...flags], large).stdout;
  expect(mermaid()).toMatch(/^flowchart.*subgraph/s);
  expect(mermaid('--view', 'resources')).toMatch(/^flowchart(?!.*subgraph)/s);
});

test('keeps the positions and the view of a sidecar in a folder above', () => {
  mkdirSync(join(folder, 'shop/lib'), { recursive: true });
  writeFileSync(join(folder, 'shop/lib/web.yaml'), STACK);
  const draw = (sidecar, ...flags) => {
    writeFileSync(join(folder, 'shop/.hotplate.json'), JSON.stringify({ format: 1, ...sidecar }));
    return hotplate(['graph', 'shop/lib/web.yaml', ...flags]);
  };
  const positions = { 'lib/web.yaml': { 'resource:web': { x: 4320, y: 8760 } } };
  expect(draw({ positions }).stdout).toContain('<rect x="4320.5" y="8760.5"');
  expect(draw({ positions }, '--tidy').stdout).not.toContain('4320');
  expect(draw({ topology: ['lib/web.yaml'] }, '--format', 'mermaid').stdout).toContain('subgraph');
  expect(draw({ positions: 7 }, '--format', 'mermaid')).toMatchObject({
    status: 0,
    stderr: 'shop/.hotplate.json: The positions were not read, because its “positions” is damaged.\n',
  });
});

test('draws a template that has errors, and reports them', () => {
  expect(hotplate(['graph', '-', '--format', 'mermaid'], `${STACK}    depends_on: gone\n`)).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('gone<br>missing'),
    stderr: expect.stringContaining('<stdin>:9:'),
  });
});

test('prints nothing for what is no template', () => {
  expect(hotplate(['graph', '-'], 'a: [')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('<stdin>:1:'),
  });
});

test('draws the topology of a project through all its files', () => {
  const shop = resolve('examples/shop');
  const { stdout } = hotplate([
    'graph',
    `${shop}/stack.yaml`,
    '-e',
    `${shop}/env/prod.yaml`,
    '--view',
    'topology',
  ]);
  for (const text of ['>front<', '10.0.2.0/24', '>edge<', '>db<', 'db.yaml', '>cache<'])
    expect(stdout).toContain(text);
});

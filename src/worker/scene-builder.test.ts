import { expect, test } from 'vitest';
import { SceneBuilder } from './scene-builder';

const template = (...names) =>
  `heat_template_version: 2021-04-16\nresources:\n${names.map((name) => `  ${name}: {type: OS::Nova::Server}\n`).join('')}`;

/** Draws the texts one after another, as the store would, and returns every drawing. */
async function drawInTurn(texts, request = {}) {
  const builder = new SceneBuilder();
  const drawings = [];
  for (const text of texts) {
    const positions = drawings.at(-1)?.positions ?? {};
    drawings.push(
      await builder.draw({ workspaceId: 'a', options: {}, text, positions, typed: true, ...request }),
    );
  }
  return drawings;
}

test('a new resource moves no other', async () => {
  const [before, after] = await drawInTurn([template('a', 'b'), template('new', 'a', 'b')]);
  expect(after.positions).toEqual({ ...before.positions, 'resource:new': expect.anything() });
});

test('a typed rename keeps the position', async () => {
  const [before, after] = await drawInTurn([template('a', 'b', 'c'), template('a', 'bee', 'c')]);
  expect(after.positions['resource:bee']).toEqual(before.positions['resource:b']);
});

test('a rename keeps the position through a taken name and through broken YAML', async () => {
  const drawings = await drawInTurn([
    template('web', 'web2'),
    template('web', 'web'),
    template('web', '"web'),
    template('web', 'web3'),
  ]);
  expect(drawings[3].positions['resource:web3']).toEqual(drawings[0].positions['resource:web2']);
});

test('a resource of another type in the same place is a new one', async () => {
  const volume = template('a', 'disk').replace(/Nova::Server}\n$/, 'Cinder::Volume}\n');
  const builder = new SceneBuilder();
  const positions = { 'resource:a': { x: 0, y: 0 }, 'resource:b': { x: -900, y: 900 } };
  await builder.draw({ workspaceId: 'a', options: {}, text: template('a', 'b'), positions, typed: true });
  const after = await builder.draw({ workspaceId: 'a', options: {}, text: volume, positions, typed: true });
  expect(after.positions['resource:disk'].x).toBeGreaterThan(0);
});

test('broken YAML keeps the last good graph and every position', async () => {
  const [good, broken] = await drawInTurn([template('a'), `${template('a')}  b: [`]);
  expect(broken).toMatchObject({ goodText: good.text, graph: good.graph, positions: good.positions });
  expect(broken.analysis.status).toBe('broken');
});

test('after a reload, broken YAML is drawn from the saved good text', async () => {
  const [drawing] = await drawInTurn(['resources: ['], { lastGood: template('a') });
  expect(drawing.graph.nodes.map(({ name }) => name)).toEqual(['a']);
});

test('another file does not inherit the last graph', async () => {
  const builder = new SceneBuilder();
  await builder.draw({ workspaceId: 'a', options: {}, text: template('a'), positions: {}, typed: false });
  const other = await builder.draw({
    workspaceId: 'b',
    options: {},
    text: 'resources: [',
    positions: {},
    typed: false,
  });
  expect(other.graph.nodes).toEqual([]);
});

test('a trial value counts, unless its parameter is gone', async () => {
  const text = `heat_template_version: 2021-04-16
parameters: {size: {type: number, default: 1}}
resources:
  all: {type: OS::Heat::ResourceGroup, properties: {count: {get_param: size}, resource_def: {type: OS::Heat::None}}}
`;
  const [drawing] = await drawInTurn([text], { options: { parameters: { size: '5', gone: 'x' } } });
  expect(drawing.graph.nodes[0].count.text).toBe('5');
  expect(drawing.analysis.diagnostics).toEqual([]);
});

test('cables are routed again only if a box near them has come, gone or changed', async () => {
  const text = `heat_template_version: 2021-04-16
resources:
  net: {type: OS::Neutron::Net}
  subnet: {type: OS::Neutron::Subnet, properties: {network: {get_resource: net}}}
  router: {type: OS::Neutron::Router}
  link: {type: OS::Neutron::RouterInterface, properties: {router: {get_resource: router}, subnet: {get_resource: subnet}}}
  key: {type: OS::Nova::KeyPair}
`;
  const builder = new SceneBuilder();
  const request = { workspaceId: 'a', options: {}, text, view: 'topology', typed: false };
  const draw = (positions) => builder.draw({ ...request, positions });
  const first = await draw({ 'resource:net': { x: 0, y: 0 } });
  const keyOf = (kind) => first.scene.zones.find((zone) => zone.kind === kind).key;
  const moved = (kind, to) => draw({ ...first.positions, [keyOf(kind)]: to });
  const [[start]] = Object.values(first.routes);

  const far = await moved('shared', { x: 5000, y: 5000 });
  const cableIn = ({ routes }) => Object.values(routes)[0];
  expect(cableIn(await moved('shared', { x: 6000, y: 5000 }))).toBe(cableIn(far));
  expect(cableIn(await moved('shared', start))).not.toBe(cableIn(far));
  expect((await moved('router', { x: -3000, y: 0 })).routes).not.toEqual(first.routes);
});

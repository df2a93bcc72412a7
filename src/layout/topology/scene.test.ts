import { expect, test } from 'vitest';
import { NO_FILTER } from '../../hot/topology';
import { sceneFaults } from '../../testing/scene-faults';
import { layOutText, routeCables } from '../../testing/topology';
import { overlap } from '..';

const textOf = (resources) => `heat_template_version: 2021-04-16\nresources:\n${resources}`;

const host = (name, network) => `
  ${name}: {type: OS::Nova::Server, properties: {networks: [{port: {get_resource: ${name}_port}}]}}
  ${name}_port: {type: OS::Neutron::Port, properties: {network: {get_resource: ${network}}}}`;
const network = (name) => `
  ${name}: {type: OS::Neutron::Net}
  ${name}_range: {type: OS::Neutron::Subnet, properties: {network: {get_resource: ${name}}}}
  ${name}_link: {type: OS::Neutron::RouterInterface, properties: {router: {get_resource: gate}, subnet: {get_resource: ${name}_range}}}`;
const job = (name, server) => `
  ${name}: {type: OS::Heat::SoftwareDeployment, properties: {server: {get_resource: ${server}}}}`;
const STACK = `  gate: {type: OS::Neutron::Router, properties: {external_gateway_info: {network: outside}}}${[
  'front',
  'back',
]
  .map((name) => network(name) + [1, 2, 3, 4, 5].map((n) => host(name + n, name)).join(''))
  .join('')}`;

const cardBoxes = ({ zones }) =>
  Object.fromEntries(zones.flatMap(({ cards }) => cards.map(({ node, box }) => [node.name, box])));
const zoneBoxes = ({ zones }) => Object.fromEntries(zones.map(({ title, box }) => [title, box]));

test('goes from the external network down through the router to the boxes', () => {
  const { scene } = layOutText(textOf(STACK));
  const { outside, gate, front, back } = zoneBoxes(scene);
  expect(outside.y).toBeLessThanOrEqual(gate.y);
  expect(gate.y).toBeLessThan(Math.min(front.y, back.y));
  expect(sceneFaults(scene)).toEqual([]);
});

test('keeps to its own keys, and changes nothing when given its own answer', () => {
  const text = textOf(STACK);
  const first = layOutText(text, { 'resource:gate': { x: 7, y: 7 } });
  expect(first.positions['resource:gate']).toEqual({ x: 7, y: 7 });
  expect(layOutText(text, first.positions)).toEqual(first);
});

test('a new server takes a free place in its box, and moves no other card there', () => {
  const before = layOutText(textOf(STACK));
  const { scene } = layOutText(textOf(STACK + host('extra', 'front')), before.positions);
  for (const n of [1, 2, 3, 4, 5])
    expect(cardBoxes(scene)[`front${n}`]).toEqual(cardBoxes(before.scene)[`front${n}`]);
  expect(sceneFaults(scene)).toEqual([]);
});

test('an external network that comes later goes above its router, and moves nothing', () => {
  const before = layOutText(textOf(STACK.replace('external_gateway_info: {network: outside}', '')));
  const { outside, ...others } = zoneBoxes(layOutText(textOf(STACK), before.positions).scene);
  expect(outside.y).toBeLessThan(others.gate.y);
  expect(others).toEqual(zoneBoxes(before.scene));
});

test('a card that grows pushes down only what is in its way', () => {
  const before = layOutText(textOf(STACK));
  const { scene } = layOutText(textOf(STACK + job('a', 'front1') + job('b', 'front1')), before.positions);
  const [was, now] = [cardBoxes(before.scene), cardBoxes(scene)];
  expect(now.front2).toEqual(was.front2);
  expect(now.front1).toEqual({ ...was.front1, height: was.front1.height + 40 });
  expect(sceneFaults(scene)).toEqual([]);
});

test('a card that is moved past its box’s corner stays where it was put, and so do the others', () => {
  const text = textOf(STACK);
  const before = layOutText(text);
  const { scene } = layOutText(text, {
    ...before.positions,
    'topology:resource:front1': { x: -300, y: 0 },
  });
  const [was, now] = [cardBoxes(before.scene), cardBoxes(scene)];
  expect(now.front1.x).toBe(was.front1.x - 300);
  expect(now.front2).toEqual(was.front2);
  expect(sceneFaults(scene)).toEqual([]);
});

test('a floating IP does not put its server in the external network’s box', () => {
  const text = textOf(`${host('lost', 'nowhere')}
  address: {type: OS::Neutron::FloatingIP, properties: {floating_network: outside, port_id: {get_resource: lost_port}}}`);
  const { zones } = layOutText(text).scene;
  expect(zones.find(({ cards }) => cards[0]?.node.name === 'lost').title).toBe('No network named');
});

test('the cables of a router with many networks each run squarely from box to box', () => {
  const tenants = Array.from({ length: 80 }, (_, n) => network(`n${n}`) + host(`h${n}`, `n${n}`));
  const { scene } = layOutText(textOf(STACK + tenants.join('')));
  const routes = routeCables(scene);
  const touches = (id, { x, y }) =>
    overlap(scene.zones.find((zone) => zone.id === id).box, { x, y, width: 0, height: 0 }, 1);
  const isSound = ({ id, from, to }) =>
    touches(from, routes[id][0]) &&
    touches(to, routes[id].at(-1)) &&
    routes[id].slice(1).every(({ x, y }, index) => x === routes[id][index].x || y === routes[id][index].y);
  expect(scene.cables.filter(isSound)).toHaveLength(83);
  expect(sceneFaults(scene)).toEqual([]);
});

test('the cables from one box to many networks each keep a lane, so that no colour hides another', () => {
  const networks = Array.from({ length: 11 }, (_, n) => `{network: lan${n}}`).join(', ');
  const servers = Array.from(
    { length: 25 },
    (_, n) => `  vm${n}: {type: OS::Nova::Server, properties: {networks: [${networks}]}}\n`,
  );
  const routes = Object.values(routeCables(layOutText(textOf(servers.join(''))).scene));
  expect(routes).toHaveLength(10);
  expect(new Set(routes.map(([{ x, y }]) => `${x} ${y}`)).size).toBe(10);
});

test('a thing dropped on the empty canvas has its middle there', () => {
  const { positions } = layOutText(textOf(STACK));
  const { scene } = layOutText(textOf(`${STACK}\n  dmz: {type: OS::Neutron::Net}`), {
    ...positions,
    'topology:resource:dmz': { x: 5000, y: 300, centred: true },
  });
  const { x, y, width, height } = zoneBoxes(scene).dmz;
  expect([x + width / 2, y + height / 2]).toEqual([5000, 300]);
});

test('a filter closes the gaps, counts what it conceals, and leaves the whole as it was', () => {
  const text = textOf(STACK);
  const whole = layOutText(text);
  const filter = { ...NO_FILTER, collapsed: ['resource:front'], hidden: ['ports'] };
  const { scene, positions, hiddenCount } = layOutText(text, whole.positions, filter);
  expect(hiddenCount).toBe(15);
  expect(zoneBoxes(scene).back.height).toBeLessThan(zoneBoxes(whole.scene).back.height);
  expect(sceneFaults(scene)).toEqual([]);
  expect(layOutText(text, positions).scene).toEqual(whole.scene);
});

import { describe, expect, test } from 'vitest';
import { analyse } from '../hot/analyse';
import { faultsOf } from '../testing/layout-faults';
import { boxOf, centreOf, loadDot, placeNewNodes, tidy } from '.';

const dot = await loadDot();

const graphOf = (resources) => analyse(`heat_template_version: 2021-04-16\nresources:\n${resources}`).graph;
const boxesByName = (graph, positions) =>
  Object.fromEntries(graph.nodes.map((node) => [node.name, boxOf(node, positions[node.id])]));

const STACK = `
  app: {type: OS::Nova::Server, properties: {networks: [{port: {get_resource: nic}}]}}
  setup: {type: OS::Heat::SoftwareDeployment, properties: {server: {get_resource: app}, config: {get_resource: script}}}
  script: {type: OS::Heat::SoftwareConfig}
  nic: {type: OS::Neutron::Port, properties: {network: {get_resource: lan}}}
  lan: {type: OS::Neutron::Net}
  range: {type: OS::Neutron::Subnet, properties: {network: {get_resource: lan}, cidr: 10.0.0.0/24}}
  uplink: {type: OS::Neutron::RouterInterface, properties: {router: {get_resource: gate}, subnet: {get_resource: range}}}
  gate: {type: OS::Neutron::Router, properties: {external_gateway_info: {network: outside}}}
`;

test('layers a stack from the external network down to its software', () => {
  const graph = graphOf(STACK);
  const boxes = Object.entries(boxesByName(graph, tidy(graph, dot)));
  expect(boxes.sort(([, a], [, b]) => a.y - b.y).map(([name]) => name)).toEqual([
    'outside',
    'gate',
    'uplink',
    'lan',
    'nic',
    'app',
    'setup',
    'script',
  ]);
});

test('lists a run of deployments in the order of their waits, each beside its config', () => {
  const step = (name, waits) => `
  ${name}: {type: OS::Heat::SoftwareDeployment, depends_on: [${waits}], properties: {server: {get_resource: app}, config: {get_resource: ${name}_script}}}
  ${name}_script: {type: OS::Heat::SoftwareConfig}`;
  const graph = graphOf(
    `  app: {type: OS::Nova::Server}${step('third', 'second')}${step('first', '')}${step('second', 'first')}\n`,
  );
  const boxes = boxesByName(graph, tidy(graph, dot));
  expect(boxes.app.y).toBeLessThan(boxes.first.y);
  expect(boxes.first.y).toBeLessThan(boxes.second.y);
  expect(boxes.second.y).toBeLessThan(boxes.third.y);
  for (const name of ['first', 'second', 'third'])
    expect(centreOf(boxes[`${name}_script`]).y).toBe(centreOf(boxes[name]).y);
});

test('keeps each server’s port and floating IP with it', () => {
  const host = (n) => `
  app${n}: {type: OS::Nova::Server, properties: {networks: [{port: {get_resource: nic${n}}}]}}
  nic${n}: {type: OS::Neutron::Port, properties: {network: lan}}
  ip${n}: {type: OS::Neutron::FloatingIP, properties: {floating_network: outside, port_id: {get_resource: nic${n}}}}`;
  const numbers = [...Array(12).keys()];
  const graph = graphOf(numbers.map(host).join(''));
  const boxes = boxesByName(graph, tidy(graph, dot));
  const distance = (a, b) => Math.hypot(centreOf(a).x - centreOf(b).x, centreOf(a).y - centreOf(b).y);
  expect(Math.max(...numbers.map((n) => distance(boxes[`ip${n}`], boxes[`app${n}`])))).toBeLessThan(200);
});

test('lays out resources that wait for each other in a cycle', () => {
  const names = ['a', 'b', 'c', 'd'];
  const ring = names.map(
    (name, index) =>
      `  ${name}: {type: OS::Heat::SoftwareDeployment, depends_on: ${names.at(index - 1)}, properties: {server: {get_resource: app}}}\n`,
  );
  const graph = graphOf(`  app: {type: OS::Nova::Server}\n${ring.join('')}`);
  expect(faultsOf(graph, tidy(graph, dot))).toEqual([]);
});

describe('a new node', () => {
  const withDisk = () => graphOf(`${STACK}  disk: {type: OS::Cinder::Volume}\n`);

  test('gets a free place, and moves nothing else', () => {
    const before = tidy(graphOf(STACK), dot);
    const after = placeNewNodes(withDisk(), before, new Set(['resource:disk']));
    expect(after).toMatchObject(before);
    expect(faultsOf(withDisk(), after)).toEqual([]);
  });

  test('stays where it was dropped if there is room, and otherwise steps aside', () => {
    const before = tidy(graphOf(STACK), dot);
    const dropAt = (position) =>
      placeNewNodes(withDisk(), { ...before, 'resource:disk': position }, new Set(['resource:disk']));
    expect(dropAt({ x: 2000, y: 0 })['resource:disk']).toEqual({ x: 2000, y: 0 });
    expect(faultsOf(withDisk(), dropAt(before['resource:app']))).toEqual([]);
  });
});

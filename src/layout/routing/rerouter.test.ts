import { deepEqual } from 'fast-equals';
import { expect, test } from 'vitest';
import { analyse } from '../../hot/analyse';
import { faultsOf } from '../../testing/layout-faults';
import { SEED, seededRandom } from '../../testing/random';
import { HEADER } from '../../testing/stacks';
import {
  loadDot,
  placeNewNodes,
  Rerouter,
  routeEdges,
  routeWiring,
  routingInputBetween,
  routingInputOf,
  tidy,
} from '..';
import { boxesOver } from './crossings';

const dot = await loadDot();

const host = (n) => `
  app${n}: {type: OS::Nova::Server, properties: {networks: [{port: {get_resource: nic${n}}}]}}
  nic${n}: {type: OS::Neutron::Port, properties: {network: lan${n % 4}}}
  job${n}: {type: OS::Heat::SoftwareDeployment, properties: {server: {get_resource: app${n}}}}`;
const graphOf = (hosts, extra = '') =>
  analyse(`${HEADER}resources:${Array.from({ length: hosts }, (_, n) => host(n)).join('')}\n${extra}`).graph;

function routed(hosts) {
  const graph = graphOf(hosts);
  const positions = tidy(graph, dot);
  const rerouter = new Rerouter();
  return { graph, positions, rerouter, routes: rerouter.route(routingInputOf(graph, positions)) };
}

test('gives the same routes when a box comes that is in nobody’s way', () => {
  const { positions, rerouter, routes } = routed(3);
  const graph = graphOf(3, '  disk: {type: OS::Cinder::Volume}');
  expect(rerouter.route(routingInputOf(graph, { ...positions, 'resource:disk': { x: 9000, y: 0 } }))).toBe(
    routes,
  );
});

test('routes a small drawing afresh', () => {
  const { graph, positions, rerouter } = routed(8);
  const moved = { ...positions, 'resource:nic2': { x: -500, y: -200 } };
  expect(rerouter.route(routingInputOf(graph, moved))).toEqual(routeEdges(graph, moved));
});

test('drops the route of a wire that has gone', () => {
  const { graph, positions, rerouter } = routed(40);
  const edges = graph.edges.slice(1);
  const routes = rerouter.route(routingInputOf({ ...graph, edges }, positions));
  expect(Object.keys(routes).sort()).toEqual(edges.map(({ id }) => id).sort());
});

test('in a large drawing, a moved card takes its own wires and those in its way along, and no others', () => {
  const { pick } = seededRandom(SEED);
  let { graph, positions, rerouter, routes } = routed(40);
  let displaced = 0;
  for (let move = 0; move < 15; move++) {
    const { id } = pick(graph.nodes.filter(({ shape }) => shape !== 'bar'));
    const onWire = pick(pick(Object.values(routes)));
    positions = placeNewNodes(graph, { ...positions, [id]: onWire }, new Set([id]));
    const before = routes;
    routes = rerouter.route(routingInputOf(graph, positions));

    expect(faultsOf(graph, positions, routes)).toEqual([]);
    expect(graph.edges.filter((edge) => routes[edge.id] !== before[edge.id]).length).toBeLessThan(40);
    const others = graph.edges.filter(({ from, to }) => from !== id && to !== id);
    displaced += others.filter((edge) => !deepEqual(routes[edge.id], before[edge.id])).length;
  }
  expect(displaced).toBeGreaterThan(0);
});

test('a new wire leaves its lane to one that stays', () => {
  const at = (y) => ({ box: { x: 0, y, width: 100, height: 40 }, isBar: false });
  const terminals = new Map(Object.entries({ a: at(0), b: at(300) }));
  const [old, fresh] = ['depends', 'reference'].map((kind) => ({ id: kind, kind, from: 'a', to: 'b' }));
  const kept = routeWiring(routingInputBetween(terminals, [old]));
  expect(routeWiring(routingInputBetween(terminals, [fresh])).reference).toEqual(kept.depends);

  const routes = routeWiring(routingInputBetween(terminals, [old, fresh]), kept);
  expect(routes.depends).toBe(kept.depends);
  expect(routes.reference.map(({ x }) => x)).not.toContain(kept.depends[0].x);
});

test.each([
  ['near its ends', 300],
  ['far from its ends', 5000],
])('a new wire finds the way round a bar that ends %s', (_, width) => {
  const card = (x, y) => ({ box: { x, y, width: 100, height: 40 }, isBar: false });
  const bar = { box: { x: -width / 2, y: 150, width, height: 40 }, isBar: true };
  const cards = { a: card(0, 0), b: card(0, 300), c: card(9000, 0), d: card(9000, 300) };
  const terminals = new Map(Object.entries({ ...cards, bar }));
  const old = { id: 'old', kind: 'reference', from: 'c', to: 'd' };
  const fresh = { id: 'fresh', kind: 'reference', from: 'a', to: 'b' };
  const kept = routeWiring(routingInputBetween(terminals, [old]));

  const routes = routeWiring(routingInputBetween(terminals, [old, fresh]), kept);
  expect(boxesOver(routes.fresh, [bar.box])).toEqual([]);
  expect(routes.fresh).toEqual(routeWiring(routingInputBetween(terminals, [fresh])).fresh);
});

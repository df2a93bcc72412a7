import type { Graph, GraphEdge } from '../../hot/graph';
import { groupBy } from '../../hot/model';
import { type Box, boundsOf, centreOf, type Point, type Positions } from '../geometry';
import { elbow } from './elbow';
import { Grid } from './grid';
import { WireRouter } from './router';
import { type RoutingInput, routingInputOf, type WireToRoute } from './routing-input';
import { WireTrunk } from './trunk';

/** The corners of each wire by edge id, in order from the referring node to the node that it refers to. */
export type WireRoutes = Readonly<Record<string, readonly Point[]>>;

/** Past these limits the remaining wires get plain elbows, so that a huge drawing cannot stall the worker. */
const MAX_CELLS = 3_000_000;
const MAX_EFFORT = 12_000_000;
/** After this many search states, the router trades the quality of its paths for speed. */
const CAREFUL_EFFORT = 1_000_000;

/** Wires added to an existing drawing first search only this far beyond their ends, and then everywhere. */
const SEARCH_MARGIN = 400;

/** In a bundle of more wires than this, a wire stops searching once it meets another wire of the bundle. */
const LARGE_BUNDLE = 4;

/** Attachments are routed first and so get the straight lanes. Dependencies take what is left. */
const PRIORITY: readonly GraphEdge['kind'][] = ['attachment', 'reference', 'depends', 'implicit'];

export function routeEdges(graph: Graph, positions: Positions): WireRoutes {
  return routeWiring(routingInputOf(graph, positions));
}

/** Routes wires between their boxes and around all others. Routes in `kept` stay, and new ones avoid them. */
export function routeWiring(wiring: RoutingInput, kept: WireRoutes = {}): WireRoutes {
  const wires = inRoutingOrder(wiring.wires.filter(({ edge }) => !kept[edge.id]));
  if (wires.length === 0) return kept;

  // Marking every kept wire takes far longer than routing a few new ones, so a small area is tried first.
  const nearby =
    wires.length < wiring.wires.length ? findRoutes(wires, wiring, kept, areaOf(wires)) : undefined;
  const found = nearby?.size === wires.length ? nearby : findRoutes(wires, wiring, kept);
  const routes = wires.map(({ edge, from, to }) => [edge.id, found.get(edge.id) ?? elbow(from.box, to.box)]);
  return { ...kept, ...Object.fromEntries(routes) };
}

function areaOf(wires: readonly WireToRoute[]): Box {
  const { x, y, width, height } = boundsOf(wires.flatMap(({ from, to }) => [from.box, to.box]));
  return {
    x: x - SEARCH_MARGIN,
    y: y - SEARCH_MARGIN,
    width: width + 2 * SEARCH_MARGIN,
    height: height + 2 * SEARCH_MARGIN,
  };
}

/** Returns the routes by edge id, leaving out the wires for which no path was found. */
function findRoutes(
  wires: readonly WireToRoute[],
  wiring: RoutingInput,
  kept: WireRoutes,
  area?: Box,
): Map<string, Point[]> {
  const routes = new Map<string, Point[]>();
  const boxes = Array.from(wiring.terminals.values(), ({ box }) => box);
  const grid = new Grid(boxes, area);
  if (grid.size > MAX_CELLS) return routes;
  const router = new WireRouter(grid, boxes);

  const bundles = groupBy(wiring.wires, ({ bundle }) => bundle.number);
  const trunks = new Map<number, WireTrunk>();
  for (const [number, { length }] of bundles) if (length > LARGE_BUNDLE) trunks.set(number, new WireTrunk());

  const keptBundles = new Set<number>();
  for (const { edge, bundle } of wiring.wires) {
    const route = kept[edge.id];
    if (!route) continue;
    router.occupy(route, bundle.number);
    keptBundles.add(bundle.number);
  }

  const routeWire = ({ edge, from, to, bundle: { number, sharesStart } }: WireToRoute): void => {
    if (router.effort >= MAX_EFFORT) return;
    const options = {
      heuristicWeight: router.effort > CAREFUL_EFFORT ? 2 : undefined,
      trunk: trunks.get(number),
    };
    // Searching from the end that is not shared lets the wire find its way onto the bundle's trunk.
    const route = sharesStart
      ? router.route(to, from, number, options)?.reverse()
      : router.route(from, to, number, options);
    if (route) routes.set(edge.id, route);
  };
  const explicit = wires.filter(({ edge }) => edge.kind !== 'implicit');
  explicit.forEach(routeWire);

  // The first wires were routed before the later ones existed, so a second attempt may find fewer crossings.
  for (const [number, members] of groupBy(explicit, ({ bundle }) => bundle.number)) {
    if (keptBundles.has(number) || router.effort > CAREFUL_EFFORT || !router.isCrossed(number)) continue;
    router.release(number);
    if (trunks.has(number)) trunks.set(number, new WireTrunk());
    members.forEach(routeWire);
  }
  wires.filter(({ edge }) => edge.kind === 'implicit').forEach(routeWire);
  return routes;
}

/** Sorts wires into the order of routing: by priority, and then shortest first. */
function inRoutingOrder(wires: readonly WireToRoute[]): WireToRoute[] {
  const ranked = wires.map((wire) => {
    const [a, b] = [centreOf(wire.from.box), centreOf(wire.to.box)];
    const rank = PRIORITY.indexOf(wire.edge.kind) + (wire.edge.structural ? 0 : 0.5);
    return { wire, rank, length: Math.abs(a.x - b.x) + Math.abs(a.y - b.y) };
  });
  return ranked.sort((a, b) => a.rank - b.rank || a.length - b.length).map(({ wire }) => wire);
}

import type { Graph, GraphEdge } from '../../hot/graph';
import { groupBy } from '../../hot/model';
import { type Box, boundsOf, centreOf, type Point, type Positions } from '../geometry';
import { elbow } from './elbow';
import { Grid } from './grid';
import { Router } from './router';
import { Trunk } from './trunk';
import { type Wire, type Wiring, wiringOf } from './wiring';

/** The corners of each wire, from the node that names to the one that is named. By edge id. */
export type Routes = Readonly<Record<string, readonly Point[]>>;

/** Past these the remaining wires get plain elbows, so that a huge drawing cannot stall the worker. */
const MAX_CELLS = 3_000_000;
const MAX_EFFORT = 12_000_000;
/** Past this the search settles for rougher paths. */
const CAREFUL_EFFORT = 1_000_000;

/** How far past their ends wires that join a drawing look for a way, before they look everywhere. */
const DETOUR = 400;

/** In a bundle of more wires than this, each follows the first of the others that it meets. */
const LARGE_BUNDLE = 4;

/** Cables get the straight lanes, and waits take what is left. */
const PRIORITY: readonly GraphEdge['kind'][] = ['attachment', 'reference', 'depends', 'implicit'];

export function routeEdges(graph: Graph, positions: Positions): Routes {
  return routeWiring(wiringOf(graph, positions));
}

/** Routes wires between their boxes and around all the others. Those in `kept` stay, and the rest avoid them. */
export function routeWiring(wiring: Wiring, kept: Routes = {}): Routes {
  const wires = inTurn(wiring.wires.filter(({ edge }) => !kept[edge.id]));
  if (wires.length === 0) return kept;

  // Marking every kept wire of a large drawing would take far longer than finding a few new ones.
  const nearby =
    wires.length < wiring.wires.length ? layWires(wires, wiring, kept, areaOf(wires)) : undefined;
  const found = nearby?.size === wires.length ? nearby : layWires(wires, wiring, kept);
  const routes = wires.map(({ edge, from, to }) => [edge.id, found.get(edge.id) ?? elbow(from.box, to.box)]);
  return { ...kept, ...Object.fromEntries(routes) };
}

function areaOf(wires: readonly Wire[]): Box {
  const { x, y, width, height } = boundsOf(wires.flatMap(({ from, to }) => [from.box, to.box]));
  return { x: x - DETOUR, y: y - DETOUR, width: width + 2 * DETOUR, height: height + 2 * DETOUR };
}

/** By edge id, the routes of those `wires` for which a way was found. */
function layWires(wires: readonly Wire[], wiring: Wiring, kept: Routes, area?: Box): Map<string, Point[]> {
  const routes = new Map<string, Point[]>();
  const boxes = Array.from(wiring.terminals.values(), ({ box }) => box);
  const grid = new Grid(boxes, area);
  if (grid.size > MAX_CELLS) return routes;
  const router = new Router(grid, boxes);

  const bundles = groupBy(wiring.wires, ({ bundle }) => bundle.number);
  const trunks = new Map<number, Trunk>();
  for (const [number, { length }] of bundles) if (length > LARGE_BUNDLE) trunks.set(number, new Trunk());

  const settled = new Set<number>();
  for (const { edge, bundle } of wiring.wires) {
    const route = kept[edge.id];
    if (!route) continue;
    router.occupy(route, bundle.number);
    settled.add(bundle.number);
  }

  const lay = ({ edge, from, to, bundle: { number, spreads } }: Wire): void => {
    if (router.effort >= MAX_EFFORT) return;
    const manner = { haste: router.effort > CAREFUL_EFFORT ? 2 : undefined, trunk: trunks.get(number) };
    // Searching from the end that is not shared finds the way onto the bundle's trunk.
    const route = spreads
      ? router.route(to, from, number, manner)?.reverse()
      : router.route(from, to, number, manner);
    if (route) routes.set(edge.id, route);
  };
  const written = wires.filter(({ edge }) => edge.kind !== 'implicit');
  written.forEach(lay);

  // The first wires were laid in ignorance of the later ones, and may now find a way that crosses fewer.
  for (const [number, members] of groupBy(written, ({ bundle }) => bundle.number)) {
    if (settled.has(number) || router.effort > CAREFUL_EFFORT || !router.isCrossed(number)) continue;
    router.release(number);
    if (trunks.has(number)) trunks.set(number, new Trunk());
    members.forEach(lay);
  }
  wires.filter(({ edge }) => edge.kind === 'implicit').forEach(lay);
  return routes;
}

/** By priority, and the short before the long. */
function inTurn(wires: readonly Wire[]): Wire[] {
  const ranked = wires.map((wire) => {
    const [a, b] = [centreOf(wire.from.box), centreOf(wire.to.box)];
    const rank = PRIORITY.indexOf(wire.edge.kind) + (wire.edge.structural ? 0 : 0.5);
    return { wire, rank, length: Math.abs(a.x - b.x) + Math.abs(a.y - b.y) };
  });
  return ranked.sort((a, b) => a.rank - b.rank || a.length - b.length).map(({ wire }) => wire);
}

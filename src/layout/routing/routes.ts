import type { Graph, GraphEdge } from '../../hot/graph';
import { groupBy } from '../../hot/model';
import { centreOf, type Point, type Positions } from '../geometry';
import { boxOf } from '../sizes';
import type { Terminal } from './doors';
import { elbow } from './elbow';
import { Grid } from './grid';
import { Router } from './router';
import { Trunk } from './trunk';

/** The corners of each wire, from the node that names to the one that is named. By edge id. */
export type Routes = Readonly<Record<string, readonly Point[]>>;

/** Past these the remaining wires get plain elbows, so that a huge drawing cannot stall the worker. */
const MAX_CELLS = 3_000_000;
const MAX_EFFORT = 12_000_000;
/** Past this the search settles for rougher paths. */
const CAREFUL_EFFORT = 1_000_000;

/** Heat's own waits grow with the square of the stack, and only show on selection. Past this they get no route. */
const MAX_IMPLICIT = 300;

/** In a bundle of more wires than this, each follows the first of the others that it meets. */
const LARGE_BUNDLE = 4;

/** Cables get the straight lanes, and waits take what is left. */
const PRIORITY: readonly GraphEdge['kind'][] = ['attachment', 'reference', 'depends', 'implicit'];

export function routeEdges({ nodes, edges }: Graph, positions: Positions): Routes {
  const terminals = new Map(
    nodes.flatMap((node): [string, Terminal][] => {
      const position = positions[node.id];
      return position ? [[node.id, { box: boxOf(node, position), isBar: node.shape === 'bar' }]] : [];
    }),
  );
  return routeBetween(terminals, edges);
}

/** Routes wires between boxes and around all the others. Terminals are by the ids that the edges name. */
export function routeBetween(terminals: ReadonlyMap<string, Terminal>, edges: readonly GraphEdge[]): Routes {
  const boxes = Array.from(terminals.values(), ({ box }) => box);
  const grid = new Grid(boxes);
  const router = grid.size <= MAX_CELLS ? new Router(grid, boxes) : undefined;
  const bundles = bundle(edges);

  const implicit = edges.filter(({ kind }) => kind === 'implicit');
  const routed = implicit.length > MAX_IMPLICIT ? edges.filter(({ kind }) => kind !== 'implicit') : edges;
  const wires = routed.flatMap((edge) => {
    const [from, to] = [terminals.get(edge.from), terminals.get(edge.to)];
    if (!from || !to) return [];
    const [a, b] = [centreOf(from.box), centreOf(to.box)];
    return [
      {
        edge,
        from,
        to,
        rank: PRIORITY.indexOf(edge.kind) + (edge.structural ? 0 : 0.5),
        length: Math.abs(a.x - b.x) + Math.abs(a.y - b.y),
      },
    ];
  });
  wires.sort((a, b) => a.rank - b.rank || a.length - b.length);

  const trunks = new Map<number, Trunk>();
  for (const [number, { length }] of groupBy(bundles.values(), ({ number }) => number))
    if (length > LARGE_BUNDLE) trunks.set(number, new Trunk());

  const routes = new Map<string, Point[]>();
  const lay = ({ edge, from, to }: { edge: GraphEdge; from: Terminal; to: Terminal }): void => {
    const { number, spreads } = bundles.get(edge) ?? { number: 0, spreads: false };
    const haste = router && router.effort > CAREFUL_EFFORT ? 2 : undefined;
    const manner = { haste, trunk: trunks.get(number) };
    // Searching from the end that is not shared finds the way onto the bundle's trunk.
    const search = (): Point[] | undefined =>
      spreads ? router?.route(to, from, number, manner)?.reverse() : router?.route(from, to, number, manner);
    routes.set(
      edge.id,
      (router && router.effort < MAX_EFFORT ? search() : undefined) ?? elbow(from.box, to.box),
    );
  };
  const written = wires.filter(({ edge }) => edge.kind !== 'implicit');
  written.forEach(lay);

  // The first wires were laid in ignorance of the later ones, and may now find a way that crosses fewer.
  for (const [number, members] of groupBy(written, ({ edge }) => bundles.get(edge)?.number)) {
    if (!router || router.effort > CAREFUL_EFFORT || !router.isCrossed(number)) continue;
    router.release(number);
    if (trunks.has(number)) trunks.set(number, new Trunk());
    members.forEach(lay);
  }
  wires.filter(({ edge }) => edge.kind === 'implicit').forEach(lay);
  return Object.fromEntries(routes);
}

/**
 * Wires that look alike and share an end may run together, as a trunk with branches. Each joins the
 * bundle of just one of its ends, or a trunk would seem to connect things that it does not.
 */
function bundle(edges: readonly GraphEdge[]): Map<GraphEdge, { number: number; spreads: boolean }> {
  const keyOf = (edge: GraphEdge, end: 'from' | 'to'): string =>
    [end, edge[end], edge.kind, edge.structural, edge.active, edge.hue].join('\n');
  const arriving = groupBy(edges, (edge) => keyOf(edge, 'to'));
  const leaving = groupBy(edges, (edge) => keyOf(edge, 'from'));
  const numbers = new Map<string, number>();
  return new Map(
    edges.map((edge) => {
      const spreads =
        (leaving.get(keyOf(edge, 'from'))?.length ?? 0) > (arriving.get(keyOf(edge, 'to'))?.length ?? 0) + 1;
      const key = keyOf(edge, spreads ? 'from' : 'to');
      const number = numbers.get(key) ?? numbers.size + 1;
      numbers.set(key, number);
      return [edge, { number, spreads }];
    }),
  );
}

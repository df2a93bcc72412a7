import type { GraphNode } from '../hot/graph';
import { groupBy } from '../hot/model';
import { type Cluster, clusterOf, singleNodeCluster } from './cluster';
import { type Box, boxAround, GRID, type Size } from './geometry';
import type { LayoutEdge } from './layout-edges';
import { sizeOf } from './sizes';

/** A node with fewer software cards beneath it than this gets a plain row instead of a comb. */
const MIN_COMB_CARDS = 4;
/** A comb with more teeth than this has them on both sides of its spine. */
const MAX_ONE_SIDED_TEETH = 5;
const SPINE_GAP = 4 * GRID;
const GAP = 4 * GRID;
/** The gap between teeth of one card each, since no wire has to pass between those. */
const TIGHT_GAP = 2 * GRID;

/** One row of a comb: a node wired to the spine, and any node that only it uses, such as its config. */
type Tooth = readonly [GraphNode, ...GraphNode[]];

/**
 * Returns one cluster for each node, except that many software nodes under one parent become a single "comb":
 * a vertical list of rows (teeth) beside one shared wire (the spine). In a horizontal row, each of those
 * nodes would need a wire of its own up to the parent.
 */
export function clustersWithCombs(nodes: readonly GraphNode[], links: readonly LayoutEdge[]): Cluster[] {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const inner = links.filter(({ upper, lower }) => byId.has(upper) && byId.has(lower));
  const structural = inner.filter(({ edge }) => edge.structural);
  const below = groupBy(structural, ({ upper }) => upper);
  const above = groupBy(structural, ({ lower }) => lower);

  const toothAt = (id: string): Tooth | undefined => {
    const node = byId.get(id);
    const [next, another] = below.get(id) ?? [];
    if (!node || !isSoftware(node) || above.get(id)?.length !== 1 || another) return undefined;
    if (!next) return [node];
    const tail = below.has(next.lower) ? undefined : toothAt(next.lower);
    return tail && [node, ...tail];
  };
  const combs = Array.from(below.values(), (hanging) => hanging.map(({ lower }) => toothAt(lower)))
    .map((teeth) => teeth.filter((tooth) => tooth !== undefined))
    .filter((teeth) => teeth.flat().length >= MIN_COMB_CARDS)
    .map((teeth) => comb(inDependencyOrder(teeth, inner)));

  const singles = nodes.filter(({ id }) => !combs.some(({ boxes }) => boxes.has(id)));
  return [...singles.map((node) => singleNodeCluster(node.id, sizeOf(node))), ...combs];
}

function isSoftware({ layoutRow, shape }: GraphNode): boolean {
  return shape === 'card' && (layoutRow === 'link' || layoutRow === 'payload');
}

/** Puts each tooth right after those that it depends on, so that a chain of deployments reads downwards. */
function inDependencyOrder(teeth: readonly Tooth[], links: readonly LayoutEdge[]): Tooth[] {
  const toothOf = new Map(teeth.map((tooth) => [tooth[0].id, tooth]));
  const dependencies = links.filter(({ upper, lower }) => toothOf.has(upper) && toothOf.has(lower));
  const ordered = new Set<Tooth>();
  const visit = (tooth: Tooth | undefined): void => {
    if (!tooth || ordered.has(tooth)) return;
    const { id } = tooth[0];
    const isWaiting = ({ upper, lower }: LayoutEdge): boolean =>
      lower === id && ![...ordered].some(([head]) => head.id === upper);
    if (dependencies.some(isWaiting)) return;
    ordered.add(tooth);
    for (const { upper, lower } of dependencies) if (upper === id) visit(toothOf.get(lower));
  };
  teeth.forEach(visit);
  // Teeth in a dependency cycle were never added above, so they go last.
  return [...new Set([...ordered, ...teeth])];
}

function comb(teeth: readonly Tooth[]): Cluster {
  const split = teeth.length > MAX_ONE_SIDED_TEETH ? Math.ceil(teeth.length / 2) : 0;
  const gap = teeth.some((tooth) => tooth.length > 1) ? GAP : TIGHT_GAP;
  const pitch = roundUp(Math.max(...teeth.flat().map((node) => sizeOf(node).height)) + gap - GRID);
  return {
    ...clusterOf([
      ...placeTeeth(teeth.slice(0, split), -1, pitch),
      ...placeTeeth(teeth.slice(split), 1, pitch),
    ]),
    hasSpine: true,
  };
}

/** Places the teeth on one side of the spine: the left if `direction` is -1, and the right if it is 1. */
function placeTeeth(teeth: readonly Tooth[], direction: 1 | -1, pitch: number): [string, Box][] {
  const headWidth = Math.max(...teeth.map(([head]) => sizeOf(head).width));
  const place = (size: Size, from: number, row: number): Box =>
    boxAround({ x: direction * (from + size.width / 2), y: row * pitch }, size);
  return teeth.flatMap((tooth, row) =>
    tooth.map((node, depth): [string, Box] => [
      node.id,
      place(sizeOf(node), SPINE_GAP + depth * (headWidth + GAP), row),
    ]),
  );
}

function roundUp(length: number): number {
  return Math.ceil(length / GRID) * GRID;
}

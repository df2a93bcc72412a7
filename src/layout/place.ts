import type { Graph, GraphNode } from '../hot/graph';
import {
  type Box,
  boundsOf,
  boxAround,
  centreOf,
  GRID,
  mean,
  overlap,
  type Point,
  type Position,
  type Positions,
  type Size,
  snap,
} from './geometry';
import { type LayoutEdge, layoutEdgesOf } from './layout-edges';
import { boxOf, sizeOf } from './sizes';

const CLEARANCE = 3 * GRID;
const ROW_GAP = 50;

/**
 * Places the nodes that are in `newIds` or have no position, without moving any other. A new node that comes
 * with a position, because it was dropped there or stood there before, gets the nearest free spot to that
 * position.
 */
export function placeNewNodes(graph: Graph, positions: Positions, newIds: ReadonlySet<string>): Positions {
  const placed = new Map<string, Box>();
  const waiting: GraphNode[] = [];
  for (const node of graph.nodes) {
    const position = positions[node.id];
    if (position && !position.centred && !newIds.has(node.id)) placed.set(node.id, boxOf(node, position));
    else waiting.push(node);
  }

  if (waiting.length === 0) return positions;

  const links = layoutEdgesOf(graph);
  const found: Record<string, Position> = {};
  const anchorsOf = ({ id }: GraphNode): LayoutEdge[] =>
    links.filter(
      ({ upper, lower }) => (upper === id && placed.has(lower)) || (lower === id && placed.has(upper)),
    );
  while (waiting.length > 0) {
    const urgency = waiting.map((node) => (positions[node.id] ? Infinity : anchorsOf(node).length));
    const [node] = waiting.splice(urgency.indexOf(Math.max(...urgency)), 1);
    if (!node) break;
    const wanted = positions[node.id];
    const former = wanted && (wanted.centred ? boxAround(wanted, sizeOf(node)) : boxOf(node, wanted));
    const isStillFree = former && ![...placed.values()].some((other) => overlap(former, other, GRID));
    const size = former ?? sizeOf(node);
    const box = isStillFree
      ? former
      : nearestFree(former ? centreOf(former) : idealSpot(node.id, size, anchorsOf(node), placed), size, [
          ...placed.values(),
        ]);
    placed.set(node.id, box);
    found[node.id] = { ...(!wanted?.centred && wanted), x: box.x, y: box.y };
  }
  return { ...positions, ...found };
}

/** Adds nodes that were arranged among themselves, to the right of the nodes that have a position. */
export function placeBeside(graph: Graph, positions: Positions, arranged: Positions): Positions {
  const boundsIn = (places: Positions): Box =>
    boundsOf(
      graph.nodes.flatMap((node) => {
        const position = places[node.id];
        return position ? boxOf(node, position) : [];
      }),
    );
  const old = boundsIn(positions);
  const shift = old.width === 0 ? 0 : snap(old.x + old.width + 2 * CLEARANCE - boundsIn(arranged).x);
  const moved = Object.entries(arranged).map(([id, position]) => [
    id,
    { ...position, x: position.x + shift },
  ]);
  return placeNewNodes(graph, { ...positions, ...Object.fromEntries(moved) }, new Set());
}

/**
 * Returns the best centre for a node: below its upper neighbours and above its lower ones, or to the right of
 * the drawing if it is wired to nothing.
 */
function idealSpot(
  id: string,
  size: Size,
  anchors: readonly LayoutEdge[],
  placed: ReadonlyMap<string, Box>,
): Point {
  const strongest = Math.max(...anchors.map(({ weight }) => weight));
  const links = anchors.filter(({ weight }) => weight === strongest);
  const boxes = (side: 'upper' | 'lower'): Box[] =>
    links.flatMap((link) => (link[side] === id ? [] : (placed.get(link[side]) ?? [])));
  const [above, below] = [boxes('upper'), boxes('lower')];
  if (links.length === 0) {
    const bounds = boundsOf(placed.values());
    return {
      x: bounds.x + bounds.width + size.width / 2 + (placed.size > 0 ? 2 * CLEARANCE : 0),
      y: bounds.y + bounds.height / 2,
    };
  }

  const ceiling = Math.max(...above.map((box) => box.y + box.height));
  const floor = Math.min(...below.map((box) => box.y));
  const x = mean((below.length > 0 ? below : above).map((box) => centreOf(box).x));
  if (below.length === 0) return { x, y: ceiling + ROW_GAP + size.height / 2 };
  const justAbove = floor - ROW_GAP - size.height / 2;
  return { x, y: above.length === 0 ? justAbove : Math.max(justAbove, mean([ceiling, floor])) };
}

function nearestFree(ideal: Point, size: Size, others: readonly Box[]): Box {
  // On each axis, the nearest free spot is either level with the ideal one or just clear of some box.
  const clear = (start: number, length: number, own: number): number[] => [
    start - CLEARANCE - GRID - own / 2,
    start + length + CLEARANCE + GRID + own / 2,
  ];
  const distance = ({ x, y }: Point): number => Math.hypot(x - ideal.x, (y - ideal.y) * 2);
  const near = others.toSorted((a, b) => distance(centreOf(a)) - distance(centreOf(b))).slice(0, 24);
  const all = boundsOf(others);
  const xs = [ideal.x, ...[...near, all].flatMap((box) => clear(box.x, box.width, size.width))];
  const ys = [ideal.y, ...near.flatMap((box) => clear(box.y, box.height, size.height))];
  const candidates = xs.flatMap((x) => ys.map((y) => ({ x, y }))).sort((a, b) => distance(a) - distance(b));
  const free = candidates.find(
    (centre) => !others.some((other) => overlap(boxAround(centre, size), other, CLEARANCE)),
  );
  return boxAround(free ?? ideal, size);
}

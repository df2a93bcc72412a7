import type { Graph } from '../hot/graph';
import type { Dot } from './dot';
import { type Box, centreOf, GRID, groupBy, overlap, type Positions, snap } from './geometry';
import { layer } from './layers';
import { type Link, linksOf } from './links';
import { moved, type Piece, pieceOf, singlePiece } from './piece';
import { sizeOf } from './sizes';
import { findUnits } from './units';

const ISLAND_GAP = 60;

/** Positions for every node, from scratch. */
export function tidy(graph: Graph, dot: Dot): Positions {
  const links = linksOf(graph);
  const leaders = findUnits(graph);
  const singles = new Map(graph.nodes.map((node) => [node.id, singlePiece(node.id, sizeOf(node))]));
  const maxWidth = widthFor([...singles.values()]);

  const units = Array.from(
    groupBy(singles, ([id]) => leaders.get(id) ?? id),
    ([leader, members]) => {
      const pieces = members.map(([, piece]) => piece);
      return centredOn(
        leader,
        layer(pieces, links, dot, { across: 30, down: 36, maxWidth: Math.max(1000, maxWidth * 0.7) }),
      );
    },
  );
  const islands = islandsOf(units, links).map((pieces) =>
    layer(pieces, links, dot, { across: 40, down: 40, maxWidth }),
  );
  const boxes = new Map(shelve(islands, maxWidth).boxes);

  const bars = new Set(graph.nodes.filter(({ shape }) => shape === 'bar').map(({ id }) => id));
  for (const id of bars) stretch(id, boxes, links);
  return Object.fromEntries(
    Array.from(boxes, ([id, { x, y, width }]) => [id, bars.has(id) ? { x, y, width } : { x, y }]),
  );
}

/** The width at which the whole drawing comes out about as wide as it is tall. */
function widthFor(pieces: readonly Piece[]): number {
  const area = pieces.reduce((sum, { bounds }) => sum + (bounds.width + 40) * (bounds.height + 70), 0);
  return Math.max(1100, Math.sqrt(area) * 1.7);
}

/** With the server at the origin, the servers of one row line up. */
function centredOn(id: string, piece: Piece): Piece {
  const { x, y } = centreOf(piece.boxes.get(id) ?? piece.bounds);
  return pieceOf(moved(piece, { x: -x, y: -y }));
}

/** The sets of pieces that wires hold together. */
function islandsOf(pieces: readonly Piece[], links: readonly Link[]): Piece[][] {
  const pieceAt = new Map(
    pieces.flatMap((piece) => Array.from(piece.boxes.keys(), (id) => [id, piece] as const)),
  );
  const parents = new Map<Piece | undefined, Piece | undefined>();
  const rootOf = (piece: Piece | undefined): Piece | undefined => {
    let root = piece;
    while (parents.has(root)) root = parents.get(root);
    return root;
  };
  for (const { upper, lower } of links) {
    const [a, b] = [rootOf(pieceAt.get(upper)), rootOf(pieceAt.get(lower))];
    if (a !== b) parents.set(b, a);
  }
  return [...groupBy(pieces, rootOf).values()];
}

/** Lays islands out like words on a page, the largest first. */
function shelve(islands: readonly Piece[], maxWidth: number): Piece {
  const sorted = islands.toSorted((a, b) => b.boxes.size - a.boxes.size);
  const area = islands.reduce(
    (sum, { bounds }) => sum + (bounds.width + ISLAND_GAP) * (bounds.height + ISLAND_GAP),
    0,
  );
  const width = Math.max(
    sorted[0]?.bounds.width ?? 0,
    Math.min(maxWidth, Math.max(560, Math.sqrt(area) * 1.4)),
  );
  let [x, y, bottom] = [0, 0, 0];
  return pieceOf(
    sorted.flatMap((island) => {
      const { bounds } = island;
      if (x > 0 && x + bounds.width > width) [x, y] = [0, bottom + ISLAND_GAP];
      const boxes = moved(island, { x: snap(x - bounds.x), y: snap(y - bounds.y) });
      x += bounds.width + ISLAND_GAP;
      bottom = Math.max(bottom, y + bounds.height);
      return boxes;
    }),
  );
}

/** Draws a network out over what is plugged into it, as far as there is room, so that those cables run straight. */
function stretch(id: string, boxes: Map<string, Box>, links: readonly Link[]): void {
  const own = links.filter(
    ({ upper, lower, edge }) => edge.kind === 'attachment' && (upper === id || lower === id),
  );
  const plugs = own
    .flatMap(({ upper, lower }) => boxes.get(upper === id ? lower : upper) ?? [])
    .map((box) => centreOf(box).x);
  const original = boxes.get(id);
  if (!original) return;

  let bar = original;
  const middle = centreOf(original).x;
  for (const x of plugs.sort((a, b) => Math.abs(a - middle) - Math.abs(b - middle))) {
    const from = Math.min(bar.x, x - 4 * GRID);
    const wider = { ...bar, x: from, width: Math.max(bar.x + bar.width, x + 4 * GRID) - from };
    const collides = [...boxes].some(([other, box]) => other !== id && overlap(wider, box, 3 * GRID));
    if (!collides && !cutsCable(id, wider, bar, boxes, links)) bar = wider;
  }
  boxes.set(id, bar);
}

/** Whether growing would stand in the way of a cable that runs past. */
function cutsCable(
  id: string,
  wider: Box,
  bar: Box,
  boxes: ReadonlyMap<string, Box>,
  links: readonly Link[],
): boolean {
  const spans = (box: Box, x: number): boolean => box.x - GRID <= x && x <= box.x + box.width + GRID;
  return links.some(({ upper, lower, edge }) => {
    const [above, below] = [boxes.get(upper), boxes.get(lower)];
    if (edge.kind !== 'attachment' || upper === id || lower === id || !above || !below) return false;
    const { x } = centreOf(below);
    return above.y < bar.y && below.y > bar.y && spans(wider, x) && !spans(bar, x);
  });
}

import type { Graph } from '../hot/graph';
import { groupBy } from '../hot/model';
import { piecesWithCombs } from './combs';
import type { Dot } from './dot';
import { centreOf, type Positions, snap } from './geometry';
import { layer } from './layers';
import { type Link, linksOf } from './links';
import { moved, type Piece, pieceOf } from './piece';
import { sizeOf } from './sizes';
import { stretch } from './stretch';
import { findUnits } from './units';

const ISLAND_GAP = 60;
/** About what the canvas shows at full size, beside the editor. */
const VIEW = { width: 820, height: 740 };
/** Up to this many nodes, several arrangements are tried. */
const SMALL = 120;

/** How wide the rows of the whole and of one server's unit may be, as shares of a square drawing's side. */
interface Style {
  readonly width: number;
  readonly unitWidth: number;
  readonly flat: boolean;
}

const USUAL_STYLE: Style = { width: 1.7, unitWidth: 1.2, flat: false };
const OTHER_STYLES: readonly Style[] = [
  { width: 1.25, unitWidth: 0.7, flat: false },
  { width: 1.25, unitWidth: 1.2, flat: false },
  { width: 2.4, unitWidth: 0.7, flat: false },
  { width: 2.4, unitWidth: 2, flat: false },
  { width: 1.7, unitWidth: 1.2, flat: true },
];

/** Positions for every node, from scratch. */
export function tidy(graph: Graph, dot: Dot): Positions {
  const links = linksOf(graph);
  const leaders = findUnits(graph);
  const units = Array.from(
    groupBy(graph.nodes, ({ id }) => leaders.get(id) ?? id),
    ([leader, members]) => ({ leader, pieces: piecesWithCombs(members, links) }),
  );
  const side = squareSide(graph);
  const arrange = ({ width, unitWidth, flat }: Style): Piece => {
    const unitSpacing = { across: 30, down: 36, maxWidth: side * unitWidth, flat: false };
    const pieces = units.map((unit) => centredOn(unit.leader, layer(unit.pieces, links, dot, unitSpacing)));
    const spacing = { across: 50, down: 40, maxWidth: side * width, flat };
    return shelve(
      islandsOf(pieces, links).map((island) => layer(island, links, dot, spacing)),
      spacing.maxWidth,
    );
  };

  let best = arrange(USUAL_STYLE);
  const mayImprove = graph.nodes.length <= SMALL && shrinkage(best) > 1.15;
  for (const other of mayImprove ? OTHER_STYLES.map(arrange) : [])
    if (awkwardness(other, links) < awkwardness(best, links)) best = other;

  const boxes = new Map(best.boxes);
  const bars = new Set(graph.nodes.filter(({ shape }) => shape === 'bar').map(({ id }) => id));
  for (const id of bars) stretch(id, boxes, links);
  return Object.fromEntries(
    Array.from(boxes, ([id, { x, y, width }]) => [id, bars.has(id) ? { x, y, width } : { x, y }]),
  );
}

/** The side of a square that would hold all the nodes, with room around each. */
function squareSide({ nodes }: Graph): number {
  const area = nodes.map(sizeOf).reduce((sum, { width, height }) => sum + (width + 40) * (height + 70), 0);
  return Math.max(750, Math.sqrt(area));
}

/** How many times too large a drawing is for the view. */
function shrinkage({ bounds }: Piece): number {
  return Math.max(1, bounds.width / VIEW.width, bounds.height / VIEW.height);
}

/** A drawing is hard to read when it is small on the screen, and when its wires are long. */
function awkwardness(piece: Piece, links: readonly Link[]): number {
  const length = links.reduce((sum, { upper, lower, weight }) => {
    const [a, b] = [piece.boxes.get(upper), piece.boxes.get(lower)].map((box) => box && centreOf(box));
    return a && b ? sum + Math.sqrt(weight) * (Math.abs(a.x - b.x) + Math.abs(a.y - b.y)) : sum;
  }, 1);
  return shrinkage(piece) * length ** 0.8;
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

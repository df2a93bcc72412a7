import { groupBy } from '../hot/model';
import type { Dot } from './dot';
import { centreOf, GRID, mean, snap } from './geometry';
import type { Link } from './links';
import { moved, type Piece, pieceOf } from './piece';

export interface Spacing {
  readonly across: number;
  /** The least gap between rows. It grows with the wires that have to run along it. */
  readonly down: number;
  /** A row wider than this is wrapped. */
  readonly maxWidth: number;
  /** Pieces that merely mention each other may share a row. */
  readonly flat: boolean;
}

interface Slot {
  readonly piece: Piece;
  /** Of the piece's origin. */
  x: number;
  row: number;
}

/** A link between two pieces, with where on each it lands. */
interface Tie {
  readonly upper: Slot;
  readonly lower: Slot;
  readonly upperX: number;
  readonly lowerX: number;
  readonly link: Link;
}

const ALIGNING_SWEEPS = 12;
const UNTANGLING_ROUNDS = 4;

/** Arranges pieces in rows. Graphviz chooses the rows and the order in each; we wrap, align and space them. */
export function layer(pieces: readonly Piece[], links: readonly Link[], dot: Dot, spacing: Spacing): Piece {
  const [only, second] = pieces;
  if (only && !second) return only;
  const slots = pieces.map((piece): Slot => ({ piece, x: 0, row: 0 }));
  const ties = tiesBetween(slots, links);
  const rows = rank(slots, ties, dot, spacing).flatMap((row) => wrap(row, spacing));
  rows.forEach((row, index) => {
    for (const slot of row) slot.row = index;
  });
  align(rows, ties, spacing);
  untangle(rows, ties, spacing);
  return stack(rows, ties, spacing);
}

function tiesBetween(slots: readonly Slot[], links: readonly Link[]): Tie[] {
  const places = new Map(
    slots.flatMap((slot) =>
      Array.from(
        slot.piece.boxes,
        ([id, box]) => [id, { slot, x: slot.piece.hasSpine ? 0 : centreOf(box).x }] as const,
      ),
    ),
  );
  return links.flatMap((link) => {
    const [upper, lower] = [places.get(link.upper), places.get(link.lower)];
    return upper && lower && upper.slot !== lower.slot
      ? [{ upper: upper.slot, lower: lower.slot, upperX: upper.x, lowerX: lower.x, link }]
      : [];
  });
}

function rank(slots: readonly Slot[], ties: readonly Tie[], dot: Dot, { across, flat }: Spacing): Slot[][] {
  const numbers = new Map(slots.map((slot, index) => [slot, index]));
  const edges = ties.map(({ upper, lower, link }) => ({
    upper: numbers.get(upper) ?? 0,
    lower: numbers.get(lower) ?? 0,
    // Two servers that merely mention each other need no rows of their own.
    level:
      link.level ||
      (!link.edge.structural && (flat || (upper.piece.boxes.size > 1 && lower.piece.boxes.size > 1))),
    weight: link.weight,
  }));
  const centres = dot(
    slots.map(({ piece }) => piece.bounds.width),
    edges,
    across,
  );
  slots.forEach((slot, index) => {
    slot.x = (centres[index]?.x ?? 0) - centreOf(slot.piece.bounds).x;
    slot.row = Math.round(centres[index]?.y ?? 0);
  });
  const rows = [...groupBy(slots, ({ row }) => row)].sort(([a], [b]) => a - b);
  return rows.map(([, row]) => row.sort((a, b) => left(a) - left(b)));
}

function wrap(row: readonly Slot[], { across, maxWidth }: Spacing): Slot[][] {
  const total = row.reduce((sum, { piece }) => sum + piece.bounds.width + across, -across);
  const count = Math.min(row.length, Math.ceil(total / maxWidth));
  let filled = 0;
  const lines = groupBy(
    row.map((slot) => {
      const middle = filled + slot.piece.bounds.width / 2;
      filled += slot.piece.bounds.width + across;
      return { slot, line: Math.floor((middle / total) * count) };
    }),
    ({ line }) => line,
  );
  return Array.from(lines.values(), (line) => line.map(({ slot }) => slot));
}

/** Slides each piece towards what it is wired to, as far as its neighbours in the row allow. */
function align(rows: readonly Slot[][], ties: readonly Tie[], { across }: Spacing): void {
  const pulls = groupBy(
    ties.flatMap(({ upper, lower, upperX, lowerX, link: { weight } }) =>
      upper.row === lower.row
        ? [
            { slot: upper, other: lower, shift: 0, weight: 0.1 },
            { slot: lower, other: upper, shift: 0, weight: 0.1 },
          ]
        : [
            { slot: upper, other: lower, shift: lowerX - upperX, weight },
            // A piece that is pulled equally both ways lines up with what is above it, not halfway.
            { slot: lower, other: upper, shift: upperX - lowerX, weight: weight * 1.01 },
          ],
    ),
    ({ slot }) => slot,
  );
  for (const row of rows)
    settle(
      row,
      row.map(() => ({ x: 0, weight: 1 })),
      across,
    );

  for (let sweep = 0; sweep < ALIGNING_SWEEPS; sweep++) {
    for (const row of sweep % 2 === 0 ? rows.toReversed() : rows) {
      const wishes = row.map((slot) =>
        weightedMedian(
          (pulls.get(slot) ?? []).map(({ other, shift, weight }) => ({ x: other.x + shift, weight })),
          slot.x,
        ),
      );
      settle(row, wishes, across);
    }
  }
}

/**
 * Graphviz knows neither where on a piece a wire lands nor that rows get wrapped. So neighbours swap places
 * for as long as that uncrosses their wires.
 */
function untangle(rows: readonly Slot[][], ties: readonly Tie[], spacing: Spacing): void {
  const reaches = groupBy(
    ties.flatMap(({ upper, lower, upperX, lowerX }) => [
      { slot: upper, other: lower, x: lowerX },
      { slot: lower, other: upper, x: upperX },
    ]),
    ({ slot }) => slot,
  );
  const tangles = (left: Slot, right: Slot): number => {
    let count = 0;
    for (const a of reaches.get(left) ?? [])
      for (const b of reaches.get(right) ?? []) {
        const side = Math.sign(a.other.row - left.row);
        if (side !== 0 && side === Math.sign(b.other.row - right.row) && a.other.x + a.x > b.other.x + b.x)
          count++;
      }
    return count;
  };
  for (let round = 0, swapped = true; swapped && round < UNTANGLING_ROUNDS; round++) {
    swapped = false;
    for (const row of rows) {
      const places = row.map((slot) => slot.x);
      for (let index = 1; index < row.length; index++)
        for (let at = index; at > 0; at--) {
          const [left, right] = [row[at - 1], row[at]];
          if (!left || !right || tangles(right, left) >= tangles(left, right)) break;
          [row[at - 1], row[at], swapped] = [right, left, true];
        }
      settle(
        row,
        places.map((x) => ({ x, weight: 1 })),
        spacing.across,
      );
    }
    if (swapped) align(rows, ties, spacing);
  }
}

interface Wish {
  readonly x: number;
  readonly weight: number;
}

/** The median, unlike the mean, lands on one of the wires and so makes it straight. */
function weightedMedian(wishes: readonly Wish[], fallback: number): Wish {
  const sorted = wishes.toSorted((a, b) => a.x - b.x);
  const total = sorted.reduce((sum, { weight }) => sum + weight, 0);
  let seen = 0;
  for (const [index, { x, weight }] of sorted.entries()) {
    seen += weight;
    if (seen * 2 > total + 1e-6) return { x, weight: total };
    if (seen * 2 > total - 1e-6) return { x: mean([x, sorted[index + 1]?.x ?? x]), weight: total };
  }
  return { x: fallback, weight: 0.01 };
}

/** Puts each piece as near to its wish as the order allows: pieces that collide move on as one run. */
function settle(row: readonly Slot[], wishes: readonly Wish[], gap: number): void {
  let packed = 0;
  const offsets = row.map(({ piece: { bounds } }) => {
    const offset = Math.ceil((packed - bounds.x) / GRID) * GRID;
    packed = offset + bounds.x + bounds.width + gap;
    return offset;
  });
  const runs: { wishes: Wish[]; x: number }[] = [];
  wishes.forEach(({ x, weight }, index) => {
    let run = { wishes: [{ x: x - (offsets[index] ?? 0), weight }], x: x - (offsets[index] ?? 0) };
    for (let before = runs.at(-1); before && before.x >= run.x; before = runs.at(-1)) {
      const joined = [...before.wishes, ...run.wishes];
      run = { wishes: joined, x: weightedMedian(joined, run.x).x };
      runs.pop();
    }
    runs.push(run);
  });
  const starts = runs.flatMap((run) => run.wishes.map(() => snap(run.x)));
  row.forEach((slot, index) => {
    slot.x = (starts[index] ?? 0) + (offsets[index] ?? 0);
  });
}

function stack(rows: readonly Slot[][], ties: readonly Tie[], { down }: Spacing): Piece {
  let top = 0;
  return pieceOf(
    rows.flatMap((row, index) => {
      const y = Math.ceil((top - Math.min(...row.map(({ piece }) => piece.bounds.y))) / GRID) * GRID;
      const bottom = Math.max(...row.map(({ piece: { bounds } }) => y + bounds.y + bounds.height));
      top = bottom + down + GRID * tracksBelow(index, ties);
      return row.flatMap(({ piece, x }) => moved(piece, { x, y }));
    }),
  );
}

/** How many wires run side by side along the gap below a row. Those that share an end share a track. */
function tracksBelow(row: number, ties: readonly Tie[]): number {
  const turning = ties.filter(
    ({ upper, lower }) =>
      Math.max(upper.row, lower.row) === row + 1 || (upper.row === row && lower.row > row),
  );
  const spans = Array.from(groupBy(turning, ({ link }) => link.edge.to).values(), (group) => {
    const xs = group.flatMap(({ upper, lower, upperX, lowerX }) => [upper.x + upperX, lower.x + lowerX]);
    return { from: Math.min(...xs), to: Math.max(...xs) };
  }).filter(({ from, to }) => to - from > GRID);
  return Math.max(
    0,
    ...spans.map(({ from }) => spans.filter((span) => span.from <= from && from <= span.to).length),
  );
}

function left({ x, piece }: Slot): number {
  return x + piece.bounds.x;
}

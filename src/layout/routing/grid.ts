import { type Box, GRID, overlap, type Point } from '../geometry';

/** The number of lanes on each side of a node's edges and centre. Emptier space is crossed in one step. */
const LANES = 8;
/** Wires keep this far from the nodes that they pass. */
export const CLEARANCE = 9;

export const HORIZONTAL = 0;
export const VERTICAL = 1;
export type Axis = typeof HORIZONTAL | typeof VERTICAL;

/** The horizontal and vertical lines (lanes) that wires may run along. A cell is a point where two meet. */
export class Grid {
  readonly xs: readonly number[];
  readonly ys: readonly number[];
  readonly size: number;

  /** With an `area`, the grid has only the lanes inside that area. */
  constructor(
    boxes: readonly Box[],
    private readonly area?: Box,
  ) {
    const xs = lanes(boxes.map(({ x, width }) => [x, x + width]));
    const ys = lanes(boxes.map(({ y, height }) => [y, y + height]));
    this.xs = area ? xs.filter((x) => x > area.x && x < area.x + area.width) : xs;
    this.ys = area ? ys.filter((y) => y > area.y && y < area.y + area.height) : ys;
    this.size = this.xs.length * this.ys.length;
  }

  reaches(box: Box): boolean {
    return !this.area || overlap(box, this.area);
  }

  cell(column: number, row: number): number {
    return row * this.xs.length + column;
  }

  point(cell: number): Point {
    return { x: this.xs[cell % this.xs.length] ?? 0, y: this.ys[Math.floor(cell / this.xs.length)] ?? 0 };
  }

  /** Returns the first and last column and row covered by a box and the margin around it. */
  covered(
    { x, y, width, height }: Box,
    margin: number,
  ): { left: number; right: number; top: number; bottom: number } {
    return {
      left: lowerBound(this.xs, x - margin),
      right: lowerBound(this.xs, x + width + margin + 0.5) - 1,
      top: lowerBound(this.ys, y - margin),
      bottom: lowerBound(this.ys, y + height + margin + 0.5) - 1,
    };
  }
}

function lanes(spans: readonly (readonly [number, number])[]): number[] {
  // A long side needs lanes only at its ends and middle, because the nodes wired to it add their own.
  const middles = new Set<number>();
  for (const [from, to] of spans)
    for (const at of [from, (from + to) / 2, to]) middles.add(Math.round(at / GRID));
  const found = new Set<number>();
  for (const middle of middles)
    for (let lane = middle - LANES; lane <= middle + LANES; lane++) found.add(lane * GRID);
  return [...found].sort((a, b) => a - b);
}

function lowerBound(sorted: readonly number[], least: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((sorted[middle] ?? 0) < least) low = middle + 1;
    else high = middle;
  }
  return low;
}

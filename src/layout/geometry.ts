export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Box extends Point, Size {}

/** A node's top left corner. A network's bar also records the width that it was stretched to. */
export interface Position extends Point {
  readonly width?: number | undefined;
  /** Set when the point is the centre at which a new node was dropped. Layout turns that into a corner. */
  readonly centred?: true | undefined;
}

/** Positions by node id, or by one of the Topology view's keys (see `topology/keys.ts`). */
export type Positions = Readonly<Record<string, Position>>;

/** The spacing of wires in pixels. Node centres lie on this grid, so a wire can leave a side's middle. */
export const GRID = 10;

export function snap(value: number): number {
  return Math.round(value / GRID) * GRID;
}

export function centreOf({ x, y, width, height }: Box): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

/** Returns a box of the given size, centred on the grid point nearest to the given point. */
export function boxAround({ x, y }: Point, { width, height }: Size): Box {
  return { x: snap(x) - width / 2, y: snap(y) - height / 2, width, height };
}

export function overlap(a: Box, b: Box, margin = 0): boolean {
  return (
    a.x < b.x + b.width + margin &&
    b.x < a.x + a.width + margin &&
    a.y < b.y + b.height + margin &&
    b.y < a.y + a.height + margin
  );
}

export function holds(box: Box, point: Point): boolean {
  return overlap(box, { ...point, width: 0, height: 0 });
}

export function boundsOf(boxes: Iterable<Box>): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y, width, height } of boxes) {
    [left, top] = [Math.min(left, x), Math.min(top, y)];
    [right, bottom] = [Math.max(right, x + width), Math.max(bottom, y + height)];
  }
  return left === Infinity
    ? { x: 0, y: 0, width: 0, height: 0 }
    : { x: left, y: top, width: right - left, height: bottom - top };
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

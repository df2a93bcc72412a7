import type { Point } from '../layout';

const CORNER_RADIUS = 8;
const ARROW_LENGTH = 9;
const ARROW_HALF_WIDTH = 4.5;

/** Returns an SVG path through the points, with rounded corners. */
export function roundedPath(points: readonly Point[]): string {
  return points
    .map((point, index) => {
      const [before, after] = [points[index - 1], points[index + 1]];
      if (!before) return `M${coordinates(point)}`;
      if (!after) return `L${coordinates(point)}`;
      const radius = Math.min(CORNER_RADIUS, distance(before, point) / 2, distance(point, after) / 2);
      return `L${coordinates(towards(point, before, radius))}Q${coordinates(point)} ${coordinates(towards(point, after, radius))}`;
    })
    .join('');
}

/** Returns an SVG path for an arrowhead at the first of the points. */
export function arrowhead(points: readonly Point[]): string {
  const [tip] = points;
  const base = nearStart(points, ARROW_LENGTH);
  if (!tip || !base) return '';
  const spread = ARROW_HALF_WIDTH / ARROW_LENGTH;
  const [x, y] = [(base.y - tip.y) * spread, (tip.x - base.x) * spread];
  return `M${coordinates(tip)}L${coordinates({ x: base.x + x, y: base.y + y })}L${coordinates({ x: base.x - x, y: base.y - y })}Z`;
}

/** Returns the point at `length` from the start of a wire, in the direction of its first segment. */
export function nearStart([start, ...rest]: readonly Point[], length: number): Point | undefined {
  const next = start && rest.find((point) => distance(start, point) > 0);
  return start && next && towards(start, next, length);
}

function towards(from: Point, to: Point, length: number): Point {
  const share = length / (distance(from, to) || 1);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

function coordinates({ x, y }: Point): string {
  return `${x},${y}`;
}

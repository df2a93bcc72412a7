import { oncePer } from '../../hot/model';
import { type Box, overlap, type Point } from '../geometry';

/** The straight pieces of a route, as boxes with no width or no height. */
export const spansOf = oncePer((points: readonly Point[]): readonly Box[] =>
  points.slice(1).map((point, index) => spanBetween(points[index] ?? point, point)),
);

function spanBetween(a: Point, b: Point): Box {
  return {
    x: Math.min(a.x, b.x),
    y: Math.min(a.y, b.y),
    width: Math.abs(a.x - b.x),
    height: Math.abs(a.y - b.y),
  };
}

/** The number of points at which wires cross. Wires that run together cross another once. */
export function crossingsOf(routes: readonly (readonly Point[])[]): number {
  const spans = routes.flatMap((route) => spansOf(route));
  const uprights = spans.filter(({ width }) => width === 0);
  const points = spans
    .filter(({ height }) => height === 0)
    .flatMap((level) =>
      uprights.filter((upright) => overlap(level, upright)).map(({ x }) => `${x} ${level.y}`),
    );
  return new Set(points).size;
}

/** The boxes that a route runs under. */
export function boxesOver<Node extends Box>(points: readonly Point[], boxes: readonly Node[]): Node[] {
  const spans = spansOf(points);
  return boxes.filter((box) => spans.some((span) => overlap(span, box, -1)));
}

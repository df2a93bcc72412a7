import { oncePer } from '../../hot/model';
import { type Box, overlap, type Point } from '../geometry';

/** Returns the straight segments of a route, as boxes with no width or no height. */
export const spansOf = oncePer((points: readonly Point[]): readonly Box[] =>
  points.slice(1).map((point, index) => segmentBetween(points[index] ?? point, point)),
);

function segmentBetween(a: Point, b: Point): Box {
  return {
    x: Math.min(a.x, b.x),
    y: Math.min(a.y, b.y),
    width: Math.abs(a.x - b.x),
    height: Math.abs(a.y - b.y),
  };
}

/** Counts the points at which wires cross. Wires that run together count as one. */
export function countCrossings(routes: readonly (readonly Point[])[]): number {
  const segments = routes.flatMap((route) => spansOf(route));
  const verticals = segments.filter(({ width }) => width === 0);
  const points = segments
    .filter(({ height }) => height === 0)
    .flatMap((horizontal) =>
      verticals.filter((vertical) => overlap(horizontal, vertical)).map(({ x }) => `${x} ${horizontal.y}`),
    );
  return new Set(points).size;
}

/** Returns the boxes that a route passes through. */
export function boxesOver<Node extends Box>(points: readonly Point[], boxes: readonly Node[]): Node[] {
  const segments = spansOf(points);
  return boxes.filter((box) => segments.some((segment) => overlap(segment, box, -1)));
}

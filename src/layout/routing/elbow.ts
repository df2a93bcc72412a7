import { type Box, centreOf, type Point } from '../geometry';

/** Returns the simplest right-angled wire between two boxes, without avoiding any obstacle. */
export function elbow(from: Box, to: Box): Point[] {
  const [a, b] = [centreOf(from), centreOf(to)];
  if (from.y < to.y + to.height && to.y < from.y + from.height) {
    const [start, end] = a.x < b.x ? [from.x + from.width, to.x] : [from.x, to.x + to.width];
    const x = (start + end) / 2;
    return [
      { x: start, y: a.y },
      { x, y: a.y },
      { x, y: b.y },
      { x: end, y: b.y },
    ];
  }
  const [start, end] = a.y < b.y ? [from.y + from.height, to.y] : [from.y, to.y + to.height];
  const y = (start + end) / 2;
  // The wire meets the wider box, usually a network, straight above or below the narrower one.
  const within = (box: Box, x: number): number => Math.min(Math.max(x, box.x + 20), box.x + box.width - 20);
  const [startX, endX] = from.width > to.width ? [within(from, b.x), b.x] : [a.x, within(to, a.x)];
  return [
    { x: startX, y: start },
    { x: startX, y },
    { x: endX, y },
    { x: endX, y: end },
  ];
}

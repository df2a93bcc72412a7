import { type Box, CARD_HEADING, type Point } from '../../layout';

const LEAST_BEND = 30;
const MOST_BEND = 160;

/** A wire from the side of one row or heading to the side of another: its ends, and the two points that bend it. */
export function curve(from: Box, to: Box): Point[] {
  const level = ({ y, height }: Box): number => y + Math.min(height, CARD_HEADING) / 2;
  const isRightwards = to.x >= from.x + from.width;
  const isLeftwards = from.x >= to.x + to.width;
  const start = { x: from.x + (isRightwards ? from.width : 0), y: level(from) };
  const end = { x: to.x + (isLeftwards ? to.width : 0), y: level(to) };
  const bend = Math.min(
    MOST_BEND,
    LEAST_BEND + Math.abs(end.x - start.x) / 3 + Math.abs(end.y - start.y) / 8,
  );
  return [
    start,
    { x: start.x + (isRightwards ? bend : -bend), y: start.y },
    { x: end.x + (isLeftwards ? bend : -bend), y: end.y },
    end,
  ];
}

export function curvedPath(points: readonly Point[]): string {
  const [start, ...rest] = points.map(({ x, y }) => `${x},${y}`);
  return `M${start}C${rest.join(' ')}`;
}

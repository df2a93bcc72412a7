import { type Box, centreOf, type Point } from '../geometry';
import { type Axis, CLEARANCE, type Grid, HORIZONTAL, VERTICAL } from './grid';

/** A place where a wire can meet a node. */
export interface Door {
  /** The first free cell outside. */
  readonly cell: number;
  readonly axis: Axis;
  /** On the node's border. */
  readonly point: Point;
  readonly cost: number;
}

export interface Terminal {
  readonly box: Box;
  /** A bar takes cables anywhere along it. Other nodes prefer their middle. */
  readonly isBar: boolean;
}

/** Keeps doors off the rounded corners. */
const CORNER = 14;
const SIDE_COST = 25;
const OFF_CENTRE_COST = 12;

export function doorsOf(grid: Grid, { box, isBar }: Terminal): Door[] {
  const { left, right, top, bottom } = grid.covered(box, CLEARANCE);
  const centre = centreOf(box);
  const offCentre = (distance: number): number => (distance < 5 ? 0 : OFF_CENTRE_COST + distance * 0.3);
  const doors: Door[] = [];

  for (let column = left; column <= right; column++) {
    const x = grid.xs[column] ?? 0;
    const distance = Math.abs(x - centre.x);
    if (distance > box.width / 2 - (isBar ? 20 : CORNER)) continue;
    const cost = isBar ? distance * 0.001 : offCentre(distance);
    doors.push({ cell: grid.cell(column, top - 1), axis: VERTICAL, point: { x, y: box.y }, cost });
    doors.push({
      cell: grid.cell(column, bottom + 1),
      axis: VERTICAL,
      point: { x, y: box.y + box.height },
      cost,
    });
  }
  for (let row = top; row <= bottom; row++) {
    const y = grid.ys[row] ?? 0;
    const distance = Math.abs(y - centre.y);
    if (distance > Math.max(5, isBar ? 0 : box.height / 2 - CORNER)) continue;
    const cost = SIDE_COST + offCentre(distance);
    doors.push({ cell: grid.cell(left - 1, row), axis: HORIZONTAL, point: { x: box.x, y }, cost });
    doors.push({
      cell: grid.cell(right + 1, row),
      axis: HORIZONTAL,
      point: { x: box.x + box.width, y },
      cost,
    });
  }
  return doors;
}

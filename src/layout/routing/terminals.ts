import { type Box, centreOf, type Point } from '../geometry';
import { type Axis, CLEARANCE, type Grid, HORIZONTAL, VERTICAL } from './grid';

/** A point at which a wire can meet a node. */
export interface ConnectionPoint {
  /** The first grid cell outside the node's clearance. */
  readonly cell: number;
  readonly axis: Axis;
  /** The point on the node's border. */
  readonly point: Point;
  readonly cost: number;
}

/** A box at which wires start or end, and which other wires go around. */
export interface Terminal {
  readonly box: Box;
  /** A network's bar takes wires anywhere along its length. Other nodes prefer the middle of a side. */
  readonly isBar: boolean;
}

/** The distance that wires keep from a node's rounded corners. */
const CORNER_MARGIN = 14;
const SIDE_COST = 25;
const OFF_CENTRE_COST = 12;

export function connectionPointsOf(grid: Grid, { box, isBar }: Terminal): ConnectionPoint[] {
  const { left, right, top, bottom } = grid.covered(box, CLEARANCE);
  const centre = centreOf(box);
  const offCentre = (distance: number): number => (distance < 5 ? 0 : OFF_CENTRE_COST + distance * 0.3);
  const connections: ConnectionPoint[] = [];

  for (let column = left; column <= right; column++) {
    const x = grid.xs[column] ?? 0;
    const distance = Math.abs(x - centre.x);
    if (distance > box.width / 2 - (isBar ? 20 : CORNER_MARGIN)) continue;
    const cost = isBar ? distance * 0.001 : offCentre(distance);
    connections.push({ cell: grid.cell(column, top - 1), axis: VERTICAL, point: { x, y: box.y }, cost });
    connections.push({
      cell: grid.cell(column, bottom + 1),
      axis: VERTICAL,
      point: { x, y: box.y + box.height },
      cost,
    });
  }
  for (let row = top; row <= bottom; row++) {
    const y = grid.ys[row] ?? 0;
    const distance = Math.abs(y - centre.y);
    if (distance > Math.max(5, isBar ? 0 : box.height / 2 - CORNER_MARGIN)) continue;
    const cost = SIDE_COST + offCentre(distance);
    connections.push({ cell: grid.cell(left - 1, row), axis: HORIZONTAL, point: { x: box.x, y }, cost });
    connections.push({
      cell: grid.cell(right + 1, row),
      axis: HORIZONTAL,
      point: { x: box.x + box.width, y },
      cost,
    });
  }
  return connections;
}

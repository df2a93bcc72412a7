import { type Box, boundsOf, type Point, type Size } from './geometry';

/** Nodes that move as one. Their boxes are relative to the piece's own origin. */
export interface Piece {
  readonly boxes: ReadonlyMap<string, Box>;
  readonly bounds: Box;
  /** Its wires arrive along a vertical line through the origin, whichever node they are for. */
  readonly hasSpine?: boolean;
}

export function pieceOf(boxes: Iterable<readonly [string, Box]>): Piece {
  const map = new Map(boxes);
  return { boxes: map, bounds: boundsOf(map.values()) };
}

/** One node, centred on the origin. */
export function singlePiece(id: string, { width, height }: Size): Piece {
  return pieceOf([[id, { x: -width / 2, y: -height / 2, width, height }]]);
}

export function moved({ boxes }: Piece, by: Point): [string, Box][] {
  return Array.from(boxes, ([id, box]) => [id, { ...box, x: box.x + by.x, y: box.y + by.y }]);
}

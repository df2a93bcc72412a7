import { type Box, boundsOf, type Point, type Size } from './geometry';

/** Nodes that layout moves together. Their boxes are relative to the cluster's own origin. */
export interface Cluster {
  readonly boxes: ReadonlyMap<string, Box>;
  readonly bounds: Box;
  /** Set on a comb, whose wires all arrive along a vertical line through the origin (see `combs.ts`). */
  readonly hasSpine?: boolean;
}

export function clusterOf(boxes: Iterable<readonly [string, Box]>): Cluster {
  const map = new Map(boxes);
  return { boxes: map, bounds: boundsOf(map.values()) };
}

/** Returns a cluster of one node, centred on the origin. */
export function singleNodeCluster(id: string, { width, height }: Size): Cluster {
  return clusterOf([[id, { x: -width / 2, y: -height / 2, width, height }]]);
}

export function translatedBoxes({ boxes }: Cluster, by: Point): [string, Box][] {
  return Array.from(boxes, ([id, box]) => [id, { ...box, x: box.x + by.x, y: box.y + by.y }]);
}

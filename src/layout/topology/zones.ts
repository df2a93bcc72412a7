import type { Zone } from '../../hot/graph';
import { groupBy } from '../../hot/model';
import { boundsOf, snap } from '../geometry';
import { bestWidth, type Placed, type Sized, shelve } from './packing';

export const ZONE_GAP = 60;
/** About the proportions of the canvas beside the editor. */
const ASPECT = 1.15;
/** Past this many, cables share a lane. */
const MOST_LANES = 6;

export type SizedZone = Sized & { readonly zone: Zone };

/** From the top: external networks, routers, networks with no cards, boxes, and what they share. */
export function stackZones(zones: readonly SizedZone[]): Placed[] {
  const width = bestWidth(zones, ZONE_GAP, ASPECT);
  const bands = [...groupBy(zones, ({ zone }) => bandOf(zone))].sort(([a], [b]) => a - b);
  let top = 0;
  return bands.flatMap(([band, members]) => {
    // Tall boxes first, so that a shelf holds boxes of a height.
    const sorted = band < BOXES ? members : members.toSorted((a, b) => rank(b) - rank(a));
    const lines = [...groupBy(shelve(sorted, width, ZONE_GAP), ({ y }) => y).values()];
    const placed = lines.flatMap((line) => {
      const indent = band < BOXES ? snap((width - boundsOf(line).width) / 2) : 0;
      return line.map(({ id, x, y, width, height }) => ({ id, x: x + indent, y: y + top, width, height }));
    });
    const lanes = band < BOXES ? Math.min(members.length, MOST_LANES) : 0;
    top += boundsOf(placed).height + ZONE_GAP + 10 * lanes;
    return placed;
  });
}

const BOXES = 3;

function bandOf({ sort, cards }: Zone): number {
  if (sort === 'external') return 0;
  if (sort === 'router') return 1;
  return sort === 'network' && cards.length === 0 ? 2 : BOXES;
}

function rank({ zone, height }: SizedZone): number {
  return zone.sort === 'shared' ? -1 / height : Math.round(Math.log2(height));
}

import type { Cable, Zone } from '../../hot/graph';
import { groupBy } from '../../hot/model';
import { boundsOf, GRID, overlap, snap } from '../geometry';
import { bestPacking, type Placed, type Sized, shelve } from './packing';

export const ZONE_GAP = 60;
/** About the proportions of the canvas beside the editor. */
const ASPECT = 1.25;
/** Room for three small boxes side by side. */
const LEAST_WIDTH = 1100;
/** Past this many, cables share a lane. */
const MOST_LANES = 6;

export type SizedZone = Sized & { readonly zone: Zone };

const BOXES = 3;

/** From the top: external networks, routers, networks with no server, boxes, and what they share. */
export function stackZones(zones: readonly SizedZone[]): Placed[] {
  const bands = [...groupBy(zones, ({ zone }) => bandOf(zone))].sort(([a], [b]) => a - b);
  return bestPacking(zones, ZONE_GAP, ASPECT, (width) => {
    let top = 0;
    return bands.flatMap(([band, members]) => {
      // Tall boxes first, so that a line holds boxes of a height.
      const sorted = band < BOXES ? members : members.toSorted((a, b) => rank(b) - rank(a));
      const shelved = shelve(sorted, width, ZONE_GAP);
      const bounds = boundsOf(shelved);
      const origin = { x: snap(-bounds.width / 2), y: top };
      top += bounds.height + ZONE_GAP + GRID * (band < BOXES ? Math.min(members.length, MOST_LANES) : 0);
      return shelved.map(({ id, x, y, width, height }) => ({
        id,
        x: origin.x + x,
        y: origin.y + y,
        width,
        height,
      }));
    });
  });
}

/** A newcomer goes next to what it is cabled to if there is room, above it if it leads outwards. Others go last. */
export function addZones(
  placed: readonly Placed[],
  waiting: readonly SizedZone[],
  cables: readonly Cable[],
): Placed[] {
  const all = [...placed];
  const left = waiting.filter(({ id, width, height, zone }) => {
    const cable = cables.find(({ from, to }) => from === id || to === id);
    const partner = cable && all.find((other) => other.id === cable.from || other.id === cable.to);
    if (!partner) return true;
    const x = snap(partner.x + (partner.width - width) / 2);
    const [above, below] = [partner.y - ZONE_GAP - height, partner.y + partner.height + ZONE_GAP];
    const ys = zone.sort === 'network' ? [below, above] : [above, boundsOf(all).y - ZONE_GAP - height];
    const spots = ys.map((y) => ({ id, x, y, width, height }));
    const free = spots.find((spot) => !all.some((other) => overlap(spot, other, ZONE_GAP - 1)));
    if (free) all.push(free);
    return !free;
  });
  return [...all, ...shelve(left, Math.max(boundsOf(all).width, LEAST_WIDTH), ZONE_GAP, all)];
}

function bandOf({ sort, cards }: Zone): number {
  if (sort === 'external') return 0;
  if (sort === 'router') return 1;
  return sort === 'network' && cards.every(({ node }) => node.role === 'port') ? 2 : BOXES;
}

function rank({ zone, height }: SizedZone): number {
  return zone.sort === 'shared' ? -1 / height : Math.round(Math.log2(height));
}

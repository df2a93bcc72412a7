import type { Cable, Zone } from '../../hot/graph';
import { groupBy } from '../../hot/model';
import { boundsOf, GRID, overlap, snap } from '../geometry';
import { bestPacking, type PlacedItem, packInLines, type SizedItem } from './packing';

export const ZONE_GAP = 60;
/** The approximate aspect ratio of the canvas beside the editor. */
const ASPECT = 1.25;
/** This is wide enough for three small zones side by side. */
const MIN_WIDTH = 1100;
/** The gap beneath a band grows by one lane for each zone in the band, up to this many. */
const MAX_LANES = 6;

export type SizedZone = SizedItem & { readonly zone: Zone };

const LAST_BAND = 3;

/**
 * Lays out all zones in horizontal bands. From the top, these are external networks, routers, networks
 * without servers, and the remaining zones, of which those for shared resources come last.
 */
export function stackZones(zones: readonly SizedZone[]): PlacedItem[] {
  const bands = [...groupBy(zones, ({ zone }) => bandOf(zone))].sort(([a], [b]) => a - b);
  return bestPacking(zones, ZONE_GAP, ASPECT, (width) => {
    let top = 0;
    return bands.flatMap(([band, members]) => {
      // Tall zones come first, so that each line holds zones of similar height.
      const sorted = band < LAST_BAND ? members : members.toSorted((a, b) => rank(b) - rank(a));
      const shelved = packInLines(sorted, width, ZONE_GAP);
      const bounds = boundsOf(shelved);
      const origin = { x: snap(-bounds.width / 2), y: top };
      top += bounds.height + ZONE_GAP + GRID * (band < LAST_BAND ? Math.min(members.length, MAX_LANES) : 0);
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

/**
 * Adds zones to an existing layout. A new zone goes above or below the zone that it is cabled to, if there is
 * space: a network preferably below, and any other zone above. The remaining zones go at the end.
 */
export function addZones(
  placed: readonly PlacedItem[],
  waiting: readonly SizedZone[],
  cables: readonly Cable[],
): PlacedItem[] {
  const all = [...placed];
  const unplaced = waiting.filter(({ id, width, height, zone }) => {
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
  return [...all, ...packInLines(unplaced, Math.max(boundsOf(all).width, MIN_WIDTH), ZONE_GAP, all)];
}

function bandOf({ sort, cards }: Zone): number {
  if (sort === 'external') return 0;
  if (sort === 'router') return 1;
  return sort === 'network' && cards.every(({ node }) => node.role === 'port') ? 2 : LAST_BAND;
}

function rank({ zone, height }: SizedZone): number {
  return zone.sort === 'shared' ? -1 / height : Math.round(Math.log2(height));
}

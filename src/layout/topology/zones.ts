import { groupBy } from '../../hot/model';
import type { Cable, Zone } from '../../hot/topology';
import { boundsOf, GRID, overlap, snap } from '../geometry';
import { bestPacking, type PlacedItem, packInLines, type SizedItem } from './packing';

export const ZONE_GAP = 50;
/** Between the aspect ratios of the canvas with the editor and without it. */
const ASPECT = 1.6;
/** This is wide enough for three small zones side by side. */
const MIN_WIDTH = 1100;
/** The gap beneath a band grows by one lane for each zone in the band, up to this many. */
const MAX_LANES = 6;

export type SizedZone = SizedItem & { readonly zone: Zone };

const LAST_BAND = 3;
const MAX_IN_SHARED_BAND = 3;
/** Up to this many zones with cards are ordered by what the outside reaches, and more by their height. */
const MAX_ORDERED_ZONES = 4;

/**
 * Lays out all zones in horizontal bands. From the top, these are external networks, routers, networks
 * without servers, and the remaining zones, of which those for shared resources come last.
 */
export function stackZones(zones: readonly SizedZone[]): PlacedItem[] {
  // The top bands are joined while they hold only a few zones, which leaves more height for the servers.
  const fits = (band: number): boolean =>
    zones.filter(({ zone }) => bandOf(zone) <= band).length <= MAX_IN_SHARED_BAND;
  const sharedBand = [2, 1].find(fits) ?? 0;
  const inOrder = zones.toSorted((a, b) => bandOf(a.zone) - bandOf(b.zone));
  const bands = [...groupBy(inOrder, ({ zone }) => Math.max(bandOf(zone), sharedBand))];
  return bestPacking(zones, ZONE_GAP, ASPECT, (width) => {
    let top = 0;
    return bands.flatMap(([band, members]) => {
      const rank = members.length > MAX_ORDERED_ZONES ? rankByHeight : rankByExposure;
      const sorted = band < LAST_BAND ? members : members.toSorted((a, b) => rank(b) - rank(a));
      const shelved = packInLines(sorted, width, ZONE_GAP);
      const bounds = boundsOf(shelved);
      const origin = { x: snap(-bounds.width / 2), y: top };
      top +=
        bounds.height +
        ZONE_GAP +
        GRID * (band < LAST_BAND ? Math.max(0, Math.min(members.length, MAX_LANES) - 2) : 0);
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
    const ys = zone.kind === 'network' ? [below, above] : [above, boundsOf(all).y - ZONE_GAP - height];
    const spots = ys.map((y) => ({ id, x, y, width, height }));
    const free = spots.find((spot) => !all.some((other) => overlap(spot, other, ZONE_GAP - 1)));
    if (free) all.push(free);
    return !free;
  });
  return [...all, ...packInLines(unplaced, Math.max(boundsOf(all).width, MIN_WIDTH), ZONE_GAP, all)];
}

function bandOf({ kind, cards }: Zone): number {
  if (kind === 'external' && cards.length > 0) return LAST_BAND;
  if (kind === 'external') return 0;
  if (kind === 'router') return 1;
  return kind === 'network' && cards.every(({ node }) => node.role === 'port') ? 2 : LAST_BAND;
}

function rankByExposure({ zone: { kind, cards } }: SizedZone): number {
  if (kind !== 'network') return { external: 3, router: 3, hosts: 0, shared: -1 }[kind];
  return cards.some(({ rows }) => rows.some(({ icon }) => icon === 'floating-ip')) ? 2 : 1;
}

/** Tall zones come first, so that each line holds zones of similar height. */
function rankByHeight({ zone, height }: SizedZone): number {
  return zone.kind === 'shared' ? -1 / height : Math.round(Math.log2(height));
}

import type { Topology, TopologyCard, Zone } from '../../hot/graph';
import { type Box, boundsOf, centreOf, GRID, overlap, type Point, type Position } from '../geometry';
import { bestPacking, cornerAround, makeRoom, type Placed, shelve, squeeze } from './packing';
import { CARD_GAP, COLUMN_WIDTH, cardSize, headingSize, ZONE_PADDING } from './sizes';
import { addZones, type SizedZone, stackZones, ZONE_GAP } from './zones';

const ZONE_ASPECT = 1.5;
/** The least room between cards and between zones, which is enough for a wire. */
const CARD_CLEARANCE = 20;
const ZONE_CLEARANCE = 40;

/** Where everything is. A zone's place is on the canvas, and a card's is within its zone. */
export interface Arrangement {
  readonly zones: ReadonlyMap<string, Box>;
  readonly cards: ReadonlyMap<string, Box>;
}

/** The places that are known, by the id of a zone or of a card's node. */
export type Known = (id: string, of: keyof Arrangement) => Position | undefined;

/** Whether a card has just come into its zone, so that its place may be one from elsewhere. */
export type IsNew = (card: string, zone: string) => boolean;

/** Keeps every known place that can be kept, and finds one for the rest. */
export function arrange({ zones, cables }: Topology, known: Known, isNew: IsNew): Arrangement {
  const cards = new Map<string, Box>();
  const placed: Placed[] = [];
  const waiting: SizedZone[] = [];
  for (const zone of zones) {
    const position = known(zone.id, 'zones');
    const boxes = arrangeCards(zone, known, isNew);
    // A box hugs its cards, so a card that is dragged past its top or left edge takes the edge along.
    const { x: left, y: top } = boundsOf(boxes);
    const inside = boxes.map((box) => ({ ...box, x: box.x - left, y: box.y - top }));
    for (const box of inside) cards.set(box.id, box);

    const sized = { id: zone.id, ...zoneSize(zone, inside) };
    const wanted =
      position ?? zone.cards.map(({ node }) => known(node.id, 'cards')).find((at) => at?.centred);
    if (!wanted) waiting.push({ ...sized, zone });
    else if (wanted.centred) placed.push({ ...sized, ...cornerAround(wanted, sized) });
    else if (boxes.every(({ id }) => isNew(id, zone.id))) placed.push({ ...sized, ...originOf(wanted) });
    else placed.push({ ...sized, x: wanted.x + left, y: wanted.y + top });
  }
  const all = placed.length === 0 ? stackZones(waiting) : addZones(placed, waiting, cables);
  return { zones: byId(makeRoom(all, ZONE_CLEARANCE)), cards };
}

/** The places for what a lens leaves of a topology: as in the whole, with the gaps closed. */
export function closeUp({ zones }: Topology, whole: Arrangement, closesCards: boolean): Arrangement {
  const cards = new Map<string, Box>();
  const boxes = zones.map((zone) => {
    const shrunk = zone.cards.map((card) => ({
      ...originOf(whole.cards.get(card.node.id)),
      ...sizedCard(card),
    }));
    const inside = closesCards ? squeeze(shrunk, CARD_GAP) : shrunk;
    for (const box of inside) cards.set(box.id, box);
    return { id: zone.id, ...originOf(whole.zones.get(zone.id)), ...zoneSize(zone, inside) };
  });
  return { zones: byId(squeeze(boxes, 2 * ZONE_GAP)), cards };
}

/** A card or zone that is dropped a little way onto the one beside it stops short, or it would be pushed beneath it. */
export function stepAside(box: Box, others: readonly Box[], isZone: boolean): Box {
  const gap = isZone ? ZONE_CLEARANCE : CARD_CLEARANCE;
  const { x } = centreOf(box);
  const beside = others.find((other) => overlap(box, other) && (x < other.x || x > other.x + other.width));
  if (!beside) return box;
  return { ...box, x: beside.x > x ? beside.x - gap - box.width : beside.x + beside.width + gap };
}

/** Where the places of a zone's cards are counted from. */
export function interiorOf(zone: Zone, { x, y }: Point): Point {
  return zone.sort === 'router' ? { x, y } : { x: x + ZONE_PADDING, y: y + headingSize(zone).height + GRID };
}

function arrangeCards(zone: Zone, known: Known, isNew: IsNew): Placed[] {
  const sized = zone.cards.map(sizedCard);
  if (zone.sort === 'router') return sized.map((card) => ({ ...card, x: 0, y: 0 }));
  const interior = interiorOf(zone, originOf(known(zone.id, 'zones')));
  const kept: Placed[] = [];
  const hopeful: Placed[] = [];
  for (const card of sized) {
    const at = known(card.id, 'cards');
    if (at?.centred)
      hopeful.push({ ...card, ...cornerAround({ x: at.x - interior.x, y: at.y - interior.y }, card) });
    else if (at) (isNew(card.id, zone.id) ? hopeful : kept).push({ ...card, ...originOf(at) });
  }

  // A newcomer gets the place that it asks for only if that is free, and among the others.
  const bounds = boundsOf(kept);
  const fits = (box: Box): boolean =>
    kept.length === 0 ||
    (overlap(box, bounds, COLUMN_WIDTH / 2) && !kept.some((other) => overlap(box, other)));
  const placed = [...kept, ...hopeful.filter(fits)];
  const ids = new Set(placed.map(({ id }) => id));
  const waiting = sized.filter(({ id }) => !ids.has(id));
  const packAt = (width: number): Placed[] => [...placed, ...shelve(waiting, width, CARD_GAP, placed)];
  // A box keeps its width for a few newcomers, or it would run into its neighbour.
  const isMostlyNew = waiting.length > placed.length + 1;
  const packed = isMostlyNew
    ? bestPacking(sized, CARD_GAP, ZONE_ASPECT, packAt)
    : packAt(boundsOf(placed).width);
  return makeRoom(packed, CARD_CLEARANCE);
}

function sizedCard(card: TopologyCard): Omit<Placed, keyof Point> {
  return { id: card.node.id, ...cardSize(card) };
}

function zoneSize(zone: Zone, cards: readonly Box[]): Omit<Box, keyof Point> {
  const heading = headingSize(zone);
  if (cards.length === 0) return heading;
  const { x, y, width, height } = boundsOf(cards);
  if (zone.sort === 'router') return { width, height };
  const interior = interiorOf(zone, { x: 0, y: 0 });
  return { width: interior.x + x + width + ZONE_PADDING, height: interior.y + y + height + ZONE_PADDING };
}

function originOf(position: Point | undefined): Point {
  return { x: position?.x ?? 0, y: position?.y ?? 0 };
}

function byId(boxes: readonly Placed[]): Map<string, Box> {
  return new Map(boxes.map((box) => [box.id, box]));
}

import type { TopologyCard, TopologyContent, Zone } from '../../hot/topology';
import {
  type Box,
  boundsOf,
  centreOf,
  GRID,
  overlap,
  type Point,
  type Position,
  type Size,
} from '../geometry';
import {
  bestPacking,
  closeGaps,
  cornerAround,
  type PlacedItem,
  packInLines,
  pushDownOverlaps,
} from './packing';
import { CARD_GAP, COLUMN_WIDTH, cardSize, headingSize, ZONE_PADDING } from './sizes';
import { addZones, type SizedZone, stackZones, ZONE_GAP } from './zones';

/** The aspect ratio of a zone's cards, by the number of zones with cards. A few wide zones stack up to fill the canvas. */
const ZONE_ASPECTS = [2, 2, 4, 4];
const USUAL_ZONE_ASPECT = 2;
/** Up to this many cards in a network stand further apart, which leaves room for labelled arrows. */
const MAX_SPACED_CARDS = 24;
const ARROW_ROOM = { width: 40, height: 10 };
const COLUMN_COUNTS = [3, 2, 4, 5, 6];
/** The free part of the canvas in a window of 1440 by 900, with the editor folded away and beside it. */
const CANVASES = [
  { width: 1300, height: 700, weight: 4 },
  { width: 830, height: 700, weight: 1 },
];
/** The smallest gaps between cards and between zones, each wide enough for a wire. */
const CARD_CLEARANCE = 20;
const ZONE_CLEARANCE = 40;

/** The boxes of the Topology view. A zone's is relative to the canvas, and a card's to its zone's inside. */
export interface TopologyBoxes {
  readonly zones: ReadonlyMap<string, Box>;
  readonly cards: ReadonlyMap<string, Box>;
}

/** Looks up the existing position of a zone, or of a card by its node's id. */
export type PositionLookup = (id: string, of: keyof TopologyBoxes) => Position | undefined;

/** Whether a card has just entered a zone, in which case its saved position may belong to another zone. */
export type IsNewInZone = (card: string, zone: string) => boolean;

/** Keeps every existing position that still fits, and finds positions for the other zones and cards. */
export function arrangeTopology(
  content: TopologyContent,
  known: PositionLookup,
  isNew: IsNewInZone,
): TopologyBoxes {
  const isSmall = content.zones.reduce((sum, { cards }) => sum + cards.length, 0) <= MAX_SPACED_CARDS;
  if (!isSmall || content.zones.some(({ id }) => known(id, 'zones')))
    return arrangeZones(content, known, isNew);
  // A small stack is tried with each number of cards to a line, since its text should be readable after Fit.
  const tries = COLUMN_COUNTS.map((columns) => arrangeZones(content, known, isNew, columns));
  return tries.reduce((best, other) => (legibilityOf(other) > legibilityOf(best) ? other : best));
}

/** Adds up the zooms at which a layout fits the usual canvases, each by its weight. */
function legibilityOf({ zones }: TopologyBoxes): number {
  const { width, height } = boundsOf([...zones.values()]);
  const zoomIn = (canvas: Size): number => Math.min(1, canvas.width / width, canvas.height / height);
  return CANVASES.reduce((sum, canvas) => sum + canvas.weight * zoomIn(canvas), 0);
}

function arrangeZones(
  { zones, cables }: TopologyContent,
  known: PositionLookup,
  isNew: IsNewInZone,
  columns?: number,
): TopologyBoxes {
  const cards = new Map<string, Box>();
  const placed: PlacedItem[] = [];
  const waiting: SizedZone[] = [];
  const populated = zones.filter(({ kind, cards }) => kind !== 'router' && cards.length > 0);
  const aspect = ZONE_ASPECTS[populated.length] ?? USUAL_ZONE_ASPECT;
  for (const zone of zones) {
    const position = known(zone.id, 'zones');
    const boxes = arrangeCards(zone, known, isNew, { aspect, columns });
    // A zone fits tightly around its cards, so a card dragged past its top or left edge moves that edge too.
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
  return { zones: byId(pushDownOverlaps(all, ZONE_CLEARANCE)), cards };
}

/** Arranges a filtered topology like the unfiltered one, but with the gaps closed. */
export function arrangeFiltered(
  { zones }: TopologyContent,
  whole: TopologyBoxes,
  closesCards: boolean,
): TopologyBoxes {
  const cards = new Map<string, Box>();
  const boxes = zones.map((zone) => {
    const shrunk = zone.cards.map((card) => ({
      ...originOf(whole.cards.get(card.node.id)),
      ...sizedCard(card),
    }));
    const inside = closesCards ? closeGaps(shrunk, CARD_GAP) : shrunk;
    for (const box of inside) cards.set(box.id, box);
    return { id: zone.id, ...originOf(whole.zones.get(zone.id)), ...zoneSize(zone, inside) };
  });
  return { zones: byId(closeGaps(boxes, 2 * ZONE_GAP)), cards };
}

/**
 * Moves a card or zone that was dropped partly over its neighbour to that neighbour's side. Otherwise the
 * next layout would push one of the two beneath the other.
 */
export function stepAside(box: Box, others: readonly Box[], isZone: boolean): Box {
  const gap = isZone ? ZONE_CLEARANCE : CARD_CLEARANCE;
  const { x } = centreOf(box);
  const beside = others.find((other) => overlap(box, other) && (x < other.x || x > other.x + other.width));
  if (!beside) return box;
  return { ...box, x: beside.x > x ? beside.x - gap - box.width : beside.x + beside.width + gap };
}

/** Returns the point to which the positions of a zone's cards are relative. */
export function interiorOf(zone: Zone, { x, y }: Point): Point {
  return zone.kind === 'router' ? { x, y } : { x: x + ZONE_PADDING, y: y + headingSize(zone).height + GRID };
}

function arrangeCards(
  zone: Zone,
  known: PositionLookup,
  isNew: IsNewInZone,
  { aspect, columns }: { readonly aspect: number; readonly columns: number | undefined },
): PlacedItem[] {
  const sized = zone.cards.map(sizedCard);
  if (zone.kind === 'router') return sized.map((card) => ({ ...card, x: 0, y: 0 }));
  const interior = interiorOf(zone, originOf(known(zone.id, 'zones')));
  const kept: PlacedItem[] = [];
  const requested: PlacedItem[] = [];
  for (const card of sized) {
    const at = known(card.id, 'cards');
    if (at?.centred)
      requested.push({ ...card, ...cornerAround({ x: at.x - interior.x, y: at.y - interior.y }, card) });
    else if (at) (isNew(card.id, zone.id) ? requested : kept).push({ ...card, ...originOf(at) });
  }

  // A new card gets the position that it asks for only if that is free and close to the other cards.
  const bounds = boundsOf(kept);
  const fits = (box: Box): boolean =>
    kept.length === 0 ||
    (overlap(box, bounds, COLUMN_WIDTH / 2) && !kept.some((other) => overlap(box, other)));
  const placed = [...kept, ...requested.filter(fits)];
  const ids = new Set(placed.map(({ id }) => id));
  const waiting = sized.filter(({ id }) => !ids.has(id));
  const room = zone.kind !== 'shared' && sized.length <= MAX_SPACED_CARDS ? 1 : 0;
  const grown = <Item extends Size>(items: readonly Item[], by: number): Item[] =>
    items.map((item) => ({
      ...item,
      width: item.width + by * ARROW_ROOM.width,
      height: item.height + by * ARROW_ROOM.height,
    }));
  const packAt = (width: number): PlacedItem[] => [
    ...placed,
    ...grown(
      packInLines(grown(waiting, room), width + room * ARROW_ROOM.width, CARD_GAP, grown(placed, room)),
      -room,
    ),
  ];
  if (columns)
    return pushDownOverlaps(
      packAt(
        columns * (COLUMN_WIDTH + CARD_GAP + room * ARROW_ROOM.width) - CARD_GAP - room * ARROW_ROOM.width,
      ),
      CARD_CLEARANCE,
    );
  // A zone keeps its width when only a few cards are added, so that it does not grow into its neighbour.
  const isMostlyNew = waiting.length > placed.length + 1;
  const packed = isMostlyNew
    ? bestPacking(grown(sized, room), CARD_GAP, aspect, packAt)
    : packAt(boundsOf(placed).width);
  return pushDownOverlaps(packed, CARD_CLEARANCE);
}

function sizedCard(card: TopologyCard): Omit<PlacedItem, keyof Point> {
  return { id: card.node.id, ...cardSize(card) };
}

function zoneSize(zone: Zone, cards: readonly Box[]): Omit<Box, keyof Point> {
  const heading = headingSize(zone);
  if (cards.length === 0) return heading;
  const { x, y, width, height } = boundsOf(cards);
  if (zone.kind === 'router') return { width, height };
  const interior = interiorOf(zone, { x: 0, y: 0 });
  return {
    width: Math.max(heading.width, interior.x + x + width + ZONE_PADDING),
    height: interior.y + y + height + ZONE_PADDING,
  };
}

function originOf(position: Point | undefined): Point {
  return { x: position?.x ?? 0, y: position?.y ?? 0 };
}

function byId(boxes: readonly PlacedItem[]): Map<string, Box> {
  return new Map(boxes.map((box) => [box.id, box]));
}

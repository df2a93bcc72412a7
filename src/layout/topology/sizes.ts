import { iconParts, type TopologyCard, type Zone } from '../../hot/topology';
import { type Box, GRID, type Size } from '../geometry';

/** Card widths do not depend on the text, so cards line up and a rename moves nothing. `topology.css` matches. */
export const COLUMN_WIDTH = 250;
/** The gap leaves two lanes for wires. */
export const CARD_GAP = 30;
export const ZONE_PADDING = 20;
export const CARD_HEADING = 50;
const ROW_HEIGHT = 20;
const CARD_FOOT = 10;
const ZONE_HEADING = 40;
/** A card with more rows than this gets further columns. */
const MAX_SINGLE_COLUMN_ROWS = 24;
/** Up to this many ranges stand beside a network's name. More get a line each. */
const MAX_INLINE_RANGES = 2;
const MAX_HEADING_WIDTH = 620;
const PART_WIDTH = 26;

/** Returns the number of rows in each column of a card. */
export function rowsPerColumn({ rows }: TopologyCard): number {
  return Math.max(
    1,
    Math.ceil(rows.length / Math.max(1, Math.ceil(Math.sqrt(rows.length / MAX_SINGLE_COLUMN_ROWS)))),
  );
}

export function cardSize(card: TopologyCard): Size {
  if (card.rows.length === 0) return { width: COLUMN_WIDTH, height: CARD_HEADING };
  const perColumn = rowsPerColumn(card);
  return {
    width: Math.ceil(card.rows.length / perColumn) * (COLUMN_WIDTH + CARD_GAP) - CARD_GAP,
    height: CARD_HEADING + perColumn * ROW_HEIGHT + CARD_FOOT,
  };
}

/** Returns the box of a card's row, given the box of the card. */
export function rowBox(card: TopologyCard, { x, y }: Box, index: number): Box {
  const perColumn = rowsPerColumn(card);
  return {
    x: x + Math.floor(index / perColumn) * (COLUMN_WIDTH + CARD_GAP),
    y: y + CARD_HEADING + (index % perColumn) * ROW_HEIGHT,
    width: COLUMN_WIDTH,
    height: ROW_HEIGHT,
  };
}

export function hasRangesBeneath({ ranges }: Pick<Zone, 'ranges'>): boolean {
  return ranges.length > MAX_INLINE_RANGES;
}

/** Returns the least size of a zone's heading. Its summary may be cut short, unless the zone has no cards. */
export function headingSize(zone: Omit<Zone, 'cards'> & { readonly cards?: readonly unknown[] }): Size {
  const { title, summary, ranges, source, parts, cards, collapsed } = zone;
  const isBeneath = hasRangesBeneath(zone);
  const isEmpty = cards?.length === 0;
  const widths = [
    (isEmpty && !collapsed ? 70 : 100) + title.length * 8.5,
    ...(isBeneath ? [] : ranges.map((range) => 22 + range.length * 7.3)),
    iconParts({ source, parts }).length * PART_WIDTH,
    isEmpty ? 10 + summary.length * 6.6 : 0,
  ];
  const width = Math.min(
    widths.reduce((sum, each) => sum + each, 0),
    MAX_HEADING_WIDTH,
  );
  return {
    width: Math.ceil(Math.max(COLUMN_WIDTH, width) / (2 * GRID)) * 2 * GRID,
    height: ZONE_HEADING + (isBeneath ? ranges.length * ROW_HEIGHT + GRID : 0),
  };
}

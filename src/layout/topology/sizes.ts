import type { TopologyCard, Zone } from '../../hot/graph';
import type { Box, Size } from '../geometry';

/** Widths do not follow the text, so that cards line up and a rename moves nothing. `topology.css` agrees. */
export const COLUMN_WIDTH = 280;
/** Two lanes for wires. */
export const CARD_GAP = 30;
export const ZONE_PADDING = 20;
export const CARD_HEADING = 50;
const ROW_HEIGHT = 20;
const CARD_FOOT = 10;
const ZONE_HEADING = 60;
/** A card with more rows than this gets further columns. */
const TALLEST = 24;

/** How many rows a card has in each column. */
export function rowsPerColumn({ rows }: TopologyCard): number {
  return Math.max(1, Math.ceil(rows.length / Math.max(1, Math.ceil(Math.sqrt(rows.length / TALLEST)))));
}

export function cardSize(card: TopologyCard): Size {
  if (card.rows.length === 0) return { width: COLUMN_WIDTH, height: CARD_HEADING };
  const down = rowsPerColumn(card);
  return {
    width: Math.ceil(card.rows.length / down) * (COLUMN_WIDTH + CARD_GAP) - CARD_GAP,
    height: CARD_HEADING + down * ROW_HEIGHT + CARD_FOOT,
  };
}

/** Where a row is, given where its card is. */
export function rowBox(card: TopologyCard, { x, y }: Box, index: number): Box {
  const down = rowsPerColumn(card);
  return {
    x: x + Math.floor(index / down) * (COLUMN_WIDTH + CARD_GAP),
    y: y + CARD_HEADING + (index % down) * ROW_HEIGHT,
    width: COLUMN_WIDTH,
    height: ROW_HEIGHT,
  };
}

/** A zone's title and summary, and beneath them a line for each subnet. */
export function headingSize({ network }: Pick<Zone, 'network'>): Size {
  const subnets = network?.subnets.length ?? 0;
  return {
    width: COLUMN_WIDTH + 2 * ZONE_PADDING,
    height: ZONE_HEADING + subnets * ROW_HEIGHT + (subnets > 0 ? 10 : 0),
  };
}

import type { TopologyCard, Zone } from '../../hot/graph';
import type { Box, Size } from '../geometry';

/** Widths do not depend on the text, so cards line up and a rename moves nothing. `topology.css` matches. */
export const COLUMN_WIDTH = 280;
/** The gap leaves two lanes for wires. */
export const CARD_GAP = 30;
export const ZONE_PADDING = 20;
export const CARD_HEADING = 50;
const ROW_HEIGHT = 20;
const CARD_FOOT = 10;
const ZONE_HEADING = 60;
/** A card with more rows than this gets further columns. */
const MAX_SINGLE_COLUMN_ROWS = 24;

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

/** Returns the size of a zone's heading: its title and summary, and beneath them a line for each subnet. */
export function headingSize({ network }: Pick<Zone, 'network'>): Size {
  const subnets = network?.subnets.length ?? 0;
  return {
    width: COLUMN_WIDTH + 2 * ZONE_PADDING,
    height: ZONE_HEADING + subnets * ROW_HEIGHT + (subnets > 0 ? 10 : 0),
  };
}

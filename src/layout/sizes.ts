import type { GraphNode } from '../hot/graph';
import type { Chip } from '../hot/kinds';
import { type Box, GRID, type Position, type Size } from './geometry';

/** Sizes are worked out from the text, not measured, so that layout needs no page. The style sheet follows them. */
const CARD_WIDTH = 220;
const CARD_PADDING = 18;
const CHIP_PADDING = 16;
const COUNTER_WIDTH = 30;
const SUBNET_ROW = 26;
/** Generous averages for the two fonts. */
const NAME_CHARACTER = 7.4;
const CHIP_CHARACTER = 6.7;

export function sizeOf(node: GraphNode): Size {
  const name = node.name.length * NAME_CHARACTER;
  switch (node.shape) {
    case 'card':
      return {
        width: roundedWidth(name + (node.count ? 112 : 68), CARD_WIDTH, 340),
        height: node.chips.length > 0 ? 80 : 52,
      };
    case 'pill':
      return { width: roundedWidth(name + 44 + (node.nature === 'stub' ? 60 : 0), 80, 340), height: 28 };
    case 'bar': {
      const subnets = node.subnets.map((subnet) => subnetCaption(subnet).length * CHIP_CHARACTER + 28);
      const note = node.nature === 'stand-in' ? node.subtitle.length * 6.4 : 0;
      const ownChips = node.nature === 'resource' && node.role === 'subnet' ? widthOfChips(node.chips) : 0;
      const beside = Math.max(note, ownChips, ...subnets);
      return {
        width: roundedWidth(name * 1.05 + beside + 64, 160, 640),
        height: 40 + Math.max(0, subnets.length - 1) * SUBNET_ROW,
      };
    }
  }
}

export function subnetCaption({ name, chips }: GraphNode): string {
  return [name, ...chips.map(({ text }) => text)].join(' · ');
}

/** The chips that a card has room for, beside one that counts the others. Two always fit, cut short if need be. */
export function chipsThatFit(chips: readonly Chip[], cardWidth: number): readonly Chip[] {
  const room = cardWidth - CARD_PADDING;
  if (widthOfChips(chips) <= room) return chips;
  const overflow = chips.findIndex(
    (_, index) => widthOfChips(chips.slice(0, index + 1)) > room - COUNTER_WIDTH,
  );
  return chips.slice(0, Math.max(2, overflow));
}

function widthOfChips(chips: readonly Chip[]): number {
  return chips.reduce((sum, { text }) => sum + text.length * CHIP_CHARACTER + CHIP_PADDING, 0);
}

export function boxOf(node: GraphNode, { x, y, width: stretched = 0 }: Position): Box {
  const { width, height } = sizeOf(node);
  return { x, y, width: node.shape === 'bar' ? Math.max(width, stretched) : width, height };
}

function roundedWidth(width: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, Math.ceil(width / (2 * GRID)) * 2 * GRID));
}

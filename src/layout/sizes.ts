import type { GraphNode } from '../hot/graph';
import type { Chip } from '../hot/kinds';
import { type Box, GRID, type Position, type Size } from './geometry';

/** Sizes are computed from the text, not measured, so layout needs no DOM. `nodes.css` must match them. */
const CARD_WIDTH = 200;
const CARD_PADDING = 18;
const CHIP_PADDING = 16;
const COUNTER_WIDTH = 30;
/** A group's box includes the stacked outlines behind its card, which would otherwise hide arrowheads. */
const STACK_DEPTH = 8;
const WIDEST_BAR = 420;
const SUBNET_ROW = 24;
/** Average character widths in pixels, rounded up. */
const NAME_CHARACTER = 7.4;
const SUBTITLE_CHARACTER = 6.2;
const CHIP_CHARACTER = 6.7;

export function sizeOf(node: GraphNode): Size {
  const name = node.name.length * NAME_CHARACTER;
  switch (node.shape) {
    case 'card': {
      const frame = node.count ? 130 : 68;
      const detailWidth = Math.max(
        node.subtitle.length * SUBTITLE_CHARACTER + frame,
        widthOfChips(node.chips.slice(0, 2)) + CARD_PADDING,
      );
      return {
        width: roundedWidth(Math.max(name + frame, Math.min(detailWidth, 260)), CARD_WIDTH, 340),
        height: (node.chips.length > 0 ? 80 : 52) + (node.count ? STACK_DEPTH : 0),
      };
    }
    case 'pill':
      return {
        width: roundedWidth(name + 44 + (node.nature === 'stub' ? 60 : node.count ? 30 : 0), 80, 340),
        height: 28,
      };
    case 'bar': {
      const isStacked = hasSubnetsBeneath(node);
      const note = node.nature === 'stand-in' ? node.subtitle.length * SUBTITLE_CHARACTER : 0;
      const ownChips = node.nature === 'resource' && node.role === 'subnet' ? widthOfChips(node.chips) : 0;
      const line = name * 1.05 + Math.max(note, ownChips, isStacked ? 0 : widthOfSubnets(node)) + 64;
      return {
        width: roundedWidth(Math.max(line, isStacked ? widthOfSubnets(node) + 30 : 0), 160, WIDEST_BAR),
        height: 40 + (isStacked ? node.subnets.length * SUBNET_ROW : 0),
      };
    }
  }
}

/** Whether subnets go beneath their network's name. A single one goes beside it, if the bar stays short. */
export function hasSubnetsBeneath(node: GraphNode): boolean {
  const line = node.name.length * NAME_CHARACTER * 1.05 + widthOfSubnets(node) + 64;
  return node.subnets.length > 1 || (node.subnets.length === 1 && line > WIDEST_BAR - 60);
}

function widthOfSubnets({ subnets }: GraphNode): number {
  return Math.max(
    0,
    ...subnets.map((subnet) => subnetCaption(subnet).length * CHIP_CHARACTER + CHIP_PADDING),
  );
}

export function subnetCaption({ name, chips }: GraphNode): string {
  return [name, ...chips.map(({ text }) => text)].join(' · ');
}

/** Returns the chips that fit on a card beside a "+N" chip. The first is always kept, even if too long. */
export function chipsThatFit(chips: readonly Chip[], cardWidth: number): readonly Chip[] {
  const available = cardWidth - CARD_PADDING;
  if (chips.length <= 2 || widthOfChips(chips) <= available) return chips;
  const overflow = chips.findIndex(
    (_, index) => widthOfChips(chips.slice(0, index + 1)) > available - COUNTER_WIDTH,
  );
  return chips.slice(0, Math.max(1, overflow));
}

function widthOfChips(chips: readonly Chip[]): number {
  return chips.reduce((sum, { text }) => sum + text.length * CHIP_CHARACTER + CHIP_PADDING, 0);
}

export function boxOf(node: GraphNode, { x, y, width: stretched = 0 }: Position): Box {
  const { width, height } = sizeOf(node);
  return { x, y, width: node.shape === 'bar' ? Math.max(width, stretched) : width, height };
}

function roundedWidth(width: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, Math.ceil(width / (2 * GRID)) * 2 * GRID));
}

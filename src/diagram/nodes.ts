import type { GraphNode } from '../hot/graph';
import { type Box, chipsThatFit, hasSubnetsBeneath } from '../layout';
import { chip, flexRow, roundedRect } from './flex';
import {
  heading,
  nameLabel,
  nodeGroup,
  paintOf,
  paletteFor,
  roleIcon,
  secondaryLabel,
  subnetChip,
} from './node-parts';
import type { Palette } from './palette';
import type { Font } from './text';
import type { Markup, XmlContent } from './xml';

const RADII = { card: 10, pill: 14, bar: 20 };
const INSETS = { card: 11, pill: 11, bar: 15 };
const PILL_NAME: Font = { size: 12, weight: 500 };
const STACK_OFFSET = 4;
const SUBNET_PITCH = 24;

/** Draws a card, a pill or a network's bar of the Resources view. */
export function drawNode(node: GraphNode, box: Box, colours: Palette): Markup {
  const palette = paletteFor(node, colours);
  const layers = node.count ? [2, 1, 0] : [0];
  const depth = (layers.length - 1) * STACK_OFFSET;
  const [width, height] = [box.width - depth, box.height - depth];
  const frames = layers.map((layer) => {
    const shift = layer * STACK_OFFSET + 0.5;
    const frame = { x: box.x + shift, y: box.y + shift, width: width - 1, height: height - 1 };
    return roundedRect(frame, Math.min(RADII[node.shape], frame.height / 2), paintOf(node, palette));
  });
  const inner = { x: box.x + INSETS[node.shape], y: box.y, width: width - 2 * INSETS[node.shape], height };
  const face = node.shape === 'card' ? cardFace(node, inner, box, palette) : inlineFace(node, inner, palette);
  return nodeGroup(node, frames, face);
}

function cardFace(node: GraphNode, inner: Box, outer: Box, palette: Palette): XmlContent {
  const shown = chipsThatFit(node.chips, outer.width);
  const others = node.chips.length - shown.length;
  const middle = inner.y + inner.height / 2;
  const chips = [
    ...shown.map((each) => chip(each, palette)),
    others > 0 && { ...chip({ text: `+${others}`, tone: 'plain' }, palette), shrinks: false },
  ];
  return [
    heading(node, { ...inner, y: shown.length > 0 ? middle - 13.5 : middle }, palette),
    flexRow(chips, { ...inner, y: middle + 19.5, gap: 4 }),
  ];
}

function inlineFace(node: GraphNode, inner: Box, palette: Palette): XmlContent {
  const isPill = node.shape === 'pill';
  const note =
    node.nature === 'stub' ? 'missing' : node.nature === 'stand-in' && !isPill ? node.subtitle : '';
  const ownChips = node.role === 'subnet' && node.nature === 'resource' ? node.chips : [];
  const subnets = node.subnets.map((subnet) => subnetChip(subnet, palette));
  const [beside, beneath] = hasSubnetsBeneath(node) ? [[], subnets] : [subnets, []];
  const y = inner.y + (inner.height - beneath.length * SUBNET_PITCH) / 2;
  const line = [
    roleIcon(node, isPill ? 14 : 16, palette),
    nameLabel(node, palette, isPill ? PILL_NAME : undefined),
    node.count && secondaryLabel(`×${node.count.text}`, palette),
    note !== '' && secondaryLabel(note, palette),
    ...ownChips.map((each) => chip(each, palette)),
    ...beside,
  ];
  return [
    flexRow(line, { ...inner, y, gap: isPill ? 6 : 8, centred: isPill }),
    beneath.map((subnet, index) =>
      flexRow([subnet], { ...inner, y: y + (index + 1) * SUBNET_PITCH - 1, gap: 0 }),
    ),
  ];
}

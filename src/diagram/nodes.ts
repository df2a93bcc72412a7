import type { GraphNode } from '../hot/graph';
import { type Box, chipsThatFit, hasSubnetsBeneath } from '../layout';
import {
  heading,
  named,
  nameLabel,
  paintOf,
  paletteFor,
  roleIcon,
  smallPrint,
  subnetChip,
} from './node-parts';
import type { Palette } from './palette';
import { chip, rounded, row } from './pieces';
import type { Type } from './type';
import type { Content, Markup } from './xml';

const RADII = { card: 10, pill: 14, bar: 20 };
const INSETS = { card: 11, pill: 11, bar: 15 };
const PILL_NAME: Type = { size: 12, weight: 500 };
const SHEET_OFFSET = 4;
const SUBNET_PITCH = 24;

/** A card, a pill or a network's bar of the Resources view. */
export function drawNode(node: GraphNode, box: Box, colours: Palette): Markup {
  const palette = paletteFor(node, colours);
  const sheets = node.count ? [2, 1, 0] : [0];
  const depth = (sheets.length - 1) * SHEET_OFFSET;
  const [width, height] = [box.width - depth, box.height - depth];
  const frames = sheets.map((sheet) => {
    const shift = sheet * SHEET_OFFSET + 0.5;
    const frame = { x: box.x + shift, y: box.y + shift, width: width - 1, height: height - 1 };
    return rounded(frame, Math.min(RADII[node.shape], frame.height / 2), paintOf(node, palette));
  });
  const inner = { x: box.x + INSETS[node.shape], y: box.y, width: width - 2 * INSETS[node.shape], height };
  const face = node.shape === 'card' ? cardFace(node, inner, box, palette) : inlineFace(node, inner, palette);
  return named(node, frames, face);
}

function cardFace(node: GraphNode, inner: Box, outer: Box, palette: Palette): Content {
  const shown = chipsThatFit(node.chips, outer.width);
  const others = node.chips.length - shown.length;
  const middle = inner.y + inner.height / 2;
  const chips = [
    ...shown.map((each) => chip(each, palette)),
    others > 0 && { ...chip({ text: `+${others}`, tone: 'plain' }, palette), shrinks: false },
  ];
  return [
    heading(node, node.subtitle, { ...inner, y: shown.length > 0 ? middle - 13.5 : middle }, palette),
    row(chips, { ...inner, y: middle + 19.5, gap: 4 }),
  ];
}

function inlineFace(node: GraphNode, inner: Box, palette: Palette): Content {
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
    node.count && smallPrint(`×${node.count.text}`, palette),
    note !== '' && smallPrint(note, palette),
    ...ownChips.map((each) => chip(each, palette)),
    ...beside,
  ];
  return [
    row(line, { ...inner, y, gap: isPill ? 6 : 8, centred: isPill }),
    beneath.map((subnet, index) =>
      row([subnet], { ...inner, y: y + (index + 1) * SUBNET_PITCH - 1, gap: 0 }),
    ),
  ];
}

import { CircleX, Globe } from 'lucide';
import type { GraphNode } from '../hot/graph';
import type { Chip } from '../hot/kinds';
import { type Box, subnetCaption } from '../layout';
import { familyOf, iconOf } from './looks';
import { hueColour, mix, type Palette } from './palette';
import { chip, icon, label, type Piece, rounded, row, twoLines } from './pieces';
import { type Type, widthOf, words } from './type';
import { type Attributes, type Content, element, type Markup } from './xml';

/** What both views draw a node with. The measures are those of `ui/canvas/nodes.css`. */

const NAME: Type = { size: 13, weight: 600 };
const SUBTITLE: Type = { size: 11.5 };
const COUNT: Type = { size: 12, weight: 600 };
const BADGE = 30;

/** The title holds the whole name, where the face has to cut it short. */
export function named({ name, nature, type, subtitle }: GraphNode, ...content: Content[]): Markup {
  const title = element('title', {}, [name, type ?? subtitle].filter(Boolean).join(' · '));
  return element('g', { 'data-resource': nature === 'resource' ? name : undefined }, title, content);
}

export function paintOf(node: GraphNode, palette: Palette): Attributes {
  const hue = hueColour(palette, node);
  const paint = (stroke: string, fill: string) => ({
    stroke,
    fill: node.enabled ? fill : palette['surface-sunken'],
    'stroke-dasharray': node.nature === 'resource' && node.enabled ? undefined : '3 3',
  });
  if (node.nature === 'stub') return paint(palette.error, palette['error-soft']);
  if (node.nature === 'stand-in') return paint(hue ?? palette.wire, palette.surface);
  if (node.shape !== 'bar') return paint(palette['line-strong'], palette['surface-raised']);
  return paint(hue ?? palette.network, mix(hue ?? palette.network, 0.1, palette['surface-raised']));
}

/** A false condition takes the colours away. */
export function paletteFor({ enabled }: GraphNode, palette: Palette): Palette {
  if (enabled) return palette;
  const [ink, grey, ground] = [palette['text-soft'], palette.wire, palette['surface-sunken']];
  const families = { compute: grey, network: grey, external: grey, software: grey, neutral: grey };
  return { ...palette, ...families, text: ink, accent: ink, 'accent-soft': ground, 'surface-muted': ground };
}

export function nameLabel({ name, enabled, nature }: GraphNode, palette: Palette, type = NAME): Piece {
  return label(name, enabled ? type : { size: type.size }, nature === 'stub' ? palette.error : palette.text);
}

function badge({ role, memberRole }: GraphNode, palette: Palette): Piece {
  const shown = role === 'group' && memberRole === 'server' ? 'server' : role;
  const tone = palette[familyOf(shown)];
  return {
    width: BADGE,
    draw: (x, y) => [
      rounded({ x, y: y - BADGE / 2, width: BADGE, height: BADGE }, 8, { fill: tone, 'fill-opacity': 0.12 }),
      icon(iconOf(shown), 16, tone).draw(x + 7, y, 16),
    ],
  };
}

function countPill(count: Chip, palette: Palette): Piece {
  const text = `×${count.text}`;
  return {
    width: widthOf(text, COUNT) + 16,
    draw: (x, y, width) => [
      rounded({ x, y: y - 10.5, width, height: 21 }, 10, { fill: palette['surface-muted'] }),
      words(text, COUNT, x + width / 2, y, { fill: palette.text, 'text-anchor': 'middle' }),
    ],
  };
}

export function subnetChip(subnet: GraphNode, palette: Palette): Piece {
  const caption: Chip = { text: subnetCaption(subnet), tone: subnet.enabled ? 'plain' : 'unknown' };
  const piece = chip(caption, palette, subnet.enabled ? palette['surface-raised'] : 'none');
  return { ...piece, draw: (...place) => named(subnet, piece.draw(...place)) };
}

export function smallPrint(text: string, palette: Palette): Piece {
  return label(text, SUBTITLE, palette['text-soft']);
}

/** In the colour of its network, if it has one. */
export function roleIcon(node: GraphNode, size: number, palette: Palette): Piece {
  if (node.nature === 'stub') return icon(CircleX, size, palette.error);
  const isOutside = node.role === 'network' && node.hue === 'external';
  const hue = node.enabled ? hueColour(palette, node) : undefined;
  return icon(isOutside ? Globe : iconOf(node.role), size, hue ?? palette[familyOf(node.role)]);
}

/** A card's badge, name, subtitle and count, about the middle `y`. */
export function heading(
  node: GraphNode,
  subtitle: string,
  place: Omit<Box, 'height'>,
  palette: Palette,
): Content {
  const caption = twoLines(nameLabel(node, palette), smallPrint(subtitle, palette));
  return row([badge(node, palette), caption, node.count && countPill(node.count, palette)], {
    ...place,
    gap: 9,
  });
}

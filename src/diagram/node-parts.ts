import { CircleX, Globe } from 'lucide';
import { badgeRoleOf, type GraphNode, ownResourceName } from '../hot/graph';
import type { Chip } from '../hot/kinds';
import type { TopologyIcon } from '../hot/topology';
import { type Box, subnetCaption } from '../layout';
import { chip, type FlexItem, flexRow, icon, label, roundedRect, twoLines } from './flex';
import { hueColour, mix, type Palette } from './palette';
import { familyOf, iconOf } from './role-styles';
import { type Font, textElement, textWidth } from './text';
import { element, type Markup, type XmlAttributes, type XmlContent } from './xml';

/** The parts with which both views draw a node. The measurements match `ui/canvas/nodes.css`. */

const NAME: Font = { size: 13, weight: 600 };
const SUBTITLE: Font = { size: 11.5 };
const COUNT: Font = { size: 12, weight: 600 };
const BADGE = 30;

/** Wraps a node's drawing in a group whose tooltip has the full name, since the label may be truncated. */
export function nodeGroup(node: GraphNode, ...content: XmlContent[]): Markup {
  const { name, type, subtitle } = node;
  const title = element('title', {}, [name, type ?? subtitle].filter(Boolean).join(' · '));
  return element('g', { 'data-resource': ownResourceName(node) }, title, content);
}

export function paintOf(node: GraphNode, palette: Palette): XmlAttributes {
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

/** Returns a greyed palette for a node whose condition is false. */
export function paletteFor({ enabled }: GraphNode, palette: Palette): Palette {
  if (enabled) return palette;
  const [ink, grey, background] = [palette['text-soft'], palette.wire, palette['surface-sunken']];
  const roleColours = { compute: grey, network: grey, external: grey, software: grey, neutral: grey };
  return {
    ...palette,
    ...roleColours,
    text: ink,
    accent: ink,
    'accent-soft': background,
    'surface-muted': background,
  };
}

export function nameLabel({ name, enabled, nature }: GraphNode, palette: Palette, type = NAME): FlexItem {
  return label(name, enabled ? type : { size: type.size }, nature === 'stub' ? palette.error : palette.text);
}

export function badge(shown: TopologyIcon, palette: Palette): FlexItem {
  const tone = palette[familyOf(shown)];
  return {
    width: BADGE,
    draw: (x, y) => [
      roundedRect({ x, y: y - BADGE / 2, width: BADGE, height: BADGE }, 8, {
        fill: tone,
        'fill-opacity': 0.12,
      }),
      icon(iconOf(shown), 16, tone).draw(x + 7, y, 16),
    ],
  };
}

export function countPill(count: string, palette: Palette): FlexItem {
  const text = `×${count}`;
  return {
    width: textWidth(text, COUNT) + 16,
    draw: (x, y, width) => [
      roundedRect({ x, y: y - 10.5, width, height: 21 }, 10, { fill: palette['surface-muted'] }),
      textElement(text, COUNT, x + width / 2, y, { fill: palette.text, 'text-anchor': 'middle' }),
    ],
  };
}

export function subnetChip(subnet: GraphNode, palette: Palette, text = subnetCaption(subnet)): FlexItem {
  const caption: Chip = { text, tone: subnet.enabled ? 'plain' : 'unknown' };
  const item = chip(caption, palette, subnet.enabled ? palette['surface-raised'] : 'none');
  return { ...item, draw: (...place) => nodeGroup(subnet, item.draw(...place)) };
}

export function secondaryLabel(text: string, palette: Palette): FlexItem {
  return label(text, SUBTITLE, palette['text-soft']);
}

/** Returns a node's icon, in the colour of its network if it has one. */
export function roleIcon(node: GraphNode, size: number, palette: Palette): FlexItem {
  if (node.nature === 'stub') return icon(CircleX, size, palette.error);
  const isOutside = node.role === 'network' && node.hue === 'external';
  const hue = node.enabled ? hueColour(palette, node) : undefined;
  return icon(isOutside ? Globe : iconOf(node.role), size, hue ?? palette[familyOf(node.role)]);
}

/** Draws a card's badge, name, subtitle and count, centred vertically on `y`. */
export function heading(node: GraphNode, place: Omit<Box, 'height'>, palette: Palette): XmlContent {
  const caption = twoLines(nameLabel(node, palette), secondaryLabel(node.subtitle, palette));
  return flexRow(
    [badge(badgeRoleOf(node), palette), caption, node.count && countPill(node.count.text, palette)],
    {
      ...place,
      gap: 9,
    },
  );
}

/** Draws the Topology view as SVG. */
import type { GraphNode } from '../hot/graph';
import { type CardLink, type CardRow, cardSubtitle, iconParts, withinText } from '../hot/topology';
import { counted } from '../hot/words';
import {
  type Box,
  CARD_HEADING,
  hasRangesBeneath,
  labelMiddle,
  type PlacedCard,
  type PlacedZone,
  rowBox,
  type WireRoutes,
} from '../layout';
import { chip, type FlexItem, flexRow, icon, label, roundedRect, trailingLabel, twoLines } from './flex';
import {
  badge,
  countPill,
  nameLabel,
  nodeGroup,
  paintOf,
  paletteFor,
  roleIcon,
  secondaryLabel,
  subnetChip,
} from './node-parts';
import { hueColour, mix, type Palette } from './palette';
import { familyOf, iconOf } from './role-styles';
import type { SvgFigure } from './svg';
import type { Font } from './text';
import { drawWire } from './wires';
import { element, lines, type XmlContent } from './xml';

/** The measurements match `ui/canvas/topology/topology.css`. */
const ZONE_INSET = 16;
const CARD_INSET = 11;
const ROW_INSET = 13;
const NARROWEST_NOTE = 90;
const ROW_INDENT = 14;
const TITLE: Font = { size: 15, weight: 600 };
const ROW_NAME: Font = { size: 12.5 };
const ROW_NOTE: Font = { size: 12 };

/** Draws a zone with its cards. A router's zone is just one card, with no frame. */
export function drawZone(zone: PlacedZone, palette: Palette): XmlContent {
  const cards = zone.cards.map((card) => drawCard(card, palette));
  return zone.kind === 'router' ? cards : element('g', {}, lines([drawFrame(zone, palette), ...cards]));
}

export function drawLink(
  { id, label: text, traffic }: CardLink,
  routes: WireRoutes,
  palette: Palette,
): XmlContent {
  const caption = chip({ text, tone: 'plain' }, palette);
  const [points, middle] = [routes[id] ?? [], labelMiddle(routes, id)];
  const wire = drawWire(
    { kind: 'reference', active: true, points, hue: traffic === 'exposed' ? 'external' : undefined },
    palette,
  );
  return [wire, middle && caption.draw(middle.x - caption.width / 2, middle.y, caption.width)];
}

/** Draws a note on what the view leaves out, since a file has no selection to reveal that. */
export function footnote(
  { hiddenCount, omissions }: { readonly hiddenCount: number; readonly omissions: readonly string[] },
  picture: Box,
  palette: Palette,
): SvgFigure {
  const hidden =
    hiddenCount > 0 ? `, nor ${counted(hiddenCount, 'resource')} in closed boxes or filtered out` : '';
  const text = [`Topology view: references between cards are not drawn${hidden}.`, ...omissions.slice(0, 1)];
  const note = secondaryLabel(text.join(' '), palette);
  const box = { x: picture.x, y: picture.y + picture.height + 16, width: note.width, height: 14 };
  return { box, content: note.draw(box.x, box.y + box.height / 2, box.width) };
}

function drawFrame(zone: PlacedZone, palette: Palette): XmlContent {
  const { box, network, title, summary, ranges, collapsed } = zone;
  const hue = network && hueColour(palette, network);
  const background = palette['surface-sunken'];
  const paint = {
    fill: hue ? mix(hue, 0.08, background) : mix(palette.text, 0.03, background),
    stroke: hue ? mix(hue, 0.7, background) : palette['line-strong'],
    'stroke-width': 1.4,
    'stroke-dasharray': network && (network.nature !== 'resource' || !network.enabled) ? '4 3' : undefined,
  };
  const line = (down: number): Parameters<typeof flexRow>[1] => ({
    x: box.x + ZONE_INSET,
    y: box.y + down,
    width: box.width - 2 * ZONE_INSET,
    gap: 8,
  });
  const chips = network?.subnets.map((subnet, index) => subnetChip(subnet, palette, ranges[index])) ?? [];
  const isBeneath = hasRangesBeneath(zone);
  const heading = [
    network && roleIcon(network, 18, palette),
    label(title, TITLE, palette.text),
    ...(isBeneath ? [] : chips),
    secondaryLabel(summary, palette),
    ...partIcons(zone, palette),
  ];
  const content = [
    collapsed && roundedRect(shifted(box, 6), 16, paint),
    roundedRect(box, 16, paint),
    flexRow(heading, line(21)),
    isBeneath && chips.map((each, index) => flexRow([each], line(50 + index * 20))),
  ];
  return network ? nodeGroup(network, content) : content;
}

function drawCard(card: PlacedCard, colours: Palette): XmlContent {
  const { node, box, rows, title, count } = card;
  const palette = paletteFor(node, colours);
  const paint = paintOf({ ...node, shape: 'card' }, palette);
  const top = {
    x: box.x + CARD_INSET,
    y: box.y + CARD_HEADING / 2,
    width: box.width - 2 * CARD_INSET,
    gap: 9,
  };
  const rule = { d: `M${box.x + 0.5},${box.y + CARD_HEADING - 0.5}h${box.width - 1}`, stroke: palette.line };
  const words = twoLines(
    nameLabel({ ...node, name: title }, palette),
    secondaryLabel(cardSubtitle(card), palette),
  );
  const pill = count !== undefined && countPill(count, palette);
  const within =
    card.openWithin === undefined
      ? undefined
      : chip({ text: withinText(card.openWithin), tone: 'plain' }, palette);
  return nodeGroup(
    node,
    (pill ? [8, 4, 0] : [0]).map((depth) => roundedRect(shifted(box, depth), 10, paint)),
    flexRow([badge(card.icon, palette), words, ...partIcons(card, palette), pill], top),
    rows.length > 0 && element('path', rule),
    rows.map((each, index) => drawRow(each, rowBox(card, box, index), colours)),
    within?.draw(box.x + CARD_INSET, box.y + box.height + 4, within.width),
  );
}

function drawRow(row: CardRow, box: Box, colours: Palette): XmlContent {
  const { node, isReference, depth, hue, note } = row;
  const palette = paletteFor(node, colours);
  const indent = ROW_INSET + depth * ROW_INDENT;
  const items = [
    icon(iconOf(row.icon), 13, hueColour(palette, { hue }) ?? palette[familyOf(row.icon)]),
    nameLabel({ ...node, name: row.label }, palette, ROW_NAME),
    trailingLabel(note ?? '', ROW_NOTE, palette['text-soft'], NARROWEST_NOTE),
    ...partIcons(row, palette),
  ];
  const content = flexRow(items, {
    x: box.x + indent,
    y: box.y + box.height / 2,
    width: box.width - indent - CARD_INSET,
    gap: 6,
  });
  return isReference ? content : nodeGroup(node, content);
}

function partIcons(holder: Parameters<typeof iconParts>[0], palette: Palette): FlexItem[] {
  return iconParts(holder).map((part: GraphNode) => {
    const item = icon(iconOf(part.role), 12, palette['text-soft']);
    return { ...item, draw: (...place) => nodeGroup(part, item.draw(...place)) };
  });
}

function shifted(box: Box, by: number): Box {
  return { ...box, x: box.x + by, y: box.y + by };
}

import type { Row } from '../hot/graph';
import { counted } from '../hot/words';
import {
  type Box,
  CARD_HEADING,
  type PlacedCard,
  type PlacedZone,
  rowBox,
  type TopologyScene,
} from '../layout';
import { cardSubtitle } from './card-subtitle';
import { flexRow, label, roundedRect, trailingLabel, twoLines } from './flex';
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
import { hueColour, mix, type Palette } from './palette';
import type { SvgFigure } from './svg';
import type { Font } from './text';
import { element, lines, type XmlContent } from './xml';

/** The measurements match `ui/canvas/topology/topology.css`. */
const ZONE_INSET = 20;
const CARD_INSET = 11;
const ROW_INSET = 13;
const NARROWEST_NOTE = 56;
const ROW_INDENT = 14;
const TITLE: Font = { size: 15, weight: 600 };
const ROW_NAME: Font = { size: 12 };
const ROW_NOTE: Font = { size: 11 };

/** Draws a zone of the Topology view with its cards. A router's zone is just one card, with no frame. */
export function drawZone(zone: PlacedZone, palette: Palette): XmlContent {
  const cards = zone.cards.map((card) => drawCard(card, palette));
  return zone.sort === 'router' ? cards : element('g', {}, lines([drawFrame(zone, palette), ...cards]));
}

/** Draws a note on what the Topology view leaves out, since a file has no selection to reveal that. */
export function footnote({ concealed }: TopologyScene, picture: Box, palette: Palette): SvgFigure {
  const hidden =
    concealed > 0 ? `, nor ${counted(concealed, 'resource')} in closed boxes or filtered out` : '';
  const note = secondaryLabel(`Topology view: wires between cards are not drawn${hidden}.`, palette);
  const box = { x: picture.x, y: picture.y + picture.height + 16, width: note.width, height: 14 };
  return { box, content: note.draw(box.x, box.y + box.height / 2, box.width) };
}

function drawFrame({ box, network, title, summary, collapsed }: PlacedZone, palette: Palette): XmlContent {
  const hue = network && hueColour(palette, network);
  const background = palette['surface-sunken'];
  const paint = {
    fill: hue ? mix(hue, 0.08, background) : mix(palette.text, 0.03, background),
    stroke: hue ? mix(hue, 0.7, background) : palette['line-strong'],
    'stroke-width': 1.4,
    'stroke-dasharray': network && (network.nature !== 'resource' || !network.enabled) ? '4 3' : undefined,
  };
  const line = (down: number) => ({
    x: box.x + ZONE_INSET,
    y: box.y + down,
    width: box.width - 2 * ZONE_INSET,
    gap: 10,
  });
  const words = twoLines(label(title, TITLE, palette.text), secondaryLabel(summary, palette));
  const content = [
    collapsed && roundedRect(shifted(box, 6), 16, paint),
    roundedRect(box, 16, paint),
    flexRow([network && roleIcon(network, 20, palette), words], line(30)),
    network?.subnets.map((subnet, index) => flexRow([subnetChip(subnet, palette)], line(64 + index * 20))),
  ];
  return network ? nodeGroup(network, content) : content;
}

function drawCard(card: PlacedCard, colours: Palette): XmlContent {
  const { node, box, rows } = card;
  const palette = paletteFor(node, colours);
  const paint = paintOf({ ...node, shape: 'card' }, palette);
  const top = { x: box.x + CARD_INSET, y: box.y + CARD_HEADING / 2, width: box.width - 2 * CARD_INSET };
  const rule = { d: `M${box.x + 0.5},${box.y + CARD_HEADING - 0.5}h${box.width - 1}`, stroke: palette.line };
  return nodeGroup(
    node,
    (node.count ? [8, 4, 0] : [0]).map((depth) => roundedRect(shifted(box, depth), 10, paint)),
    heading(node, cardSubtitle(card), top, palette),
    rows.length > 0 && element('path', rule),
    rows.map((each, index) => drawRow(each, rowBox(card, box, index), colours)),
  );
}

function drawRow({ node, edge, depth, hue, note }: Row, box: Box, colours: Palette): XmlContent {
  const palette = paletteFor(node, colours);
  const tint = hueColour(palette, { hue });
  const indent = ROW_INSET + depth * ROW_INDENT;
  const items = [
    roleIcon({ ...node, hue }, 13, palette),
    nameLabel(node, palette, ROW_NAME),
    note !== undefined && trailingLabel(note, ROW_NOTE, tint ?? palette['text-soft'], NARROWEST_NOTE),
  ];
  const content = [
    tint &&
      roundedRect({ x: box.x + 0.5, y: box.y + 2, width: 4, height: box.height - 4 }, 1, { fill: tint }),
    flexRow(items, {
      x: box.x + indent,
      y: box.y + box.height / 2,
      width: box.width - indent - CARD_INSET,
      gap: 6,
    }),
  ];
  // A direct attachment's row only refers to a network. The network's own group and tooltip are on its zone.
  return edge === undefined ? nodeGroup(node, content) : content;
}

function shifted(box: Box, by: number): Box {
  return { ...box, x: box.x + by, y: box.y + by };
}

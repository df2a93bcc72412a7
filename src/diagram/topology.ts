import type { Row } from '../hot/graph';
import { counted } from '../hot/model';
import {
  type Box,
  CARD_HEADING,
  type PlacedCard,
  type PlacedZone,
  rowBox,
  type TopologyScene,
} from '../layout';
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
import { hueColour, mix, type Palette } from './palette';
import { label, rounded, row } from './pieces';
import type { Figure } from './svg';
import type { Type } from './type';
import { type Content, element, lines } from './xml';

const ZONE_INSET = 20;
const CARD_INSET = 11;
const ROW_INDENT = 14;
const TITLE: Type = { size: 15, weight: 600 };
const ROW_NAME: Type = { size: 12 };

/** A box of the Topology view with its cards, or a router's lone card. */
export function drawZone(zone: PlacedZone, palette: Palette): Content {
  const cards = zone.cards.map((card) => drawCard(card, palette));
  return zone.sort === 'router' ? cards : element('g', {}, lines([drawFrame(zone, palette), ...cards]));
}

/** On the canvas a selection shows what this view leaves out. A file can only say so. */
export function footnote({ concealed }: TopologyScene, picture: Box, palette: Palette): Figure {
  const hidden =
    concealed > 0 ? `, nor ${counted(concealed, 'resource')} in closed boxes or filtered out` : '';
  const note = smallPrint(`Topology view: wires between cards are not drawn${hidden}.`, palette);
  const box = { x: picture.x, y: picture.y + picture.height + 16, width: note.width, height: 14 };
  return { box, content: note.draw(box.x, box.y + box.height / 2, box.width) };
}

function drawFrame({ box, network, title, summary }: PlacedZone, palette: Palette): Content {
  const hue = network ? (hueColour(palette, network) ?? palette.network) : palette.neutral;
  const line = (down: number) => ({
    x: box.x + ZONE_INSET,
    y: box.y + down,
    width: box.width - 2 * ZONE_INSET,
    gap: 8,
  });
  const content = [
    rounded(box, 14, {
      fill: mix(hue, 0.07, palette['surface-sunken']),
      stroke: network ? hue : palette['line-strong'],
      'stroke-dasharray': network && (network.nature !== 'resource' || !network.enabled) ? '5 4' : undefined,
    }),
    row([network && roleIcon(network, 16, palette), label(title, TITLE, palette.text)], line(22)),
    row([smallPrint(summary, palette)], line(42)),
    network?.subnets.map((subnet, index) => row([subnetChip(subnet, palette)], line(66 + index * 20))),
  ];
  return network ? named(network, content) : content;
}

function drawCard(card: PlacedCard, colours: Palette): Content {
  const { node, box, rows } = card;
  const palette = paletteFor(node, colours);
  const top = { x: box.x + CARD_INSET, y: box.y + CARD_HEADING / 2, width: box.width - 2 * CARD_INSET };
  const rule = { d: `M${box.x},${box.y + CARD_HEADING}h${box.width}`, stroke: palette.line };
  return named(
    node,
    rounded(box, 10, paintOf({ ...node, shape: 'card' }, palette)),
    heading(node, top, palette),
    rows.length > 0 && element('path', rule),
    rows.map((each, index) => drawRow(each, rowBox(card, box, index), colours)),
  );
}

function drawRow({ node, edge, depth, hue, note }: Row, box: Box, colours: Palette): Content {
  const palette = paletteFor(node, colours);
  const indent = CARD_INSET + depth * ROW_INDENT;
  const pieces = [
    roleIcon({ ...node, hue }, 13, palette),
    nameLabel(node, palette, ROW_NAME),
    note !== undefined && smallPrint(note, palette),
  ];
  const content = row(pieces, {
    x: box.x + indent,
    y: box.y + box.height / 2,
    width: box.width - indent - CARD_INSET,
    gap: 6,
  });
  // A direct attachment only names a network, which is drawn elsewhere.
  return edge === undefined ? named(node, content) : content;
}

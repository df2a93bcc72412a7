import { type Box, boundsOf, boxOf, elbow } from '../layout';
import { drawNode } from './nodes';
import { PALETTES, type Palette, type Theme } from './palette';
import type { Picture } from './picture';
import { drawZone, footnote } from './topology';
import { TEXT_FONTS } from './type';
import { drawWire, type Wire } from './wires';
import { type Content, element, lines } from './xml';

interface SvgOptions {
  readonly title: string;
  readonly theme?: Theme;
}

/** Something drawn, and the room that it takes. */
export interface Figure {
  readonly box: Box;
  readonly content: Content;
}

const MARGIN = 30;

/** The canvas with nothing selected, as a file with no script, style sheet or outside reference. */
export function toSvg(picture: Picture, { title, theme = 'light' }: SvgOptions): string {
  const palette = PALETTES[theme];
  const figures = figuresOf(picture, palette);
  const wires = wiresOf(picture, figures);
  const corners = wires.flatMap(({ points }) => points.map((point) => ({ ...point, width: 0, height: 0 })));
  const bounds = boundsOf([...Array.from(figures.values(), ({ box }) => box), ...corners]);
  const note = picture.topology && footnote(picture.topology, bounds, palette);
  const { x, y, width, height } = withMargin(note ? boundsOf([bounds, note.box]) : bounds);

  const root = {
    xmlns: 'http://www.w3.org/2000/svg',
    width,
    height,
    viewBox: `${x} ${y} ${width} ${height}`,
    role: 'img',
    'font-family': TEXT_FONTS,
    // Hinting would round each letter's width up, and a long chip's text would outgrow it.
    'text-rendering': 'geometricPrecision',
  };
  const content = lines([
    element('title', {}, title),
    element('rect', { x, y, width, height, fill: palette['surface-sunken'] }),
    ...wires.map((wire) => drawWire(wire, palette)),
    ...Array.from(figures.values(), ({ content }) => content),
    note?.content,
  ]);
  return `${element('svg', root, content).xml}\n`;
}

/** By the ids that wires name. */
function figuresOf({ graph, positions, topology }: Picture, palette: Palette): Map<string, Figure> {
  if (topology)
    return new Map(
      topology.zones.map((zone) => [zone.id, { box: zone.box, content: drawZone(zone, palette) }]),
    );
  return new Map(
    graph.nodes.map((node) => {
      const box = boxOf(node, positions[node.id] ?? { x: 0, y: 0 });
      return [node.id, { box, content: drawNode(node, box, palette) }];
    }),
  );
}

function wiresOf({ graph, routes, topology }: Picture, figures: ReadonlyMap<string, Figure>): Wire[] {
  const edges =
    topology?.cables.map(
      (cable) => ({ ...cable, kind: 'attachment', active: cable.edge?.active ?? true }) as const,
    ) ?? graph.edges.filter(({ kind }) => kind !== 'implicit');
  return edges.flatMap((edge) => {
    const [from, to] = [figures.get(edge.from), figures.get(edge.to)];
    return from && to ? { ...edge, points: routes[edge.id] ?? elbow(from.box, to.box) } : [];
  });
}

function withMargin({ x, y, width, height }: Box): Box {
  return {
    x: Math.floor(x) - MARGIN,
    y: Math.floor(y) - MARGIN,
    width: Math.ceil(width) + 2 * MARGIN,
    height: Math.ceil(height) + 2 * MARGIN,
  };
}

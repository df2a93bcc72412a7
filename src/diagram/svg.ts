import { type Box, boundsOf, boxOf, elbow } from '../layout';
import type { Diagram } from './diagram-layout';
import { drawNode } from './nodes';
import { PALETTES, type Palette, type Theme } from './palette';
import { TEXT_FONTS } from './text';
import { drawZone, footnote } from './topology';
import { type DrawnWire, drawWire } from './wires';
import { element, lines, type XmlContent } from './xml';

interface SvgOptions {
  readonly title: string;
  readonly theme?: Theme;
}

/** The SVG of a node, zone or footnote, and the box that it covers. */
export interface SvgFigure {
  readonly box: Box;
  readonly content: XmlContent;
}

const MARGIN = 30;

/** Draws the canvas with nothing selected, as an SVG with no script, style sheet or external reference. */
export function toSvg(picture: Diagram, { title, theme = 'light' }: SvgOptions): string {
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
    // Font hinting would round each letter's width up, and a long text would then overflow its chip.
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

/** Draws every node or zone, keyed by the id with which edges refer to it. */
function figuresOf({ graph, positions, topology }: Diagram, palette: Palette): Map<string, SvgFigure> {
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

function wiresOf({ graph, routes, topology }: Diagram, figures: ReadonlyMap<string, SvgFigure>): DrawnWire[] {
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

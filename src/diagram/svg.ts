import type { GraphEdge } from '../hot/graph';
import type { WireRoutes } from '../layout';
import { type Box, boundsOf, elbow } from '../layout';
import type { Palette } from './palette';
import { TEXT_FONTS } from './text';
import { type DrawnWire, drawWire } from './wires';
import { element, lines, type XmlContent } from './xml';

/** What a view puts in an SVG. */
export interface SvgParts {
  /** By the ids with which `edges` refer to them. */
  readonly figures: ReadonlyMap<string, SvgFigure>;
  readonly edges: readonly (Omit<DrawnWire, 'points'> & Pick<GraphEdge, 'id' | 'from' | 'to'>)[];
  /** Wires that are drawn over the figures, which they run inside of. */
  readonly overlay?: XmlContent;
  /** Draws a note beneath the picture, given the picture's bounds. */
  readonly footnote?: (bounds: Box) => SvgFigure;
}

/** The SVG of a node, zone or footnote, and the box that it covers. */
export interface SvgFigure {
  readonly box: Box;
  readonly content: XmlContent;
}

const MARGIN = 30;

/** Draws the canvas with nothing selected, as an SVG with no script, style sheet or external reference. */
export function writeSvg(
  { figures, edges, overlay, footnote }: SvgParts,
  routes: WireRoutes,
  title: string,
  palette: Palette,
): string {
  const wires = edges.flatMap((edge) => {
    const [from, to] = [figures.get(edge.from), figures.get(edge.to)];
    return from && to ? { ...edge, points: routes[edge.id] ?? elbow(from.box, to.box) } : [];
  });
  const points = [...wires.map((wire) => wire.points), ...Object.values(routes)].flat();
  const corners = points.map((point) => ({ ...point, width: 0, height: 0 }));
  const bounds = boundsOf([...Array.from(figures.values(), ({ box }) => box), ...corners]);
  const note = footnote?.(bounds);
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
    overlay,
    note?.content,
  ]);
  return `${element('svg', root, content).xml}\n`;
}

function withMargin({ x, y, width, height }: Box): Box {
  return {
    x: Math.floor(x) - MARGIN,
    y: Math.floor(y) - MARGIN,
    width: Math.ceil(width) + 2 * MARGIN,
    height: Math.ceil(height) + 2 * MARGIN,
  };
}

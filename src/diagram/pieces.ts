import type { IconNode } from 'lucide';
import type { Chip } from '../hot/kinds';
import type { Box } from '../layout';
import type { Palette } from './palette';
import { fitted, type Type, widthOf, words } from './type';
import { type Attributes, type Content, element, type Markup } from './xml';

/** Something that takes its place in a row. If the row is too long, those that can shrink do. */
export interface Piece {
  readonly width: number;
  readonly shrinks?: boolean;
  /** It takes whatever room the others leave. */
  readonly grows?: boolean;
  /** `y` is the middle of the row. */
  readonly draw: (x: number, y: number, width: number) => Content;
}

interface Row {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly gap: number;
  readonly centred?: boolean;
}

const ICON_GRID = 24;
const CHIP_TYPE: Type = { size: 11, isCode: true };
const CHIP_HEIGHT = 19;
const CHIP_PADDING = 6;

export function row(
  candidates: readonly (Piece | false | undefined)[],
  { x, y, width, gap, centred }: Row,
): Content {
  const pieces = candidates.filter((piece) => !!piece);
  const room = width - gap * (pieces.length - 1);
  const widest = widestThatFits(pieces, room);
  const widthFor = (piece: Piece): number => (piece.shrinks ? Math.min(piece.width, widest) : piece.width);
  const spare = room - sum(pieces.map(widthFor));
  let left = x + (centred ? spare / 2 : 0);
  return pieces.map((piece) => {
    const given = widthFor(piece) + (piece.grows ? spare : 0);
    const drawn = piece.draw(left, y, given);
    left += given + gap;
    return drawn;
  });
}

/** The longest give way first, so that short words stay whole. */
function widestThatFits(pieces: readonly Piece[], room: number): number {
  const widths = (shrinks: boolean): number[] =>
    pieces.filter((piece) => !!piece.shrinks === shrinks).map(({ width }) => width);
  const flexible = widths(true).sort((a, b) => a - b);
  let left = room - sum(widths(false));
  for (const [index, width] of flexible.entries()) {
    const share = left / (flexible.length - index);
    if (width > share) return Math.max(0, share);
    left -= width;
  }
  return Infinity;
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function rounded(box: Box, radius: number, attributes: Attributes): Markup {
  const { x, y, width, height } = box;
  return element('rect', { x, y, width, height, rx: radius, ...attributes });
}

export function label(text: string, type: Type, fill: string): Piece {
  return {
    width: widthOf(text, type),
    shrinks: true,
    draw: (x, y, width) => words(fitted(text, type, width), type, x, y, { fill }),
  };
}

/** Words at the right end of a row, in the room that is left. */
export function remainder(text: string, type: Type, fill: string, least: number): Piece {
  return {
    width: Math.min(least, widthOf(text, type)),
    grows: true,
    draw: (x, y, width) =>
      words(fitted(text, type, width), type, x + width, y, { fill, 'text-anchor': 'end' }),
  };
}

export function twoLines(upper: Piece, lower: Piece): Piece {
  return {
    width: 0,
    grows: true,
    draw: (x, y, width) => [upper.draw(x, y - 7.5, width), lower.draw(x, y + 8.5, width)],
  };
}

export function icon(parts: IconNode, size: number, stroke: string): Piece {
  const pen = {
    fill: 'none',
    stroke,
    'stroke-width': 1.75,
    'stroke-linecap': 'round',
    'stroke-linejoin': 'round',
  };
  const draw = (x: number, y: number): Markup => {
    const transform = `translate(${x.toFixed(1)} ${(y - size / 2).toFixed(1)}) scale(${(size / ICON_GRID).toFixed(3)})`;
    return element('g', { transform, ...pen }, ...parts.map(([tag, attributes]) => element(tag, attributes)));
  };
  return { width: size, draw };
}

/** `ground` overrides the colour that its tone gives it. */
export function chip({ text, tone }: Chip, palette: Palette, ground?: string): Piece {
  const fill = ground ?? palette[tone === 'parameter' ? 'accent-soft' : 'surface-muted'];
  const ink = {
    fill: palette[tone === 'parameter' ? 'accent' : tone === 'unknown' ? 'text-soft' : 'text'],
    'font-style': tone === 'unknown' ? 'italic' : undefined,
  };
  return {
    width: widthOf(text, CHIP_TYPE) + 2 * CHIP_PADDING,
    shrinks: true,
    draw: (x, y, width) => [
      rounded({ x, y: y - CHIP_HEIGHT / 2, width, height: CHIP_HEIGHT }, 5, { fill }),
      words(fitted(text, CHIP_TYPE, width - 2 * CHIP_PADDING), CHIP_TYPE, x + CHIP_PADDING, y, ink),
    ],
  };
}

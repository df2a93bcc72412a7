import type { IconNode } from 'lucide';
import type { Chip } from '../hot/kinds';
import type { Box } from '../layout';
import type { Palette } from './palette';
import { type Font, textElement, textWidth, truncated } from './text';
import { element, type Markup, type XmlAttributes, type XmlContent } from './xml';

/** An item in a row that works like a CSS flexbox. If the row is too long, items with `shrinks` give way. */
export interface FlexItem {
  readonly width: number;
  readonly shrinks?: boolean;
  /** Whether the item takes the space that the others leave. */
  readonly grows?: boolean;
  /** `y` is the vertical centre of the row. */
  readonly draw: (x: number, y: number, width: number) => XmlContent;
}

interface FlexRowOptions {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly gap: number;
  readonly centred?: boolean;
}

const ICON_GRID = 24;
const CHIP_FONT: Font = { size: 11, isCode: true };
const CHIP_HEIGHT = 19;
const CHIP_PADDING = 6;

export function flexRow(
  candidates: readonly (FlexItem | false | undefined)[],
  { x, y, width, gap, centred }: FlexRowOptions,
): XmlContent {
  const items = candidates.filter((item) => !!item);
  const available = width - gap * (items.length - 1);
  const widest = widestThatFits(items, available);
  const widthFor = (item: FlexItem): number => (item.shrinks ? Math.min(item.width, widest) : item.width);
  const spare = available - sum(items.map(widthFor));
  let left = x + (centred ? spare / 2 : 0);
  return items.map((item) => {
    const given = widthFor(item) + (item.grows ? spare : 0);
    const drawn = item.draw(left, y, given);
    left += given + gap;
    return drawn;
  });
}

/** Returns the width to which shrinkable items are cut. The longest shrink first, so short ones survive. */
function widestThatFits(items: readonly FlexItem[], available: number): number {
  const widths = (shrinks: boolean): number[] =>
    items.filter((item) => !!item.shrinks === shrinks).map(({ width }) => width);
  const flexible = widths(true).sort((a, b) => a - b);
  let left = available - sum(widths(false));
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

export function roundedRect(box: Box, radius: number, attributes: XmlAttributes): Markup {
  const { x, y, width, height } = box;
  return element('rect', { x, y, width, height, rx: radius, ...attributes });
}

export function label(text: string, font: Font, fill: string): FlexItem {
  return {
    width: textWidth(text, font),
    shrinks: true,
    draw: (x, y, width) => textElement(truncated(text, font, width), font, x, y, { fill }),
  };
}

/** Returns right-aligned text that fills the space left in a row. */
export function trailingLabel(text: string, font: Font, fill: string, minWidth: number): FlexItem {
  return {
    width: Math.min(minWidth, textWidth(text, font)),
    grows: true,
    draw: (x, y, width) =>
      textElement(truncated(text, font, width), font, x + width, y, { fill, 'text-anchor': 'end' }),
  };
}

export function twoLines(upper: FlexItem, lower: FlexItem): FlexItem {
  return {
    width: 0,
    grows: true,
    draw: (x, y, width) => [upper.draw(x, y - 7.5, width), lower.draw(x, y + 8.5, width)],
  };
}

export function icon(parts: IconNode, size: number, stroke: string): FlexItem {
  const strokeStyle = {
    fill: 'none',
    stroke,
    'stroke-width': 1.75,
    'stroke-linecap': 'round',
    'stroke-linejoin': 'round',
  };
  const draw = (x: number, y: number): Markup => {
    const transform = `translate(${x.toFixed(1)} ${(y - size / 2).toFixed(1)}) scale(${(size / ICON_GRID).toFixed(3)})`;
    return element(
      'g',
      { transform, ...strokeStyle },
      ...parts.map(([tag, attributes]) => element(tag, attributes)),
    );
  };
  return { width: size, draw };
}

/** `background` overrides the colour that the chip's tone would give it. */
export function chip({ text, tone }: Chip, palette: Palette, background?: string): FlexItem {
  const fill = background ?? palette[tone === 'parameter' ? 'accent-soft' : 'surface-muted'];
  const textStyle = {
    fill: palette[tone === 'parameter' ? 'accent' : tone === 'unknown' ? 'text-soft' : 'text'],
    'font-style': tone === 'unknown' ? 'italic' : undefined,
  };
  return {
    width: textWidth(text, CHIP_FONT) + 2 * CHIP_PADDING,
    shrinks: true,
    draw: (x, y, width) => [
      roundedRect({ x, y: y - CHIP_HEIGHT / 2, width, height: CHIP_HEIGHT }, 5, { fill }),
      textElement(
        truncated(text, CHIP_FONT, width - 2 * CHIP_PADDING),
        CHIP_FONT,
        x + CHIP_PADDING,
        y,
        textStyle,
      ),
    ],
  };
}

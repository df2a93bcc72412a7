import { element, type Markup, type XmlAttributes } from './xml';

export const TEXT_FONTS = 'Inter, "Helvetica Neue", Arial, "Liberation Sans", sans-serif';
const CODE_FONTS = '"JetBrains Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace';

export interface Font {
  readonly size: number;
  readonly weight?: number | undefined;
  readonly isCode?: boolean;
}

/** Approximate character widths of the Inter font, in ems. The first pattern that matches applies. */
const ADVANCES: readonly (readonly [RegExp, number])[] = [
  [/[ijlI.,:;'|! ]/, 0.27],
  [/[frt()[\]/\\]/, 0.37],
  [/[_1"-]/, 0.45],
  [/[mwMW@%…]/, 0.88],
  [/\p{Lu}/u, 0.69],
];
const USUAL_ADVANCE = 0.585;
const CODE_ADVANCE = 0.603;
const BOLD_STRETCH = 1.03;
const FULL_WIDTH = /[\u2400-\u2426\u2e80-\ud7ff\uff00-\uff60\p{Cc}\p{Emoji_Presentation}]/u;
/** Matches the texts for which the estimated width is accurate. */
const LATIN = /^[ -~\xa0-\u017f…]{2,}$/;
/** The distance in ems from a line's middle to its baseline. Some viewers lack `dominant-baseline`. */
const BASELINE = 0.36;

/** Estimates the width of a text, since the command has no fonts to measure with. */
export function textWidth(text: string, { size, weight, isCode }: Font): number {
  let ems = 0;
  for (const character of text) {
    if (FULL_WIDTH.test(character)) ems += 1.1;
    else if (isCode) ems += CODE_ADVANCE;
    else ems += ADVANCES.find(([pattern]) => pattern.test(character))?.[1] ?? USUAL_ADVANCE;
  }
  return ems * size * (weight ? BOLD_STRETCH : 1);
}

/** Shortens a text with an ellipsis if it is wider than `maxWidth`. */
export function truncated(text: string, font: Font, maxWidth: number): string {
  if (textWidth(text, font) <= maxWidth + 0.5) return text;
  let left = maxWidth - textWidth('…', font);
  let kept = '';
  for (const character of text) {
    left -= textWidth(character, font);
    if (left < 0) break;
    kept += character;
  }
  return `${kept}…`;
}

/** Draws a line of text that starts at `x` and is centred vertically on `y`. */
export function textElement(
  text: string,
  font: Font,
  x: number,
  y: number,
  attributes: XmlAttributes,
): Markup {
  const fontAttributes = {
    'font-size': font.size,
    'font-weight': font.weight,
    'font-family': font.isCode ? CODE_FONTS : undefined,
  };
  // The length is fixed so that a wider fallback font, such as DejaVu Sans, cannot run into the next item.
  const length = !font.isCode &&
    LATIN.test(text) && { textLength: textWidth(text, font), lengthAdjust: 'spacingAndGlyphs' };
  return element(
    'text',
    { x, y: y + font.size * BASELINE, ...fontAttributes, ...length, ...attributes },
    text,
  );
}

import { type Attributes, element, type Markup } from './xml';

export const TEXT_FONTS = 'Inter, "Helvetica Neue", Arial, "Liberation Sans", sans-serif';
const CODE_FONTS = '"JetBrains Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace';

export interface Type {
  readonly size: number;
  readonly weight?: number | undefined;
  readonly isCode?: boolean;
}

/** Inter's advances in ems, roughly, for the first class that a character is in. */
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
/** The text for which the estimate is close. */
const LATIN = /^[ -~\xa0-\u017f…]{2,}$/;
/** From the middle of a line to its baseline. Not every viewer knows `dominant-baseline`. */
const BASELINE = 0.36;

/** An estimate, since the command has no fonts to measure with. */
export function widthOf(text: string, { size, weight, isCode }: Type): number {
  let ems = 0;
  for (const character of text) {
    if (FULL_WIDTH.test(character)) ems += 1.1;
    else if (isCode) ems += CODE_ADVANCE;
    else ems += ADVANCES.find(([pattern]) => pattern.test(character))?.[1] ?? USUAL_ADVANCE;
  }
  return ems * size * (weight ? BOLD_STRETCH : 1);
}

/** Cut short with an ellipsis, if it has to be. */
export function fitted(text: string, type: Type, room: number): string {
  if (widthOf(text, type) <= room + 0.5) return text;
  let left = room - widthOf('…', type);
  let kept = '';
  for (const character of text) {
    left -= widthOf(character, type);
    if (left < 0) break;
    kept += character;
  }
  return `${kept}…`;
}

/** A line of text that starts at `x`, with its middle at `y`. */
export function words(text: string, type: Type, x: number, y: number, attributes: Attributes): Markup {
  const font = {
    'font-size': type.size,
    'font-weight': type.weight,
    'font-family': type.isCode ? CODE_FONTS : undefined,
  };
  // Or a reader's wider font, such as DejaVu Sans, would run into what comes next.
  const length = !type.isCode &&
    LATIN.test(text) && { textLength: widthOf(text, type), lengthAdjust: 'spacingAndGlyphs' };
  return element('text', { x, y: y + type.size * BASELINE, ...font, ...length, ...attributes }, text);
}

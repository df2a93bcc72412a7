import { type CSSProperties, Fragment, type ReactNode } from 'react';
import type { GraphNode } from '../../hot/graph';
import type { Size } from '../../layout';

const SIZES = [22, 20, 18, 16];
const LARGEST = 64;
const SMALLEST = 14;
/** The average width of a character, rounded up, as a share of the font size. */
const CHARACTER = 0.58;
/** The same for a name in bold, which is often half digits. */
const BOLD_CHARACTER = 0.62;
const LINE = 1.1;

type FarSize = CSSProperties & { '--far-size': string };

/** A name that may wrap between its words, though it has no spaces. */
export function breakable(name: string): ReactNode {
  return wordsOf(name).map((word, index) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: a word may come twice, and none has state.
    <Fragment key={index}>
      {index > 0 && <wbr />}
      {word}
    </Fragment>
  ));
}

/** The largest type in which a card's name fits two lines, for when the view is zoomed far out. */
export function farSize({ name, count }: GraphNode, cardWidth: number): FarSize {
  const room = cardWidth - (count ? 124 : 64);
  const fits = (size: number): boolean =>
    lineCount(wordsOf(name), Math.floor(room / (size * CHARACTER))) <= 2;
  return { '--far-size': `${SIZES.find(fits) ?? SMALLEST}px` };
}

/** The largest type in which a name fits a box, on any number of lines. */
export function sizeToFill(name: string, { width, height }: Size): FarSize {
  const words = wordsOf(name);
  let size = LARGEST;
  while (
    size > SMALLEST &&
    lineCount(words, Math.floor(width / (size * BOLD_CHARACTER))) * size * LINE > height
  )
    size -= 2;
  return { '--far-size': `${size}px` };
}

function wordsOf(name: string): string[] {
  return name.split(/(?<=[_ .-])|(?<=[a-z])(?=[A-Z])/);
}

function lineCount(words: readonly string[], columns: number): number {
  let [lines, used] = [1, 0];
  for (const { length } of words) {
    if (length > columns) return Infinity;
    [lines, used] = used + length > columns ? [lines + 1, length] : [lines, used + length];
  }
  return lines;
}

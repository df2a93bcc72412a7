import { LIMITS, OVER_FILE_LIMIT } from '../limits';
import { formatNumber } from '../words';
import { commonPrefixLength, commonSuffixLength } from './common-ends';
import { ParseLimitError } from './fault';
import type { Document } from './nodes';
import { INTEGER } from './scalars';

/** Only nesting deeper than this counts towards `LIMITS.levelsInAll`. */
export const ORDINARY_DEPTH = 20;

/** Each lexeme costs the parser memory, and a usual entry has a few. */
export const MAX_LEXEMES = 8 * LIMITS.entries;

export const TOO_DEEP = `This is nested past the limit of ${LIMITS.depth} levels.`;
export const TOO_MUCH_DEPTH = `Deeply nested values together pass the limit of ${formatNumber(LIMITS.levelsInAll)} levels here.`;
export const TOO_MANY = `This file goes past the limit of ${formatNumber(LIMITS.entries)} lines and items here.`;
export const TOO_MANY_STRAYS = `This is not YAML: its stray marks pass the limit of ${formatNumber(LIMITS.strayMarks)} here.`;

/**
 * Refuses a text that is too large, before any memory is spent on it. It goes by characters alone, so that
 * the answer is the same whether all of the text is then parsed or only a part. Returns the text's `marks`.
 */
export function checkSize(text: string, earlier?: Document, written?: number): number {
  if (text.length > LIMITS.fileBytes) throw new ParseLimitError(`This is ${OVER_FILE_LIMIT}.`, 0);
  if (text.length <= LIMITS.entries) return text.length;
  const marks = marksSince(earlier, text, written) ?? roughMarks(text);
  if (marks <= LIMITS.entries) return marks;
  const opener = /\r\n?|\n|[,[{](?!\r?\n)|- (?=- )/g;
  for (let count = 0; opener.test(text); count++)
    if (count >= LIMITS.entries) throw new ParseLimitError(TOO_MANY, opener.lastIndex - 1);
  return text.length;
}

/**
 * An upper bound on the marks, from those of the earlier text and the new characters. Undefined if it is past the
 * limit.
 */
function marksSince(earlier: Document | undefined, text: string, written?: number): number | undefined {
  if (earlier?.marks === undefined) return undefined;
  const marks = earlier.marks + (written ?? lengthOfChange(earlier.text, text));
  return marks <= LIMITS.entries ? marks : undefined;
}

function lengthOfChange(before: string, after: string): number {
  const head = commonPrefixLength(before, after);
  return after.length - head - commonSuffixLength(before, after, head);
}

const MARKS_AT_ONCE = 1000;
const MANY_MARKS = new RegExp(`(?:[^\\r\\n,[{-]*[\\r\\n,[{-]){${MARKS_AT_ONCE}}`, 'y');

/** Counts the characters that may open an entry, rounded up. The count stops once it is past the limit. */
function roughMarks(text: string): number {
  let most = MARKS_AT_ONCE;
  MANY_MARKS.lastIndex = 0;
  while (most <= LIMITS.entries && MANY_MARKS.test(text)) most += MARKS_AT_ONCE;
  return most;
}

export function checkDigits(scalar: string, start: number, end: number): void {
  if (scalar.length <= LIMITS.digits || !INTEGER.test(scalar)) return;
  const message = `This number is past the limit of ${formatNumber(LIMITS.digits)} digits. Put it in quotes.`;
  throw new ParseLimitError(message, start, end);
}

import { LIMITS, OVER_FILE_LIMIT } from '../limits';
import { inFigures } from '../words';
import { PastLimit } from './fault';
import { INTEGER } from './scalars';

/** Only the levels beyond these count towards the limit for all of them. */
export const ORDINARY_DEPTH = 20;

/** Each takes the parser memory, and a usual entry has a few. */
export const MAX_LEXEMES = 8 * LIMITS.entries;

export const TOO_DEEP = `This is nested past the limit of ${LIMITS.depth} levels.`;
export const TOO_MUCH_DEPTH = `Deeply nested values together pass the limit of ${inFigures(LIMITS.levelsInAll)} levels here.`;
export const TOO_MANY = `This file goes past the limit of ${inFigures(LIMITS.entries)} lines and items here.`;
export const TOO_MANY_STRAYS = `This is not YAML: its stray marks pass the limit of ${inFigures(LIMITS.strayMarks)} here.`;

/**
 * Refuses a text that is too large, before any memory is spent on it. It goes by characters alone, so that
 * the answer is the same whether all of the text is then parsed or only a part.
 */
export function checkSize(text: string): void {
  if (text.length > LIMITS.fileBytes) throw new PastLimit(`This is ${OVER_FILE_LIMIT}.`, 0);
  if (text.length <= LIMITS.entries || hasFewMarks(text)) return;
  const opener = /\r\n?|\n|[,[{](?!\r?\n)|- (?=- )/g;
  for (let count = 0; opener.test(text); count++)
    if (count >= LIMITS.entries) throw new PastLimit(TOO_MANY, opener.lastIndex - 1);
}

const MARKS_AT_ONCE = 1000;
const MANY_MARKS = new RegExp(`(?:[^\\r\\n,[{-]*[\\r\\n,[{-]){${MARKS_AT_ONCE}}`, 'y');

/** A rough count of all that may open an entry, which is quick enough for each key. */
function hasFewMarks(text: string): boolean {
  let most = MARKS_AT_ONCE;
  MANY_MARKS.lastIndex = 0;
  while (most <= LIMITS.entries && MANY_MARKS.test(text)) most += MARKS_AT_ONCE;
  return most <= LIMITS.entries;
}

export function checkDigits(scalar: string, start: number, end: number): void {
  if (scalar.length <= LIMITS.digits || !INTEGER.test(scalar)) return;
  const message = `This number is past the limit of ${inFigures(LIMITS.digits)} digits. Put it in quotes.`;
  throw new PastLimit(message, start, end);
}

import type { Scalar } from './data';
import type { Habits } from './habits';
import type { ScalarStyle } from './nodes';
import { readPlain, scalarText } from './scalars';

/** Characters that can only be written as an escape in double quotes. */
const NEEDS_ESCAPE =
  /[^\t\n\x20-\x7e\xa0-\u2027\u202a-\ud7ff\ue000-\ufefe\uff00-\ufffd\u{10000}-\u{10ffff}]/u;

export interface ScalarContext {
  readonly habits: Habits;
  readonly inFlow: boolean;
  /** The style of the scalar being replaced, which is kept if it can be. */
  readonly was?: ScalarStyle | undefined;
}

/** One line of YAML that Heat reads back as exactly this scalar. */
export function writeScalar(value: Scalar, { habits, inFlow, was }: ScalarContext): string {
  if (typeof value !== 'string') return scalarText(value);
  if (habits.json || was === 'double' || /[\t\n]/.test(value) || NEEDS_ESCAPE.test(value))
    return doubleQuoted(value);
  if (was !== 'single' && canBePlain(value, inFlow)) return value;
  const single = was === 'single' || (habits.quote === 'single' && !value.includes("'"));
  return single ? `'${value.replaceAll("'", "''")}'` : doubleQuoted(value);
}

/** Whether a text can be a block scalar without escapes. */
export function canBeBlock(value: string): boolean {
  return value.includes('\n') && /^[\n ]*\S/.test(value) && !NEEDS_ESCAPE.test(value);
}

function canBePlain(value: string, inFlow: boolean): boolean {
  if (readPlain(value) !== value) return false;
  if (/^(?:[\s,[\]{}#&*!|>'"%@`]|[-?:](?:\s|$)|---|\.\.\.)|:(?:\s|$)|\s#|\s$/.test(value)) return false;
  return !(inFlow && /[,[\]{}?]|^:/.test(value));
}

function doubleQuoted(value: string): string {
  const unicodeEscape = (character: string): string =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value).replace(new RegExp(NEEDS_ESCAPE, 'gu'), unicodeEscape);
}

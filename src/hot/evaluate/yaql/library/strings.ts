/** Functions on text. Positions and lengths count code points, as Python's do. */
import { SPACES } from '../../pattern';
import { fail, unsupported } from '../errors';
import { inspected, mutableList, tuple } from '../objects';
import { EMPTY_TEXT_BYTES } from '../quotas';
import {
  ANY,
  BOOLEAN,
  DICT,
  func,
  funcOrMethod,
  INDEX,
  method,
  type Overload,
  operator,
  optional,
  rest,
  TEXT,
  TEXT_OR_NULL,
} from '../signatures';
import { spendOnText } from '../work';
import { checkRepetition } from './collections';
import { textOf } from './formatting';

const IS_SPACE = new RegExp(`[${SPACES}]`, 'u');
const WORD = new RegExp(`[^${SPACES}]+`, 'gu');

/** Letters outside basic Latin, Greek and Cyrillic change case differently in different versions of Unicode. */
const RARE_LETTER = /(?![ -\u017f\u0386-\u03ce\u0400-\u045f])\p{Cased}/u;

function withCommonLetters(text: string): string {
  return RARE_LETTER.test(text) ? unsupported('the other case of a rare letter') : text;
}

function trimmed(text: string, chars: string | null, side: 'left' | 'right' | 'both'): string {
  const characters = [...text];
  const unwanted = new Set(chars);
  const isKept = (character: string): boolean =>
    !(chars === null ? IS_SPACE.test(character) : unwanted.has(character));
  const first = characters.findIndex(isKept);
  if (first < 0) return '';
  const end = side === 'left' ? undefined : characters.findLastIndex(isKept) + 1;
  return characters.slice(side === 'right' ? 0 : first, end).join('');
}

/** Without a separator, runs of white space divide the text. A negative limit is none. */
function split(text: string, separator: string | null, limit: number): string[] {
  if (separator === '') fail('the separator is empty');
  if (separator !== null) {
    const parts = text.split(separator);
    return limit < 0 || limit >= parts.length
      ? parts
      : [...parts.slice(0, limit), parts.slice(limit).join(separator)];
  }
  const matches = [...text.matchAll(WORD)];
  const words = matches.map(([word]) => word);
  const remainder = matches[limit];
  return remainder ? [...words.slice(0, limit), text.slice(remainder.index)] : words;
}

function reversed(text: string): string {
  return [...text].reverse().join('');
}

function replaced(text: string, old: string, replacement: string, count: number): string {
  spendOnText(text.length);
  // Empty text is found before and after every character.
  const parts = old === '' ? ['', ...text, ''] : text.split(old);
  const times = count < 0 ? parts.length - 1 : Math.min(count, parts.length - 1);
  spendOnText(times * replacement.length);
  const head = parts.slice(0, times + 1).join(replacement);
  return [head, ...parts.slice(times + 1)].join(old);
}

/** Python's `find` and `rfind`, whose bounds count from the end if they are negative. */
function find(
  search: 'indexOf' | 'lastIndexOf',
  text: string,
  sought: string,
  start: number,
  end?: number,
): bigint {
  const characters = [...text];
  const { length } = characters;
  const [from = 0, to = 0] = [start, Math.min(end ?? length, length)].map((bound) =>
    bound < 0 ? Math.max(0, bound + length) : bound,
  );
  const part = characters.slice(from, to).join('');
  // At worst, a search compares much of what it seeks at every position.
  spendOnText((part.length * sought.length) / 32);
  const found = from > to ? -1 : part[search](sought);
  return BigInt(found < 0 ? -1 : from + [...part.slice(0, found)].length);
}

function finders(search: 'indexOf' | 'lastIndexOf'): Overload[] {
  return [
    method(search, { string: TEXT, sub: TEXT, start: optional(INDEX, 0) }, ({ string, sub, start }) =>
      find(search, string, sub, start),
    ),
    method(
      search,
      { string: TEXT, sub: TEXT, start: INDEX, length: INDEX },
      ({ string, sub, start, length }) => {
        const from = start < 0 ? start + [...string].length : start;
        return find(search, string, sub, from, length < 0 ? undefined : from + length);
      },
    ),
  ];
}

function repeated(text: string, times: number): string {
  checkRepetition(text, times, EMPTY_TEXT_BYTES);
  return text.repeat(Math.max(times, 0));
}

const CHARS = optional(TEXT_OR_NULL, null);
const TRIMMING = { string: TEXT, chars: CHARS };
const SPLITTING = { string: TEXT, separator: optional(TEXT_OR_NULL, null), maxSplits: optional(INDEX, -1) };
const COUNT = optional(INDEX, -1);

export const STRINGS: readonly Overload[] = [
  operator('in', { left: TEXT, right: TEXT }, ({ left, right }) => right.includes(left)),
  operator('*', { left: TEXT, right: INDEX }, ({ left, right }) => repeated(left, right)),
  operator('*', { left: INDEX, right: TEXT }, ({ left, right }) => repeated(right, left)),
  func('concat', { parts: rest(TEXT) }, ({ parts }) => parts.join('')),
  func('isString', { arg: ANY }, ({ arg }) => typeof inspected(arg) === 'string'),
  funcOrMethod('len', { string: TEXT }, ({ string }) => BigInt([...string].length)),
  method('toUpper', { string: TEXT }, ({ string }) => withCommonLetters(string).toUpperCase()),
  method('toLower', { string: TEXT }, ({ string }) => withCommonLetters(string).toLowerCase()),
  method('toCharArray', { string: TEXT }, ({ string }) => tuple(string)),
  method('split', SPLITTING, ({ string, separator, maxSplits }) =>
    mutableList(split(string, separator, maxSplits)),
  ),
  method('rightSplit', SPLITTING, ({ string, separator, maxSplits }) =>
    mutableList(
      split(reversed(string), separator && reversed(separator), maxSplits)
        .map(reversed)
        .reverse(),
    ),
  ),
  method('trim', TRIMMING, ({ string, chars }) => trimmed(string, chars, 'both')),
  method('trimLeft', TRIMMING, ({ string, chars }) => trimmed(string, chars, 'left')),
  method('trimRight', TRIMMING, ({ string, chars }) => trimmed(string, chars, 'right')),
  funcOrMethod(
    'norm',
    { string: TEXT_OR_NULL, chars: CHARS },
    ({ string, chars }) => trimmed(string ?? '', chars, 'both') || null,
  ),
  funcOrMethod(
    'isEmpty',
    { string: TEXT_OR_NULL, trim: optional(BOOLEAN, true), chars: CHARS },
    ({ string, trim, chars }) => !(trim ? trimmed(string ?? '', chars, 'both') : string),
  ),
  method('replace', { string: TEXT, old: TEXT, new: TEXT, count: COUNT }, (args) =>
    replaced(args.string, args.old, args.new, args.count),
  ),
  method('replace', { string: TEXT, replacements: DICT, count: COUNT }, ({ string, replacements, count }) =>
    replacements.orderedEntries.reduce(
      (text, [old, value]) => replaced(text, textOf(old), textOf(value), count),
      string,
    ),
  ),
  method(
    'substring',
    { string: TEXT, start: INDEX, length: optional(INDEX, -1) },
    ({ string, start, length }) => {
      const characters = [...string];
      const from = start < 0 ? start + characters.length : start;
      return characters.slice(from, from + (length < 0 ? characters.length : length)).join('');
    },
  ),
  ...finders('indexOf'),
  ...finders('lastIndexOf'),
  method('startsWith', { string: TEXT, prefixes: rest(TEXT) }, ({ string, prefixes }) =>
    prefixes.some((prefix) => string.startsWith(prefix)),
  ),
  method('endsWith', { string: TEXT, suffixes: rest(TEXT) }, ({ string, suffixes }) =>
    suffixes.some((suffix) => string.endsWith(suffix)),
  ),
];

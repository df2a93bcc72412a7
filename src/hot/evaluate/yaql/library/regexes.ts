/** Python's regular expressions, run by the matcher that also checks `allowed_pattern`. */
import { CONTROLS, compilePattern, type MatchSpan, patternFault } from '../../pattern';
import { fail, unsupported } from '../errors';
import {
  Dict,
  describeType,
  inspected,
  mutableList,
  Regex,
  stream,
  Variables,
  type YaqlValue,
} from '../objects';
import {
  ANY,
  BODY,
  BOOLEAN,
  func,
  INDEX,
  method,
  type Overload,
  operator,
  optional,
  type Parameters,
  REGEX,
  TEXT,
  type ValueParameter,
} from '../signatures';
import { spend, spendOnText } from '../work';

/** A step of the matcher is much quicker than one of an expression. */
const MATCHER_STEP = 1 / 4;
const STEPS_TO_COMPILE_CHARACTER = 4;
const MAX_GROUPS = 100;

interface Group {
  /** Null, with -1 for both ends, if the group took no part in the match. */
  readonly value: string | null;
  readonly start: number;
  readonly end: number;
}

/** The whole match, and then each group. */
type Match = readonly [Group, ...Group[]];
type Body = (variables: Variables) => YaqlValue;

function compiled(source: string, flags = ''): Regex {
  spend(source.length * STEPS_TO_COMPILE_CHARACTER);
  // Python's compiler has limits of its own on nesting and on the count of a repeat.
  if (source.split('(').length > MAX_GROUPS || /\{[\d,]{10}/.test(source))
    unsupported('a regex as large as this');
  if (patternFault(source) !== undefined) fail('the regex is not one that Python can read');
  const pattern = compilePattern(source, flags) ?? unsupported('a regex with such features');
  return new Regex(pattern);
}

function* matchesIn({ pattern }: Regex, text: string): Generator<Match, undefined> {
  if (pattern.ignoresCase && /\P{ASCII}/u.test(text + pattern.source))
    unsupported('a regex that ignores the case of letters outside ASCII');
  const characters = [...text];
  const groupAt = (span: MatchSpan | undefined): Group => {
    const [start, end] = span ?? [-1, -1];
    spendOnText(end - start + 32);
    return { value: span ? characters.slice(start, end).join('') : null, start, end };
  };
  for (const [whole, ...groups] of pattern.matchesIn(characters, (steps) => spend(steps * MATCHER_STEP)))
    yield [groupAt(whole), ...groups.map(groupAt)];
}

function isFound(regex: Regex, text: string): boolean {
  return !matchesIn(regex, text).next().done;
}

/** In a selector, `$` is the whole match and `$2` the first group, each as a map of its value, start and end. */
function selected(regex: Regex, match: Match, selector: Body | undefined, outer: Variables): YaqlValue {
  if (!selector) return match[0].value;
  if (regex.pattern.groupNames.size > 0) unsupported('a selector for a regex with named groups');
  const records = match.map(
    ({ value, start, end }) =>
      new Dict(
        [
          ['value', value],
          ['start', BigInt(start)],
          ['end', BigInt(end)],
        ],
        { isMutable: true },
      ),
  );
  return selector(new Variables(outer, records));
}

/** The text between the first matches, with what `between` gives for each match. A limit of zero is none. */
function interleaved(
  regex: Regex,
  text: string,
  limit: number,
  between: (match: Match) => (string | null)[],
): (string | null)[] {
  const characters = [...text];
  const parts: (string | null)[] = [];
  const matches = matchesIn(regex, text);
  let position = 0;
  for (let count = 0; limit === 0 || count < limit; count++) {
    const match = matches.next().value;
    if (!match) break;
    parts.push(characters.slice(position, match[0].start).join(''), ...between(match));
    position = match[0].end;
  }
  return [...parts, characters.slice(position).join('')];
}

function substituted(
  regex: Regex,
  text: string,
  limit: number,
  replacementFor: (match: Match) => string | null,
): string {
  return interleaved(regex, text, limit, (match) => {
    const replacement = replacementFor(match);
    spendOnText(replacement?.length ?? 0);
    return [replacement];
  }).join('');
}

const REPLACEMENT_PART = /\\(?:(?<number>[1-9])(?!\d)|g<(?<name>\w+)>|(?<escaped>.?))|[^\\]+/gs;

/** Reads a replacement into its literal text and the numbers of the groups that it refers to. */
function replacementParts({ pattern }: Regex, replacement: string): (string | number)[] {
  return Array.from(
    replacement.matchAll(REPLACEMENT_PART),
    ({ 0: written, groups: { number, name, escaped } = {} }) => {
      const reference = number ?? name;
      if (reference !== undefined) {
        const group =
          pattern.groupNames.get(reference) ?? (/^\d+$/.test(reference) ? Number(reference) : undefined);
        if (group === undefined) unsupported('a replacement that names no group of the regex');
        return group > pattern.groupCount
          ? fail('the replacement refers to a group that the regex lacks')
          : group;
      }
      if (escaped === undefined) return written;
      if (escaped === '\\') return escaped;
      if (/[\dg]/.test(escaped)) unsupported('such an escape in a replacement');
      return (
        CONTROLS[escaped] ?? (/^[a-z]?$/i.test(escaped) ? fail('the replacement has a bad escape') : written)
      );
    },
  );
}

/** These take the regex and the text in either order. */
function eitherOrder<Args>(
  name: string,
  others: Parameters<Args>,
  run: (regex: Regex, text: string, args: Args, variables: Variables) => YaqlValue,
): Overload[] {
  type All = Args & { regexp: Regex; string: string };
  return [
    { regexp: REGEX, string: TEXT },
    { string: TEXT, regexp: REGEX },
  ].map((leading) =>
    method<All>(name, { ...leading, ...others } as Parameters<All>, (args, variables) =>
      run(args.regexp, args.string, args, variables),
    ),
  );
}

/** Text that is taken as a regex. */
const PATTERN: ValueParameter<Regex> = {
  accepts: (value) => typeof value === 'string',
  convert: (value) => compiled(String(value)),
};
const FLAG = optional<boolean | null>(
  { ...BOOLEAN, accepts: (value) => value === null || typeof value === 'boolean' },
  false,
);
const SEARCHING = { regexp: REGEX, string: TEXT, selector: optional(BODY) };
const LIMIT = optional(INDEX, 0);

export const REGEXES: readonly Overload[] = [
  func(
    'regex',
    { pattern: TEXT, ignoreCase: FLAG, multiLine: FLAG, dotAll: FLAG },
    ({ pattern, ignoreCase, multiLine, dotAll }) =>
      compiled(pattern, `${ignoreCase ? 'i' : ''}${multiLine ? 'm' : ''}${dotAll ? 's' : ''}`),
  ),
  func('isRegex', { value: ANY }, ({ value }) => inspected(value) instanceof Regex),
  func('escapeRegex', { string: TEXT }, ({ string }) =>
    string.replace(/[()[\]{}?*+\-|^$\\.&~# \t-\r]/g, '\\$&'),
  ),
  ...[REGEX, PATTERN].flatMap((regexp) => [
    operator('=~', { string: TEXT, regexp }, (args) => isFound(args.regexp, args.string)),
    operator('!~', { string: TEXT, regexp }, (args) => !isFound(args.regexp, args.string)),
  ]),
  method('matches', { regexp: REGEX, string: TEXT }, ({ regexp, string }) => isFound(regexp, string)),
  method('matches', { string: TEXT, regexp: PATTERN }, ({ regexp, string }) => isFound(regexp, string)),
  method('search', SEARCHING, ({ regexp, string, selector }, variables) => {
    const [match] = matchesIn(regexp, string);
    return match ? selected(regexp, match, selector, variables) : null;
  }),
  method('searchAll', SEARCHING, ({ regexp, string, selector }, variables) =>
    stream(function* () {
      for (const match of matchesIn(regexp, string)) yield selected(regexp, match, selector, variables);
    }),
  ),
  ...eitherOrder('split', { maxSplit: LIMIT }, (regex, text, { maxSplit }) =>
    mutableList(interleaved(regex, text, maxSplit, ([, ...groups]) => groups.map(({ value }) => value))),
  ),
  ...eitherOrder('replace', { repl: TEXT, count: LIMIT }, (regex, text, { repl, count }) => {
    const parts = replacementParts(regex, repl);
    return substituted(regex, text, count, (match) => {
      spendOnText(parts.length);
      return parts.map((part) => (typeof part === 'string' ? part : match[part]?.value)).join('');
    });
  }),
  ...eitherOrder('replaceBy', { repl: BODY, count: LIMIT }, (regex, text, { repl, count }, variables) =>
    substituted(regex, text, count, (match) => {
      const replacement = inspected(selected(regex, match, repl, variables));
      if (replacement === null || typeof replacement === 'string') return replacement;
      return fail(`replaceBy needs text for each match, but is given ${describeType(replacement)}`);
    }),
  ),
];

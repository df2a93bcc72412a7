/**
 * Python's regular expressions. JavaScript's are another dialect, and cannot be stopped: a pattern
 * that backtracks without end would hang the analysis. This matcher counts its steps.
 */
import { LIMITS } from '../limits';

/** The positions of a match's first character and of the one after its last. */
export type MatchSpan = readonly [start: number, end: number];

interface Run {
  readonly text: readonly string[];
  /** What each group has matched, by its number. */
  spans: (MatchSpan | undefined)[];
  /** Throws to stop a match that has taken too many steps. */
  readonly spend: (steps: number) => void;
}

/** Matches at a position, and calls `next` with each end that it can reach until one succeeds. */
type Matcher = (run: Run, position: number, next: (end: number) => boolean) => boolean;

class Malformed extends Error {}
class GivenUp extends Error {}
class TooSlow extends Error {}

/** Why Python cannot compile a pattern. */
export function patternFault(pattern: string): string | undefined {
  try {
    new PatternReader(pattern).read();
    return undefined;
  } catch (error) {
    return error instanceof Malformed ? error.message : rethrowUnlessGivenUp(error);
  }
}

/** In proportion to the input, so that a template full of slow patterns is still checked in linear time. */
export function stepsAllowed(pattern: string, text: string): number {
  return Math.min(LIMITS.patternSteps, LIMITS.patternStepsEach * (pattern.length + text.length + 1));
}

/** Whether the first match from the start reaches the end, as Heat demands. Undefined if that cannot be told. */
export function matchesPattern(pattern: string, text: string): boolean | 'too slow' | undefined {
  try {
    let stepsLeft = stepsAllowed(pattern, text);
    const spend = (steps: number): void => {
      stepsLeft -= steps;
      if (stepsLeft < 0) throw new TooSlow();
    };
    const run: Run = { text: [...text], spans: [], spend };
    let reached = -1;
    new PatternReader(pattern).read()(run, 0, (end) => {
      reached = end;
      return true;
    });
    return reached === run.text.length;
  } catch (error) {
    if (error instanceof TooSlow) return 'too slow';
    return error instanceof Malformed ? undefined : rethrowUnlessGivenUp(error);
  }
}

export interface CompiledPattern {
  readonly source: string;
  readonly ignoresCase: boolean;
  readonly groupCount: number;
  readonly groupNames: ReadonlyMap<string, number>;
  /** Python's `finditer`: for each match, the span of the whole and then of each group. */
  matchesIn(text: Run['text'], spend: Run['spend']): Iterable<(MatchSpan | undefined)[]>;
}

/** Undefined if the pattern is malformed, or has a feature that the matcher lacks. The flags are among `ims`. */
export function compilePattern(source: string, flags: string): CompiledPattern | undefined {
  try {
    const reader = new PatternReader(source, flags, true);
    const matcher = reader.read();
    const { groupCount, groupNames } = reader;
    return {
      source,
      ignoresCase: reader.flags.includes('i'),
      groupCount,
      groupNames,
      matchesIn: (text, spend) => allMatches(matcher, groupCount, { text, spans: [], spend }),
    };
  } catch (error) {
    return error instanceof Malformed ? undefined : rethrowUnlessGivenUp(error);
  }
}

function* allMatches(matcher: Matcher, groupCount: number, run: Run): Iterable<(MatchSpan | undefined)[]> {
  let start = 0;
  // After an empty match, the next may start at the same place only if it is longer.
  let lastEmptyAt = -1;
  while (start <= run.text.length) {
    let reached = start;
    run.spans = [];
    const isFound = matcher(run, start, (end) => {
      reached = end;
      return end !== lastEmptyAt;
    });
    if (isFound) {
      yield [[start, reached], ...Array.from({ length: groupCount }, (_, index) => run.spans[index + 1])];
      if (reached === start) lastEmptyAt = start;
    }
    start = isFound ? reached : start + 1;
  }
}

function rethrowUnlessGivenUp(error: unknown): undefined {
  // A RangeError is the call stack running out on a very long text or pattern.
  if (error instanceof GivenUp || error instanceof RangeError) return undefined;
  throw error;
}

const IS_WORD = /[\p{L}\p{N}_]/u;
/** The inside of a character class. Python's white space is Unicode's, with four separators among the control characters. */
export const SPACES = String.raw`\p{White_Space}\x1c-\x1f`;
const CLASSES: Readonly<Record<string, RegExp>> = {
  d: /\p{Nd}/u,
  s: new RegExp(`[${SPACES}]`, 'u'),
  w: IS_WORD,
};
/** The control characters that Python writes as a backslash and a letter. */
export const CONTROLS: Readonly<Record<string, string>> = {
  a: '\x07',
  b: '\b',
  f: '\f',
  n: '\n',
  r: '\r',
  t: '\t',
  v: '\v',
};

type CharacterTest = (character: string) => boolean;

class PatternReader {
  groupCount = 0;
  readonly groupNames = new Map<string, number>();
  private readonly openGroups = new Set<number>();

  constructor(
    private rest: string,
    public flags = '',
    /** Keeping what groups match takes steps and stack, so by default it is done only for a backreference. */
    private readonly captures = /\\[1-9]/.test(rest),
  ) {}

  read(): Matcher {
    this.flags += this.take(/^\(\?([imsu]+)\)/)?.[1] ?? '';
    const matcher = this.alternatives();
    if (this.rest !== '') throw new Malformed('a ) has no ( before it');
    return matcher;
  }

  private take(token: RegExp): RegExpExecArray | null {
    const match = token.exec(this.rest);
    this.rest = this.rest.slice(match?.[0].length ?? 0);
    return match;
  }

  private alternatives(): Matcher {
    const options = [this.sequence()];
    while (this.take(/^\|/)) options.push(this.sequence());
    return (run, position, next) => options.some((option) => option(step(run), position, next));
  }

  private sequence(): Matcher {
    const parts: Matcher[] = [];
    while (!/^($|[|)])/.test(this.rest)) parts.push(this.anchor() ?? this.repeated(this.atom()));
    return parts.reduceRight<Matcher>(
      (after, part) => (run, position, next) => part(step(run), position, (end) => after(run, end, next)),
      (_, position, next) => next(position),
    );
  }

  private anchor(): Matcher | undefined {
    const [token] = this.take(/^(?:[$^]|\\[AZbB])/) ?? [];
    if (token === undefined) return undefined;
    const byLine = this.flags.includes('m');
    const holds = ({ text }: Run, at: number): boolean => {
      if (token === '^' || token === '\\A')
        return at === 0 || (token === '^' && byLine && text[at - 1] === '\n');
      if (token === '\\Z') return at === text.length;
      if (token === '$')
        return at === text.length || (text[at] === '\n' && (byLine || at === text.length - 1));
      if (text.length === 0) return false;
      return (IS_WORD.test(text[at - 1] ?? '') !== IS_WORD.test(text[at] ?? '')) === (token === '\\b');
    };
    return (run, position, next) => holds(run, position) && next(position);
  }

  private repeated(inner: Matcher): Matcher {
    const [, sign, low, comma, high, mode] = this.take(QUANTIFIER) ?? [];
    if (mode === undefined) return inner;
    if (mode === '+') throw new GivenUp();
    const min = sign ? Number(sign === '+') : Number(low);
    const max = sign === '?' ? 1 : sign || (comma && !high) ? Number.POSITIVE_INFINITY : Number(high || low);
    if (min > max) throw new Malformed('a repeat’s minimum is above its maximum');
    return (run, start, next) => {
      const from = (position: number, count: number): boolean => {
        const more = (): boolean =>
          count < max &&
          inner(step(run), position, (end) =>
            end > position || count < min ? from(end, count + 1) : next(end),
          );
        if (count < min) return more();
        return mode === '?' ? next(position) || more() : more() || next(position);
      };
      return from(start, 0);
    };
  }

  private atom(): Matcher {
    if (QUANTIFIER.test(this.rest)) throw new Malformed(`a ${this.rest[0]} has nothing to repeat`);
    if (this.take(/^\(/)) return this.group();
    const [, number] = this.take(/^\\([1-9])(?!\d)/) ?? [];
    if (number !== undefined) {
      if (Number(number) > this.groupCount) throw new Malformed(`there is no group ${number}`);
      if (this.openGroups.has(Number(number))) throw new Malformed(`group ${number} refers to itself`);
      if (this.flags.includes('i')) throw new GivenUp();
      return (run, position, next) => {
        const span = run.spans[Number(number)];
        if (!span) return false;
        const captured = step(run, span[1] - span[0]).text.slice(...span);
        const isRepeated = captured.every((character, index) => run.text[position + index] === character);
        return isRepeated && next(position + captured.length);
      };
    }
    const test = remembering(this.characterTest());
    return ({ text }, position, next) => {
      const character = text[position];
      return character !== undefined && test(character) && next(position + 1);
    };
  }

  private group(): Matcher {
    const [, kind, name] = this.take(/^\?(:|=|!|P<([a-zA-Z_]\w*)>)/) ?? [];
    if (kind === undefined && /^\?<(?![=!])/.test(this.rest))
      throw new Malformed('a named group is written (?P<name>…)');
    if (kind === undefined && this.rest.startsWith('?')) throw new GivenUp();
    if (name !== undefined && this.groupNames.has(name)) throw new Malformed('two groups have the same name');
    const number = kind === undefined || name !== undefined ? ++this.groupCount : 0;
    if (name !== undefined) this.groupNames.set(name, number);
    this.openGroups.add(number);
    const inner = this.alternatives();
    this.openGroups.delete(number);
    if (!this.take(/^\)/)) throw new Malformed('a ( is never closed');
    if (kind === '=' || kind === '!')
      return (run, position, next) => {
        const before = [...step(run, run.spans.length).spans];
        if (inner(run, position, () => true) === (kind === '=') && next(position)) return true;
        run.spans = before;
        return false;
      };
    if (number === 0 || !this.captures) return inner;
    return (run, position, next) =>
      inner(run, position, (end) => {
        const before = run.spans[number];
        run.spans[number] = [position, end];
        if (next(end)) return true;
        run.spans[number] = before;
        return false;
      });
  }

  private characterTest(): CharacterTest {
    if (this.take(/^\./)) return (character) => character !== '\n' || this.flags.includes('s');
    const [opening] = this.take(/^\[\^?/) ?? [];
    const tests = [this.member(opening !== undefined)];
    while (opening !== undefined && !this.take(/^\]/)) tests.push(this.member(true));
    const cases = (character: string): string[] =>
      this.flags.includes('i') ? [character.toLowerCase(), character.toUpperCase()] : [character];
    return (character) =>
      cases(character).some((each) => tests.some((test) => test(each))) !== (opening === '[^');
  }

  private member(inSet: boolean): CharacterTest {
    const first = this.character();
    if (!inSet || !this.take(/^-(?!\])/))
      return typeof first === 'string' ? (other) => other === first : first;
    const last = this.character();
    if (typeof first !== 'string' || typeof last !== 'string' || last < first)
      throw new Malformed('a range in [ ] is not from one character up to another');
    return (character) => character >= first && character <= last;
  }

  private character(): string | CharacterTest {
    const [code] = this.take(/^\\(?:x[\da-fA-F]{2}|u[\da-fA-F]{4})/) ?? [];
    if (code !== undefined) return String.fromCharCode(Number.parseInt(code.slice(2), 16));
    const [, escaped, plain] = this.take(/^(?:\\(.)|([^\\]))/su) ?? [];
    if (plain !== undefined) return plain;
    if (escaped === undefined) throw new Malformed('it ends in the middle of a [ ] or an escape');
    const known = CLASSES[escaped.toLowerCase()];
    if (known) return (character) => known.test(character) === (escaped === escaped.toLowerCase());
    if (/[\dNU]/.test(escaped)) throw new GivenUp();
    if (/[a-z]/i.test(escaped) && !CONTROLS[escaped])
      throw new Malformed(`Python has no escape \\${escaped}`);
    return CONTROLS[escaped] ?? escaped;
  }
}

/** A long [ ] would otherwise make each step as slow as it is long. */
function remembering(test: CharacterTest): CharacterTest {
  const answers = new Map<string, boolean>();
  return (character) => {
    const answer = answers.get(character) ?? test(character);
    answers.set(character, answer);
    return answer;
  };
}

const QUANTIFIER = /^(?:([*+?])|\{(?=[\d,])(\d*)(,?)(\d*)\})([?+]?)/;

function step(run: Run, cost = 1): Run {
  run.spend(cost);
  return run;
}

import { oncePer } from '../model';
import type { Path } from '../syntax';
import { Dictionary } from './dictionary';
import type { Fix, FixRisk } from './rule';

export interface Suggestion {
  /** " Did you mean x?", or nothing. */
  readonly text: string;
  /** The name that was meant, if one stands out clearly enough for a fix. */
  readonly name?: string | undefined;
}

/** A template full of unknown names would otherwise compare each with every other. */
const MAX_COMPARISONS = 50_000;

/** A list this short is always searched, since that takes no longer than to find the fault. */
const SHORT_LIST = 256;

/** Finds the names that misspelt ones were meant to be. */
export class Speller {
  private comparisons = 0;

  /** Passing the same list object again is faster. `isOut` tells which of its names cannot be the one meant. */
  suggest(word: string, names: Iterable<string>, isOut?: (name: string) => boolean): Suggestion {
    const nearest = this.nearest(word, names, isOut);
    const [name, rival] = nearest;
    if (name === undefined) return { text: '' };
    const isClear = rival === undefined && !areSiblings(word, name);
    return { text: didYouMean(nearest.slice(0, 3).join(' or ')), name: isClear ? name : undefined };
  }

  /** Returns the names that are equally few edits away from a word, in list order. */
  nearest(word: string, names: Iterable<string>, isOut?: (name: string) => boolean): string[] {
    return this.affordable(names)?.nearest(word, isOut) ?? [];
  }

  /** Undefined once searching would take too many comparisons. */
  private affordable(names: Iterable<string>): Dictionary | undefined {
    if (Array.isArray(names) && names.length <= SHORT_LIST) return dictionaryOf(names);
    if (this.comparisons > MAX_COMPARISONS) return undefined;
    const dictionary = dictionaryOf(names);
    this.comparisons += dictionary.size;
    return this.comparisons > MAX_COMPARISONS ? undefined : dictionary;
  }
}

/**
 * Whether two names more likely stand for two things than one is a typo. They then differ in a number (`node1`,
 * `node3`), or in a whole short word (`net_a`, `net_b`; `PublicInterface`, `PublicInterfaceIP`).
 */
function areSiblings(one: string, other: string): boolean {
  if (one.replace(/\D/g, '') !== other.replace(/\D/g, '')) return true;
  const [ones, others] = [wordsOf(one), wordsOf(other)];
  if (ones.join('') === others.join('')) return false;
  const differing = [
    ...ones.filter((word) => !others.includes(word)),
    ...others.filter((word) => !ones.includes(word)),
  ];
  return (
    differing.length > 0 && differing.every((word) => word.length <= 2) && ones.length + others.length > 2
  );
}

function wordsOf(name: string): string[] {
  return (name.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g) ?? []).map((word) => word.toLowerCase());
}

const dictionaryOf = oncePer((names: Iterable<string>) => new Dictionary(names));

/** The words for a name that is known to be the one meant, if there is one. */
export function didYouMean(name: string | undefined): string {
  return name === undefined ? '' : ` Did you mean ${name}?`;
}

export function renameFix(
  path: Path,
  { name }: Pick<Suggestion, 'name'>,
  risk: FixRisk = 'guess',
): Fix | undefined {
  return name === undefined
    ? undefined
    : { label: `Change to ${name}`, changes: [{ op: 'rename', path, name }], risk };
}

export function replaceFix(
  path: Path,
  { name }: Pick<Suggestion, 'name'>,
  risk: FixRisk = 'guess',
): Fix | undefined {
  return name === undefined
    ? undefined
    : { label: `Change to ${name}`, changes: [{ op: 'set', path, value: name }], risk };
}

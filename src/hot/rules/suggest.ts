import { oncePer } from '../model';
import type { Path } from '../syntax';
import { Dictionary } from './dictionary';
import type { Fix } from './rule';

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
  /** How often it was asked about a long list. */
  longSearches = 0;
  private comparisons = 0;

  /** A list that is given again is quicker to search. `isOut` tells the names in it that cannot be meant. */
  suggest(word: string, names: Iterable<string>, isOut?: (name: string) => boolean): Suggestion {
    const dictionary = this.affordable(names);
    if (!dictionary) return { text: '' };
    let near = dictionary.near(word);
    if (isOut) near = near.filter(({ name }) => !isOut(name));
    const least = near.reduce((best, { edits }) => Math.min(best, edits), Infinity);
    const nearest = near.filter(({ edits }) => edits === least).map(({ name }) => name);
    const [name, rival] = nearest;
    if (name === undefined) return { text: '' };
    // `node3` is more likely a missing sibling of `node1` than a slip of the finger.
    const isClear = rival === undefined && name.replace(/\D/g, '') === word.replace(/\D/g, '');
    return { text: didYouMean(nearest.slice(0, 3).join(' or ')), name: isClear ? name : undefined };
  }

  /** Undefined once searching would take too many comparisons. */
  private affordable(names: Iterable<string>): Dictionary | undefined {
    if (Array.isArray(names) && names.length <= SHORT_LIST) return dictionaryOf(names);
    this.longSearches++;
    if (this.comparisons > MAX_COMPARISONS) return undefined;
    const dictionary = dictionaryOf(names);
    this.comparisons += dictionary.size;
    return this.comparisons > MAX_COMPARISONS ? undefined : dictionary;
  }
}

const dictionaryOf = oncePer((names: Iterable<string>) => new Dictionary(names));

/** The words for a name that is known to be the one meant, if there is one. */
export function didYouMean(name: string | undefined): string {
  return name === undefined ? '' : ` Did you mean ${name}?`;
}

export function renameFix(path: Path, { name }: Pick<Suggestion, 'name'>): Fix | undefined {
  return name === undefined
    ? undefined
    : { label: `Change to ${name}`, changes: [{ op: 'rename', path, name }] };
}

export function replaceFix(path: Path, { name }: Pick<Suggestion, 'name'>): Fix | undefined {
  return name === undefined
    ? undefined
    : { label: `Change to ${name}`, changes: [{ op: 'set', path, value: name }] };
}

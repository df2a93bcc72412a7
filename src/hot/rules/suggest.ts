import type { Path } from '../syntax';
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
  private comparisons = 0;
  private readonly folded = new WeakMap<Iterable<string>, readonly Folded[]>();

  /** A list that is given again is quicker to search. `except` is a name in it that cannot be meant. */
  suggest(word: string, names: Iterable<string>, except?: string): Suggestion {
    const sought = fold(word);
    let best = sought.text.length < 3 ? 0 : sought.text.length < 7 ? 1 : 2;
    let nearest: string[] = [];
    for (const other of this.affordable(names)) {
      if (lacksMore(sought, other, best) || lacksMore(other, sought, best)) continue;
      if (other.name === word || other.name === except) continue;
      const found = distance(sought.text, other.text, best);
      if (found < best) nearest = [];
      if (found <= best) nearest.push(other.name);
      best = Math.min(best, found);
    }
    const [name, rival] = nearest;
    if (name === undefined) return { text: '' };
    // `node3` is more likely a missing sibling of `node1` than a slip of the finger.
    const isClear = rival === undefined && name.replace(/\D/g, '') === word.replace(/\D/g, '');
    return { text: didYouMean(nearest.slice(0, 3).join(' or ')), name: isClear ? name : undefined };
  }

  /** The names to compare with: all of them, or none once that would take too many comparisons. */
  private affordable(names: Iterable<string>): readonly Folded[] {
    const isShort = Array.isArray(names) && names.length <= SHORT_LIST;
    if (!isShort && this.comparisons > MAX_COMPARISONS) return [];
    const folded = this.folded.get(names) ?? Array.from(names, fold);
    this.folded.set(names, folded);
    if (isShort) return folded;
    this.comparisons += folded.length;
    return this.comparisons > MAX_COMPARISONS ? [] : folded;
  }
}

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

const MAX_NAME = 100;

/** A name without what does not count in comparing it. */
interface Folded {
  readonly name: string;
  readonly text: string;
  /** A bit for each character that it has. Characters may share a bit. */
  readonly letters: number;
}

function fold(name: string): Folded {
  const text = name.slice(0, MAX_NAME).toLowerCase().replace(/[-_]/g, '');
  let letters = 0;
  for (let index = 0; index < text.length; index++) letters |= 1 << text.charCodeAt(index);
  return { name, text, letters };
}

/** Each character that only the other has takes an edit, which rules most names out at a glance. */
function lacksMore(name: Folded, other: Folded, limit: number): boolean {
  let lacking = other.letters & ~name.letters;
  for (let count = 0; count < limit; count++) lacking &= lacking - 1;
  return lacking !== 0;
}

/** The insertions, deletions, changes and swaps between the rests of two words; anything above `limit` if there are more. */
function distance(a: string, b: string, limit: number, startA = 0, startB = 0): number {
  if (Math.abs(a.length - startA - (b.length - startB)) > limit) return limit + 1;
  let [i, j] = [startA, startB];
  for (; i < a.length && a[i] === b[j]; i++) j++;
  if (i === a.length || j === b.length) return a.length - i + (b.length - j);
  if (limit === 0) return 1;
  const isSwap = a[i] === b[j + 1] && a[i + 1] === b[j];
  return (
    1 +
    Math.min(
      distance(a, b, limit - 1, i + 1, j + 1),
      distance(a, b, limit - 1, i + 1, j),
      distance(a, b, limit - 1, i, j + 1),
      isSwap ? distance(a, b, limit - 1, i + 2, j + 2) : limit,
    )
  );
}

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

  suggest(word: string, names: Iterable<string>): Suggestion {
    const sought = fold(word);
    let best = sought.length < 3 ? 0 : sought.length < 7 ? 1 : 2;
    let nearest: string[] = [];
    const isShort = Array.isArray(names) && names.length <= SHORT_LIST;
    for (const name of names) {
      if (!isShort && ++this.comparisons > MAX_COMPARISONS) return { text: '' };
      const found = name === word ? best + 1 : distance(sought, fold(name), best);
      if (found < best) nearest = [];
      if (found <= best) nearest.push(name);
      best = Math.min(best, found);
    }
    const [name, rival] = nearest;
    if (name === undefined) return { text: '' };
    // `node3` is more likely a missing sibling of `node1` than a slip of the finger.
    const isClear = rival === undefined && name.replace(/\D/g, '') === word.replace(/\D/g, '');
    return { text: didYouMean(nearest.slice(0, 3).join(' or ')), name: isClear ? name : undefined };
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

function fold(name: string): string {
  return name.slice(0, MAX_NAME).toLowerCase().replace(/[-_]/g, '');
}

/** The insertions, deletions, changes and swaps between two words; anything above `limit` if there are more. */
function distance(a: string, b: string, limit: number): number {
  if (Math.abs(a.length - b.length) > limit) return limit + 1;
  let same = 0;
  while (same < a.length && a[same] === b[same]) same++;
  const [restA, restB] = [a.slice(same), b.slice(same)];
  if (restA === '' || restB === '') return restA.length + restB.length;
  if (limit === 0) return 1;
  const after = (skipA: number, skipB: number): number =>
    distance(restA.slice(skipA), restB.slice(skipB), limit - 1);
  const isSwap = restA[0] === restB[1] && restA[1] === restB[0];
  return 1 + Math.min(after(1, 1), after(1, 0), after(0, 1), isSwap ? after(2, 2) : limit);
}

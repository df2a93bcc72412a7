/** Names in which to look for those that are spelt much like a word. */
export class Dictionary {
  private readonly names: readonly Folded[];

  constructor(names: Iterable<string>) {
    this.names = Array.from(names, fold);
  }

  get size(): number {
    return this.names.length;
  }

  /**
   * The names that are equally few edits away from a word, in list order and without the word itself. A longer word may
   * have more edits. `isOut` tells which names cannot be the one meant.
   */
  nearest(word: string, isOut?: (name: string) => boolean): string[] {
    const sought = fold(word);
    const most = sought.text.length < 3 ? 0 : sought.text.length < 7 ? 1 : 2;
    // Most typos are one edit, and the search for two takes several times as long.
    for (let limit = 0; limit <= most; limit++) {
      const near = this.names.filter(
        (other) => isWithin(limit, sought, other) && other.name !== word && !isOut?.(other.name),
      );
      if (near.length > 0) return near.map(({ name }) => name);
    }
    return [];
  }
}

/** Whether a word is the name, or near enough to be a misspelling of it. */
export function isSpeltLike(word: string, name: string): boolean {
  return word === name || new Dictionary([name]).nearest(word).length > 0;
}

const MAX_NAME = 100;

/** A name in the form in which it is compared. */
interface Folded {
  readonly name: string;
  readonly text: string;
  /** A set of the name's characters, as bits. Several characters may share a bit. */
  readonly letters: number;
}

function fold(name: string): Folded {
  const text = name.slice(0, MAX_NAME).toLowerCase().replace(/[-_]/g, '');
  let letters = 0;
  for (let index = 0; index < text.length; index++) letters |= 1 << text.charCodeAt(index);
  return { name, text, letters };
}

function isWithin(limit: number, a: Folded, b: Folded): boolean {
  return !lacksMore(a, b, limit) && !lacksMore(b, a, limit) && distance(a.text, b.text, limit) <= limit;
}

/**
 * Each character that only one of two names has takes an edit. This rules out most names without computing a distance.
 */
function lacksMore(name: Folded, other: Folded, limit: number): boolean {
  let lacking = other.letters & ~name.letters;
  for (let count = 0; count < limit; count++) lacking &= lacking - 1;
  return lacking !== 0;
}

/**
 * The edit distance between the rests of two words, where a swap counts as one. Past `limit`, the result is only some
 * larger number.
 */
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

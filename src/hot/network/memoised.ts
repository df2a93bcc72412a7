/** Things refer to each other in any order, so each answer is worked out when it is first needed, and then kept. */
import { doubtIn, NOT_WORKED_OUT } from './fields';
import type { Declared, Linker } from './linker';
import type { Doubt, Field, Key, List, Placed } from './model';

/** Keeps a long chain of attributes from overflowing the call stack. */
const MAX_DEPTH = 100;

/** `fallback` is the answer for a question that needs its own answer. */
export function memoised<Subject, T>(
  fallback: NoInfer<T>,
  work: (linker: Linker, subject: Subject) => T,
): (linker: Linker, subject: Subject) => T {
  return (linker, subject) => {
    const results = linker.results.get(work) ?? new Map<unknown, unknown>();
    if (results.has(subject)) return results.get(subject) as T;
    if (linker.depth >= MAX_DEPTH) return fallback;
    linker.results.set(work, results.set(subject, fallback));
    linker.depth++;
    const result = work(linker, subject);
    linker.depth--;
    results.set(subject, result);
    return result;
  };
}

export const UNSETTLED: List<never> = { items: [], more: NOT_WORKED_OUT };

interface BackLinks<Item> {
  readonly byTarget: ReadonlyMap<Key, readonly Item[]>;
  /** Set if some item's reference is not known, so that it may lead to any target. */
  readonly stray: Doubt | undefined;
}

/** Turns references around: returns a function that lists the items which refer to a thing. */
export function backLinks<Item extends Pick<Placed, 'mayNotExist'>>(
  itemsOf: (linker: Linker) => readonly Item[],
  targetOf: (linker: Linker, item: Item) => Field<Key | null>,
): (linker: Linker, target: Declared) => List<Item> {
  const index = memoised<undefined, BackLinks<Item>>(
    { byTarget: new Map(), stray: NOT_WORKED_OUT },
    (linker) => {
      const byTarget = new Map<Key, Item[]>();
      let stray: Doubt | undefined;
      for (const item of itemsOf(linker)) {
        const target = targetOf(linker, item);
        if (target.state !== 'known') {
          // What exists before the stack does is on nothing that the stack creates.
          if (doubtIn(target)?.cause !== 'outside') stray ??= doubtIn(target);
        } else if (target.value !== null) {
          if (!byTarget.has(target.value)) byTarget.set(target.value, []);
          byTarget.get(target.value)?.push(item);
        }
      }
      return { byTarget, stray };
    },
  );
  return (linker, target) => {
    const { byTarget, stray } = index(linker, undefined);
    const items = byTarget.get(target.key) ?? [];
    const unsure = items.find(
      ({ mayNotExist }) => mayNotExist && mayNotExist !== target.mayNotExist,
    )?.mayNotExist;
    return {
      items,
      more:
        target.unseen ??
        stray ??
        linker.walk.passedToUnseen.get(target.resource) ??
        (unsure && { ...unsure, isAboutListedItem: true }),
    };
  };
}

export function keysOf({ items, more }: List<Placed>): List<Key> {
  return { items: items.map(({ key }) => key), more };
}

/** Returns the item of a list that can have at most one, or null if it has none. */
export function onlyItem<T>({ items, more }: List<T>, exists: (item: T) => boolean): Field<T | null> {
  const sure = items.filter(exists);
  const [first] = sure;
  if (first !== undefined && sure.length === 1) return { state: 'known', value: first };
  if (items.length === 0 && !more) return { state: 'known', value: null };
  return { state: 'unknown', doubt: more ?? NOT_WORKED_OUT };
}

/** Returns a test of whether something is sure to exist if a thing does. */
export function existsWith(thing: Placed): (other: Pick<Placed, 'mayNotExist'>) => boolean {
  return ({ mayNotExist }) => !mayNotExist || mayNotExist === thing.mayNotExist;
}

import { deepEqual } from 'fast-equals';
import type { Range } from '../hot/syntax';

/**
 * The difference between two pieces of plain data. A keystroke changes little of a large drawing, so only that is
 * sent from the worker. The rest keeps its identity on the page, and does not render again.
 */
export type Delta =
  | { readonly value: unknown }
  | { readonly changed: readonly (readonly [string, Delta])[]; readonly gone: readonly string[] }
  /** For each item, its index in the old list, with what has changed in it if anything has. */
  | { readonly items: readonly (number | readonly [number, Delta])[] }
  /**
   * For a list of text ranges: how many at the start are unchanged, the new middle, and how many at the end shift
   * `by`.
   */
  | {
      readonly head: number;
      readonly middle: readonly unknown[];
      readonly tail: number;
      readonly by: number;
    };

type Fields = Readonly<Record<string, unknown>>;

/** Undefined if the two are equal. */
export function deltaBetween(old: unknown, fresh: unknown): Delta | undefined {
  if (old === fresh) return undefined;
  if (isFields(old) && isFields(fresh)) return fieldsDelta(old, fresh);
  if (Array.isArray(old) && Array.isArray(fresh) && nameOf(fresh[0]) !== undefined)
    return itemsDelta(old, fresh);
  if (areRanges(old) && areRanges(fresh)) return rangesDelta(old, fresh);
  return deepEqual(old, fresh) ? undefined : { value: fresh };
}

function fieldsDelta(old: Fields, fresh: Fields): Delta | undefined {
  const changed: [string, Delta][] = [];
  for (const key of Object.keys(fresh)) {
    const delta = Object.hasOwn(old, key) ? deltaBetween(old[key], fresh[key]) : { value: fresh[key] };
    if (delta) changed.push([key, delta]);
  }
  const gone = Object.keys(old).filter((key) => !Object.hasOwn(fresh, key));
  return changed.length + gone.length > 0 ? { changed, gone } : undefined;
}

function itemsDelta(old: readonly unknown[], fresh: readonly unknown[]): Delta | undefined {
  let places: Map<unknown, number> | undefined;
  const placeOf = (name: unknown, likely: number): number | undefined => {
    if (likely < old.length && nameOf(old[likely]) === name) return likely;
    places ??= new Map(old.map((item, index) => [nameOf(item), index]));
    return places.get(name);
  };
  const items = fresh.map((item, likely): number | [number, Delta] => {
    const index = placeOf(nameOf(item), likely);
    if (index === undefined) return [-1, { value: item }];
    // Most items are unchanged, and testing for equality is quicker than working out a delta.
    const delta = deepEqual(old[index], item) ? undefined : deltaBetween(old[index], item);
    return delta ? [index, delta] : index;
  });
  const isSame = items.length === old.length && items.every((item, index) => item === index);
  return isSame ? undefined : { items };
}

function rangesDelta(old: readonly Range[], fresh: readonly Range[]): Delta | undefined {
  const shared = Math.min(old.length, fresh.length);
  let head = 0;
  while (head < shared && deepEqual(old[head], fresh[head])) head++;
  if (head === old.length && head === fresh.length) return undefined;

  const by = (fresh.at(-1)?.end ?? 0) - (old.at(-1)?.end ?? 0);
  let tail = 0;
  const mayHaveSlid = old.slice(old.length - shared + head);
  for (const place of mayHaveSlid.reverse()) {
    if (!deepEqual(slid(place, by), fresh.at(-1 - tail))) break;
    tail++;
  }
  return { head, middle: fresh.slice(head, fresh.length - tail), tail, by };
}

function slid(place: Range, by: number): Range {
  return { ...place, start: place.start + by, end: place.end + by };
}

export function withDelta(old: unknown, delta: Delta | undefined): unknown {
  if (!delta) return old;
  if ('value' in delta) return delta.value;
  if ('items' in delta) {
    const list: readonly unknown[] = Array.isArray(old) ? old : [];
    return delta.items.map((item) =>
      typeof item === 'number' ? list[item] : withDelta(list[item[0]], item[1]),
    );
  }
  if ('tail' in delta) {
    const places = areRanges(old) ? old : [];
    const last = places.slice(places.length - delta.tail).map((place) => slid(place, delta.by));
    return [...places.slice(0, delta.head), ...delta.middle, ...last];
  }
  const before = isFields(old) ? old : {};
  const changed = delta.changed.map(([key, inner]) => [key, withDelta(before[key], inner)]);
  const fields: Record<string, unknown> = { ...before, ...Object.fromEntries(changed) };
  for (const key of delta.gone) delete fields[key];
  return fields;
}

function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype;
}

function areRanges(value: unknown): value is readonly Range[] {
  return (
    Array.isArray(value) &&
    value.every((item) => isFields(item) && typeof item.start === 'number' && typeof item.end === 'number')
  );
}

/** Returns the id by which a list item is matched. A list without ids is sent whole, unless it holds text ranges. */
function nameOf(item: unknown): unknown {
  return isFields(item) ? (item.id ?? item.key) : undefined;
}

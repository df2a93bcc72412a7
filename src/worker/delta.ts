import { deepEqual } from 'fast-equals';

/**
 * The way from one piece of plain data to another. A keystroke changes little of a large drawing, so only
 * that crosses from the worker, and the rest keeps its identity on the page and needs no render.
 */
export type Delta =
  | { readonly value: unknown }
  | { readonly changed: readonly (readonly [string, Delta])[]; readonly gone: readonly string[] }
  /** For each item, its index in the old list, with what has changed in it if anything has. */
  | { readonly items: readonly (number | readonly [number, Delta])[] };

type Fields = Readonly<Record<string, unknown>>;

/** Undefined if the two are equal. */
export function deltaBetween(old: unknown, fresh: unknown): Delta | undefined {
  if (old === fresh) return undefined;
  if (isFields(old) && isFields(fresh)) return fieldsDelta(old, fresh);
  if (Array.isArray(old) && Array.isArray(fresh) && nameOf(fresh[0]) !== undefined)
    return itemsDelta(old, fresh);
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
    // Most items are as they were, which is quicker to tell than how they differ.
    const delta = deepEqual(old[index], item) ? undefined : deltaBetween(old[index], item);
    return delta ? [index, delta] : index;
  });
  const isSame = items.length === old.length && items.every((item, index) => item === index);
  return isSame ? undefined : { items };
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
  const fields = new Map(Object.entries(isFields(old) ? old : {}));
  for (const key of delta.gone) fields.delete(key);
  for (const [key, inner] of delta.changed) fields.set(key, withDelta(fields.get(key), inner));
  return Object.fromEntries(fields);
}

function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype;
}

/** What an item of a list is recognised by. Lists of nameless things are sent whole. */
function nameOf(item: unknown): unknown {
  return isFields(item) ? (item.id ?? item.key) : undefined;
}

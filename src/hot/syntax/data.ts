/** A float with a whole value. Heat tells `1.0` from `1`, and a JavaScript number cannot. */
export class WholeFloat {
  constructor(readonly value: number) {}
}

export type Scalar = null | boolean | number | bigint | WholeFloat | string;
export type DataList = readonly Data[];
/** Read a map with `at`, so that `__proto__` and `constructor` are keys like any other. */
export interface DataMap {
  readonly [key: string]: Data;
}
/** What Heat's loader makes of a text. Aliases share their anchor's data, so it is never mutated. */
export type Data = Scalar | DataList | DataMap;

export type PathSegment = string | number;
export type Path = readonly PathSegment[];

export function isList(data: Data | undefined): data is DataList {
  return Array.isArray(data);
}

export function isMap(data: Data | undefined): data is DataMap {
  return typeof data === 'object' && data !== null && !isList(data) && !(data instanceof WholeFloat);
}

export function isScalar(data: Data | undefined): data is Scalar {
  return data !== undefined && !isList(data) && !isMap(data);
}

export function float(value: number): number | WholeFloat {
  return Number.isInteger(value) ? new WholeFloat(value) : value;
}

export function integer(value: bigint): number | bigint {
  return Number.isSafeInteger(Number(value)) ? Number(value) : value;
}

/** The data at a path, or undefined where the path leads nowhere. */
export function at(data: Data | undefined, ...path: Path): Data | undefined {
  let found = data;
  // This is the most frequently called function, and an iterator is slow until it has been optimised.
  for (let index = 0; index < path.length; index++) {
    const step = path[index] as PathSegment;
    if (isList(found)) found = typeof step === 'number' ? found[step] : undefined;
    else if (isMap(found) && Object.hasOwn(found, step)) found = found[step];
    else return undefined;
  }
  return found;
}

/** Adds to a map that is being built. Assigning is quick, but would take `__proto__` for the prototype. */
export function put<Item>(map: Record<string, Item>, key: string, item: Item): void {
  if (key !== '__proto__') map[key] = item;
  else Object.defineProperty(map, key, { value: item, enumerable: true, writable: true, configurable: true });
}

/** V8 sorts the keys of a map this large each time that they are listed, so they are remembered. */
const MANY_NAMES = 100;
const STARTS_WITH_DIGIT = /^\d/;
const listed = new WeakMap<DataMap, readonly string[]>();

/** The keys of a map that is no longer being built. */
export function namesOf(map: DataMap): readonly string[] {
  const names = listed.get(map) ?? Object.keys(map);
  if (names.length >= MANY_NAMES) listed.set(map, names);
  return names;
}

/**
 * Builds a map whose values may be replaced later, but whose keys may not change. Of a repeated key, the last counts.
 */
export function mapOf(
  names: readonly string[],
  valueFor: (name: string, index: number) => Data,
): Record<string, Data> {
  const map: Record<string, Data> = {};
  let isListed = names.length >= MANY_NAMES;
  for (let index = 0; index < names.length; index++) {
    const name = names[index] as string;
    // JavaScript lists keys that are integers first.
    isListed &&= !STARTS_WITH_DIGIT.test(name) && !Object.hasOwn(map, name);
    put(map, name, valueFor(name, index));
  }
  if (isListed) listed.set(map, names);
  return map;
}

/** The entries of a map or the items of a list; nothing for a scalar. */
export function children(data: Data | undefined): [PathSegment, Data][] {
  if (isList(data)) return data.map((item, index) => [index, item]);
  // `Object.entries` is several times slower on a map of many names.
  return isMap(data) ? namesOf(data).map((key) => [key, data[key] as Data]) : [];
}

/** Deep equality. The order of keys does not count. */
export function equal(a: Data | undefined, b: Data | undefined): boolean {
  if (Object.is(a, b)) return true;
  if (a instanceof WholeFloat) return b instanceof WholeFloat && a.value === b.value;
  if (isList(a)) return isList(b) && a.length === b.length && a.every((item, index) => equal(item, b[index]));
  if (!isMap(a) || !isMap(b)) return false;
  const [keys, others] = [namesOf(a), namesOf(b)];
  return (
    keys.length === others.length &&
    keys.every((key, index) => (key === others[index] || Object.hasOwn(b, key)) && equal(a[key], b[key]))
  );
}

/** Extends a path that is to be kept. An array made by spreading has spare capacity, and takes twice the memory. */
export function childPath(path: Path, ...steps: Path): Path {
  return path.concat(steps);
}

export function startsWith(path: Path, prefix: Path): boolean {
  return prefix.length <= path.length && prefix.every((step, index) => step === path[index]);
}

export function samePath(a: Path, b: Path): boolean {
  return a.length === b.length && startsWith(a, b);
}

/** A path as people write it: `networks[0].port`. */
export function formatPath(path: Path): string {
  return path
    .map((step, index) => (typeof step === 'number' ? `[${step}]` : index ? `.${step}` : step))
    .join('');
}

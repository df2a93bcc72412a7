/** Filtering, mapping, searching and summing up a collection. What gives a stream does its work only when that is read. */
import { equals, isTrue } from '../comparison';
import { fail } from '../errors';
import {
  type Collection,
  inAnyOrder,
  type Lambda,
  MemorizedStream,
  mutableList,
  Stream,
  stream,
  tuple,
  YaqlSet,
  type YaqlValue,
} from '../objects';
import { checkMemory } from '../quotas';
import {
  ANY,
  COLLECTION,
  funcOrMethod,
  INDEX,
  INTEGER,
  LAMBDA,
  method,
  NAMED_REST,
  type Overload,
  optional,
  rest,
} from '../signatures';
import { checkedCount, isNestedCollection, take } from './collections';
import { greater, lesser } from './math';
import { add } from './operators';

function* runningTotals(
  items: Collection,
  combine: Lambda,
  seed: YaqlValue | undefined,
): Iterable<YaqlValue> {
  let total = seed;
  if (total !== undefined) yield total;
  for (const item of items) {
    total = total === undefined ? item : combine(total, item);
    yield total;
  }
  if (total === undefined) fail('the collection is empty, and there is no value to start from');
}

function reduced(items: Collection, combine: Lambda, seed: YaqlValue | undefined): YaqlValue {
  return [...runningTotals(items, combine, seed)].at(-1) ?? null;
}

/** The operator is called as any function is, so the quota holds for each step. */
function reducer(name: string, combine: (left: YaqlValue, right: YaqlValue) => YaqlValue): Overload {
  const step: Lambda = (left, right) => {
    const result = combine(left, right);
    for (const value of [left, right, result]) checkMemory([value]);
    return result;
  };
  return method(name, { collection: COLLECTION, initial: optional(ANY) }, ({ collection, initial }) =>
    reduced(collection, step, initial),
  );
}

function* indexesWhere(items: Iterable<YaqlValue>, predicate: Lambda): Iterable<bigint> {
  let index = 0n;
  for (const item of items) {
    if (isTrue(predicate(item))) yield index;
    index++;
  }
}

function firstIndex(items: Iterable<YaqlValue>, predicate: Lambda): bigint {
  const [index = -1n] = indexesWhere(items, predicate);
  return index;
}

function lastIndex(items: Collection, predicate: Lambda): bigint {
  return [...indexesWhere(items, predicate)].at(-1) ?? -1n;
}

function itemOr(name: string, item: YaqlValue | undefined, fallback: YaqlValue | undefined): YaqlValue {
  if (item !== undefined) return item;
  return fallback === undefined ? fail(`${name} is given an empty collection`) : fallback;
}

/** Without a filler, the rows end with the shortest collection. */
function zipped(collections: readonly Collection[], filler?: YaqlValue): Stream {
  return stream(function* () {
    const iterators = collections.map((collection) => collection[Symbol.iterator]());
    for (;;) {
      const row: YaqlValue[] = [];
      let hasItem = false;
      for (const iterator of iterators) {
        const next = iterator.next();
        if (next.done && filler === undefined) return;
        hasItem ||= !next.done;
        row.push(next.done ? (filler ?? null) : next.value);
      }
      if (!hasItem) return;
      yield tuple(row);
    }
  });
}

function memorized(collection: Collection): Collection {
  return collection instanceof Stream ? new MemorizedStream(collection) : collection;
}

const ALONE = { collection: COLLECTION };
const WITH_PREDICATE = { ...ALONE, predicate: LAMBDA };
const WITH_SELECTOR = { ...ALONE, selector: LAMBDA };
const WITH_SEED = { ...WITH_SELECTOR, seed: optional(ANY) };
const WITH_COUNT = { ...ALONE, count: INDEX };
const WITH_DEFAULT = { ...ALONE, default: optional(ANY) };
const ITSELF = optional(LAMBDA, (item) => item);

export const QUERIES: readonly Overload[] = [
  ...['where', 'filter'].map((name) =>
    method(name, WITH_PREDICATE, ({ collection, predicate }) =>
      stream(function* () {
        for (const item of collection) if (isTrue(predicate(item))) yield item;
      }),
    ),
  ),
  ...['select', 'map'].map((name) =>
    method(name, WITH_SELECTOR, ({ collection, selector }) =>
      stream(function* () {
        for (const item of collection) yield selector(item);
      }),
    ),
  ),
  method('selectMany', WITH_SELECTOR, ({ collection, selector }) =>
    stream(function* () {
      for (const item of collection) {
        const selected = selector(item);
        yield* isNestedCollection(selected) ? selected : [selected];
      }
    }),
  ),
  ...['take', 'limit'].map((name) =>
    method(
      name,
      WITH_COUNT,
      ({ collection, count }) => new Stream(take(collection, checkedCount(name, count))),
    ),
  ),
  method('skip', WITH_COUNT, ({ collection, count }) => {
    let left = checkedCount('skip', count);
    return stream(function* () {
      for (const item of collection) if (left-- <= 0) yield item;
    });
  }),
  method('takeWhile', WITH_PREDICATE, ({ collection, predicate }) =>
    stream(function* () {
      for (const item of collection) {
        if (!isTrue(predicate(item))) return;
        yield item;
      }
    }),
  ),
  method('skipWhile', WITH_PREDICATE, ({ collection, predicate }) =>
    stream(function* () {
      let isSkipping = true;
      for (const item of collection) {
        isSkipping &&= isTrue(predicate(item));
        if (!isSkipping) yield item;
      }
    }),
  ),
  funcOrMethod('distinct', { ...ALONE, keySelector: ITSELF }, ({ collection, keySelector }) =>
    stream(function* () {
      const seen = new YaqlSet();
      for (const item of collection) if (seen.add(keySelector(item))) yield item;
    }),
  ),
  funcOrMethod('enumerate', { ...ALONE, start: optional(INTEGER, 0n) }, ({ collection, start }) =>
    stream(function* () {
      let index = start;
      for (const item of collection) yield mutableList([index++, item]);
    }),
  ),
  method('reverse', ALONE, ({ collection }) => new Stream([...collection].reverse())),
  method('memorize', ALONE, ({ collection }) => memorized(collection)),
  method('defaultIfEmpty', { ...ALONE, default: COLLECTION }, (args) => {
    const collection = memorized(args.collection);
    const [first] = inAnyOrder(collection);
    return first === undefined ? args.default : collection;
  }),
  method('zip', { collections: rest(COLLECTION) }, ({ collections }) => zipped(collections)),
  method('zipLongest', { collections: rest(COLLECTION), named: NAMED_REST }, ({ collections, named }) =>
    zipped(collections, named.get('default') ?? null),
  ),
  method(
    'join',
    { collection1: COLLECTION, collection2: COLLECTION, predicate: LAMBDA, selector: LAMBDA },
    ({ collection1, collection2, predicate, selector }) =>
      stream(function* () {
        const others = memorized(collection2);
        for (const item of collection1)
          for (const other of others) if (isTrue(predicate(item, other))) yield selector(item, other);
      }),
  ),

  // Without a predicate, `any` asks whether there is an item at all, but `all` asks whether each is true.
  funcOrMethod(
    'any',
    { ...ALONE, predicate: optional(LAMBDA) },
    ({ collection, predicate }) =>
      firstIndex(predicate ? collection : inAnyOrder(collection), predicate ?? (() => true)) >= 0n,
  ),
  funcOrMethod(
    'all',
    { ...ALONE, predicate: ITSELF },
    ({ collection, predicate }) => firstIndex(collection, (item) => !isTrue(predicate(item))) < 0n,
  ),
  method('count', ALONE, ({ collection }) => BigInt([...inAnyOrder(collection)].length)),
  method('first', WITH_DEFAULT, (args) => {
    const [first] = args.collection;
    return itemOr('first', first, args.default);
  }),
  method('last', WITH_DEFAULT, (args) => itemOr('last', [...args.collection].at(-1), args.default)),
  method('single', ALONE, ({ collection }) => {
    const [first, second] = inAnyOrder(collection);
    return second === undefined
      ? itemOr('single', first, undefined)
      : fail('single is given more than one item');
  }),
  method('indexOf', { ...ALONE, item: ANY }, ({ collection, item }) =>
    firstIndex(collection, (each) => equals(each, item)),
  ),
  method('lastIndexOf', { ...ALONE, item: ANY }, ({ collection, item }) =>
    lastIndex(collection, (each) => equals(each, item)),
  ),
  method('indexWhere', WITH_PREDICATE, ({ collection, predicate }) => firstIndex(collection, predicate)),
  method('lastIndexWhere', WITH_PREDICATE, ({ collection, predicate }) => lastIndex(collection, predicate)),

  reducer('sum', (left, right) => add(left, right)),
  reducer('max', greater),
  reducer('min', lesser),
  ...['aggregate', 'reduce'].map((name) =>
    method(name, WITH_SEED, ({ collection, selector, seed }) => reduced(collection, selector, seed)),
  ),
  method(
    'accumulate',
    WITH_SEED,
    ({ collection, selector, seed }) => new Stream(runningTotals(collection, selector, seed)),
  ),
];

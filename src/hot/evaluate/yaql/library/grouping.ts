/** Sorting a collection, and dividing it into groups or slices. */
import { compare, equals, isTrue } from '../comparison';
import { unsupported, YaqlFailure } from '../errors';
import {
  type Collection,
  Dict,
  type DictEntry,
  DictView,
  inspected,
  isSetLike,
  type Lambda,
  mutableList,
  Ordering,
  type SortKey,
  Stream,
  stream,
  tuple,
  YaqlList,
  YaqlSet,
  type YaqlValue,
} from '../objects';
import { checkMemory } from '../quotas';
import { COLLECTION, INDEX, instance, LAMBDA, method, type Overload, optional } from '../signatures';
import { checkedCount, take } from './collections';

function sorted(collection: Collection, keys: readonly SortKey[]): YaqlList {
  const hasNoOrder =
    collection instanceof YaqlSet || (collection instanceof DictView && collection.dict.traits.hasLostOrder);
  const rows = Array.from(hasNoOrder ? collection.members : collection, (item) => ({
    item,
    keyValues: new Map<SortKey, YaqlValue>(),
  }));
  // A key is worked out only if a comparison needs it, so a later key that would fail may go unnoticed.
  const keyOf = ({ item, keyValues }: (typeof rows)[number], key: SortKey): YaqlValue => {
    if (!keyValues.has(key))
      keyValues.set(
        key,
        Stream.repeatable(() => key.selector(item)),
      );
    const value = keyValues.get(key) ?? null;
    checkMemory([value]);
    return isSetLike(value) ? unsupported('a sort by sets') : value;
  };
  rows.sort((left, right) => {
    for (const key of keys) {
      const order = compare(keyOf(left, key), keyOf(right, key));
      if (order !== 0) return order * key.direction;
    }
    return hasNoOrder ? unsupported('the order of the members of a set that sort alike') : 0;
  });
  return tuple(rows.map(({ item }) => item));
}

function sorting(suffix: string, direction: 1 | -1): Overload[] {
  return [
    method(
      `orderBy${suffix}`,
      { collection: COLLECTION, selector: LAMBDA },
      ({ collection, selector }) =>
        new Ordering([{ selector, direction }], (keys) => sorted(collection, keys)),
    ),
    method(
      `thenBy${suffix}`,
      { collection: instance(Ordering), selector: LAMBDA },
      ({ collection, selector }) => {
        collection.keys.push({ selector, direction });
        return collection;
      },
    ),
  ];
}

function grouped(
  collection: Collection,
  keySelector: Lambda,
  valueSelector: Lambda,
): (readonly [YaqlValue, YaqlList])[] {
  const members = Array.from(collection, (item) => ({ value: valueSelector(item), key: keySelector(item) }));
  const keys = new Dict(members.map(({ key }): DictEntry => [key, null])).entries.map(([key]) => key);
  return keys.map((key) => [
    key,
    mutableList(members.filter((member) => equals(member.key, key)).map(({ value }) => value)),
  ]);
}

/**
 * An aggregator is given a group's values. In early versions of yaql it was given `[key, values]` and returned such a pair,
 * and yaql goes back to that if the aggregator does not fit the values, unless an earlier group has ruled it out.
 */
function* aggregated(
  groups: readonly (readonly [YaqlValue, YaqlList])[],
  aggregator: Lambda,
): Iterable<YaqlValue> {
  let mismatch: YaqlFailure | undefined;
  let mayBeOldStyle = true;
  for (const [key, values] of groups) {
    if (!mismatch) {
      const result = catchingMismatch(() => aggregator(values));
      if (!(result instanceof YaqlFailure)) {
        mayBeOldStyle &&= looksLikeOldStyle(values, result);
        yield tuple([key, result]);
        continue;
      }
      mismatch = result;
    }
    if (!mayBeOldStyle) throw mismatch;
    const result = aggregator(tuple([key, values]));
    if (!(result instanceof YaqlList))
      unsupported('an aggregator of groupBy in the old style that gives no list');
    if (!isPair(result)) throw mismatch;
    yield result;
  }
}

function isPair(value: YaqlValue): value is YaqlList {
  return value instanceof YaqlList && value.items.length === 2;
}

/** Whether an aggregator in the old style could have given this result, having taken two values for a key and its values. */
function looksLikeOldStyle(values: YaqlList, outcome: YaqlValue): boolean {
  if (values.items.length !== 2) return false;
  const result = inspected(outcome);
  return isPair(result) && equals(result.items[0] ?? null, values.items[0] ?? null);
}

function catchingMismatch(step: () => YaqlValue): YaqlValue | YaqlFailure {
  try {
    return step();
  } catch (thrown) {
    if (thrown instanceof YaqlFailure && thrown.details.isMismatch) return thrown;
    throw thrown;
  }
}

const WITH_PREDICATE = { collection: COLLECTION, predicate: LAMBDA };

export const GROUPING: readonly Overload[] = [
  ...sorting('', 1),
  ...sorting('Descending', -1),
  method(
    'groupBy',
    {
      collection: COLLECTION,
      keySelector: LAMBDA,
      valueSelector: optional(LAMBDA, (item) => item),
      aggregator: optional(LAMBDA),
    },
    ({ collection, keySelector, valueSelector, aggregator }) => {
      const groups = grouped(collection, keySelector, valueSelector);
      return new Stream(aggregator ? aggregated(groups, aggregator) : groups.map(tuple));
    },
  ),
  method('slice', { collection: COLLECTION, length: INDEX }, ({ collection, length }) =>
    stream(function* () {
      const remaining = new Stream(collection);
      for (;;) {
        const slice = tuple(take(remaining, checkedCount('slice', length)));
        if (slice.items.length === 0) return;
        yield slice;
      }
    }),
  ),
  method('splitAt', { collection: COLLECTION, index: INDEX }, ({ collection, index }) => {
    const items = [...collection];
    return mutableList([tuple(items.slice(0, index)), tuple(items.slice(index))]);
  }),
  method('splitWhere', WITH_PREDICATE, ({ collection, predicate }) =>
    stream(function* () {
      const part: YaqlValue[] = [];
      for (const item of tuple(collection)) {
        if (isTrue(predicate(item))) yield tuple(part.splice(0));
        else part.push(item);
      }
      if (part.length > 0) yield tuple(part);
    }),
  ),
  method('sliceWhere', WITH_PREDICATE, ({ collection, predicate }) =>
    stream(function* () {
      const part: YaqlValue[] = [];
      let previous: YaqlValue | undefined;
      for (const item of tuple(collection)) {
        const current = predicate(item);
        if (previous !== undefined && !equals(current, previous)) yield tuple(part.splice(0));
        part.push(item);
        previous = current;
      }
      if (part.length > 0) yield tuple(part);
    }),
  ),
];

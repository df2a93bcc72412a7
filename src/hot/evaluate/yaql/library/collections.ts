/** Making, indexing and editing lists. */
import { Unknown } from '../../value';
import { equals, hasMember } from '../comparison';
import { fail, Undecided } from '../errors';
import {
  type Collection,
  inspected,
  isCollection,
  isSetLike,
  mutableList,
  Stream,
  stream,
  tuple,
  YaqlList,
  type YaqlValue,
} from '../objects';
import { bytesOf, checkBytes, checkMemory, EMPTY_LIST_BYTES, ITEM_BYTES, limited } from '../quotas';
import {
  ANY,
  COLLECTION,
  func,
  funcOrMethod,
  INDEX,
  instance,
  LIST,
  method,
  type Overload,
  operator,
  optional,
  rest,
} from '../signatures';

/** Whether an item is one to descend into. An unknown item is not, if it is at least known to be no list. */
export function isNestedCollection(item: YaqlValue): item is Collection {
  if (item instanceof Unknown && (item.clues.shape ?? 'list') === 'list') throw new Undecided();
  return isCollection(item);
}

function* flattened(
  items: Iterable<YaqlValue>,
  isNested: (item: YaqlValue) => item is Collection,
): Iterable<YaqlValue> {
  for (const item of items) {
    if (isNested(item)) yield* flattened(item, isNested);
    else yield item;
  }
}

/** The arguments of `list` or `set`, among which iterators are spread but lists are not. */
export function spreadIterators(args: readonly YaqlValue[]): Collection {
  return limited(new Stream(flattened(args, (item) => item instanceof Stream)));
}

/** Reads no further than it must, which matters to whoever reads the same stream next. */
export function* take(items: Iterable<YaqlValue>, count: number): Iterable<YaqlValue> {
  if (count === 0) return;
  let left = count;
  for (const item of items) {
    yield item;
    if (--left === 0) return;
  }
}

export function checkedCount(name: string, count: number): number {
  return count < 0 || count >= 2 ** 63 ? fail(`the count for ${name} is out of range`) : count;
}

export function concatenated(parts: readonly Iterable<YaqlValue>[]): Stream {
  return stream(function* () {
    for (const part of parts) yield* part;
  });
}

function contains(collection: Collection, value: YaqlValue): boolean {
  if (isSetLike(collection)) return hasMember(collection, value);
  for (const item of collection) if (equals(item, value)) return true;
  return false;
}

function repeated(list: YaqlList, times: number): YaqlList {
  checkRepetition(list, times, EMPTY_LIST_BYTES);
  const length = list.items.length * Math.max(times, 0);
  checkBytes(length * ITEM_BYTES);
  const items = Array.from({ length }, (_, index) => list.items[index % list.items.length] ?? null);
  return new YaqlList(items, list.isMutable);
}

/** Before it repeats a value, yaql estimates the result's size from that of an empty one. */
export function checkRepetition(value: YaqlValue, times: number, emptyBytes: number): void {
  if (Math.abs(times) > Number.MAX_SAFE_INTEGER) throw new Undecided();
  checkBytes((1 - times) * emptyBytes);
  checkBytes(emptyBytes + times * (bytesOf(value) - emptyBytes));
}

/** Puts values in the place of `count` items, or of all the remaining ones if the count is negative. */
function replaced(items: Collection, position: number, count: number, values: Iterable<YaqlValue>): Stream {
  return stream(function* () {
    let index = 0;
    let isPending = true;
    for (const item of items) {
      const isReplaced = index >= position && (count < 0 || index < position + count);
      index++;
      if (!isReplaced) yield item;
      else if (isPending) {
        isPending = false;
        yield* values;
      }
    }
  });
}

/** A position past the end appends, and a negative one inserts nothing. */
function inserted(items: Collection, position: number, values: Iterable<YaqlValue>): Stream {
  return stream(function* () {
    let index = 0;
    for (const item of items) {
      if (index++ === position) yield* values;
      yield item;
    }
    if (position >= index) yield* values;
  });
}

const AT_POSITION = { collection: COLLECTION, position: INDEX };
const COUNT = optional(INDEX, 1);

export const COLLECTIONS: readonly Overload[] = [
  operator('[]', { items: rest(ANY) }, ({ items }) => {
    checkMemory(items);
    return tuple(items);
  }),
  operator('[index]', { list: LIST, index: INDEX }, ({ list, index }) => {
    const item = list.items.at(index);
    return item === undefined ? fail('the index is outside the list', { isMismatch: true }) : item;
  }),
  operator('in', { value: ANY, collection: COLLECTION }, ({ value, collection }) =>
    contains(collection, value),
  ),
  operator('*', { left: LIST, right: INDEX }, ({ left, right }) => repeated(left, right)),
  operator('*', { left: INDEX, right: LIST }, ({ left, right }) => repeated(right, left)),
  func('list', { items: rest(ANY) }, ({ items }) => tuple(spreadIterators(items))),
  func('isList', { arg: ANY }, ({ arg }) => inspected(arg) instanceof YaqlList),
  func('isIterable', { value: ANY }, ({ value }) => isCollection(inspected(value))),
  funcOrMethod('len', { sequence: LIST }, ({ sequence }) => BigInt(sequence.items.length)),
  funcOrMethod('len', { collection: instance(Stream) }, ({ collection }) => BigInt([...collection].length)),
  method('toList', { collection: COLLECTION }, ({ collection }) => tuple(collection)),
  method(
    'flatten',
    { collection: COLLECTION },
    ({ collection }) => new Stream(flattened(collection, isNestedCollection)),
  ),
  method('contains', { collection: COLLECTION, value: ANY }, ({ collection, value }) =>
    contains(collection, value),
  ),
  funcOrMethod('append', { collection: COLLECTION, items: rest(ANY) }, ({ collection, items }) =>
    concatenated([collection, items]),
  ),
  funcOrMethod('concat', { parts: rest(COLLECTION) }, ({ parts }) =>
    parts.length > 0 ? concatenated(parts) : fail('concat needs an argument'),
  ),
  method('delete', { ...AT_POSITION, count: COUNT }, ({ collection, position, count }) =>
    replaced(collection, position, count, []),
  ),
  method('replace', { ...AT_POSITION, value: ANY, count: COUNT }, ({ collection, position, value, count }) =>
    replaced(collection, position, count, [value]),
  ),
  method(
    'replaceMany',
    { ...AT_POSITION, values: COLLECTION, count: COUNT },
    ({ collection, position, values, count }) => replaced(collection, position, count, values),
  ),
  method('insert', { collection: LIST, position: INDEX, value: ANY }, ({ collection, position, value }) =>
    mutableList(collection.items.toSpliced(position, 0, value)),
  ),
  method('insert', { ...AT_POSITION, value: ANY }, ({ collection, position, value }) =>
    isSetLike(collection)
      ? fail('insert does not work on a set', { isMismatch: true })
      : inserted(collection, position, [value]),
  ),
  method('insertMany', { ...AT_POSITION, values: COLLECTION }, ({ collection, position, values }) =>
    position < 0 ? concatenated([values, collection]) : inserted(collection, position, values),
  ),
];

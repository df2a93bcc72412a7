/** The two limits that Heat sets on yaql, at their defaults. */
import { fail, unsupported } from './errors';
import { type Collection, Dict, isSetLike, Stream, YaqlList, YaqlSet, type YaqlValue } from './objects';
import { spendOnText } from './work';

const MAX_ITEMS = 200;
const MEMORY_QUOTA = 10_000;
/** Sizes differ by a few bytes between versions of Python, so a size this close to the quota decides nothing. */
const QUOTA_MARGIN = 100;

export function checkItemCount(count: number): void {
  if (count > MAX_ITEMS)
    fail(`a collection has more than ${MAX_ITEMS} items, which is Heat’s default for limit_iterators`);
}

/** A collection as a function is handed it. One of unknown length fails only when it is read too far. */
export function limited(collection: Collection): Collection {
  if (collection instanceof YaqlList) checkItemCount(collection.items.length);
  else if (isSetLike(collection)) checkItemCount(collection.members.length);
  else return new Stream(counted(collection), collection instanceof Stream ? collection.offset : undefined);
  return collection;
}

function* counted(items: Iterable<YaqlValue>): Iterable<YaqlValue> {
  let count = 0;
  for (const item of items) {
    checkItemCount(++count);
    yield item;
  }
}

export function checkBytes(bytes: number): void {
  if (bytes > MEMORY_QUOTA + QUOTA_MARGIN)
    fail(`a value takes more than ${MEMORY_QUOTA} bytes, which is Heat’s default for memory_quota`);
  if (bytes > MEMORY_QUOTA - QUOTA_MARGIN) nearQuota();
}

export function nearQuota(): never {
  return unsupported('whether a value of this size fits yaql’s memory quota');
}

/** yaql checks every argument and result alone, and in a few functions their sum. */
export function checkMemory(values: readonly YaqlValue[]): void {
  checkBytes(values.reduce((sum: number, value) => sum + bytesOf(value), 0));
}

export const EMPTY_TEXT_BYTES = 49;
export const EMPTY_LIST_BYTES = 56;
export const ITEM_BYTES = 8;

/** Python's `sys.getsizeof`, which counts an object without the objects that it holds. */
export function bytesOf(value: YaqlValue): number {
  if (typeof value === 'string') return bytesOfText(value);
  if (value === null) return 16;
  if (typeof value !== 'object') return typeof value === 'number' ? 24 : 28;
  if (value instanceof YaqlList) {
    const bytes = (value.isMutable ? EMPTY_LIST_BYTES : 40) + ITEM_BYTES * value.items.length;
    // A mutable list may keep an eighth of its length spare.
    if (value.isMutable && bytes <= MEMORY_QUOTA && bytes * 1.14 > MEMORY_QUOTA) nearQuota();
    return bytes;
  }
  if (value instanceof YaqlSet) return tableBytes(value.size, SET_BYTES);
  if (value instanceof Dict && value.traits.isMutable) return tableBytes(value.size, DICT_BYTES);
  return 56;
}

/** The most entries that a hash table holds at each of its sizes, with the bytes that it then takes. */
type TableSizes = readonly (readonly [entries: number, bytes: number])[];
const SET_BYTES: TableSizes = [
  [4, 216],
  [18, 728],
  [76, 2264],
  [306, 8408],
];
const DICT_BYTES: TableSizes = [
  [5, 184],
  [21, 464],
  [85, 1584],
  [170, 3328],
  [341, 6576],
];

function tableBytes(entries: number, sizes: TableSizes): number {
  return sizes.find(([most]) => entries <= most)?.[1] ?? nearQuota();
}

/** Python gives every character of a text the width of its widest. */
function bytesOfText(text: string): number {
  spendOnText(text.length);
  if (/^\p{ASCII}*$/u.test(text)) return EMPTY_TEXT_BYTES + text.length;
  const width = /[\u{10000}-\u{10ffff}]/u.test(text) ? 4 : /[\u0100-\uffff]/.test(text) ? 2 : 1;
  return 72 + width * ([...text].length + 1);
}

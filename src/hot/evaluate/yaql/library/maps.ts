/** Making, reading and merging maps, which yaql calls dicts. */
import { equals } from '../comparison';
import { fail, unsupported } from '../errors';
import {
  Dict,
  type DictEntry,
  DictView,
  describeType,
  inAnyOrder,
  inspected,
  isCollection,
  type Lambda,
  tuple,
  YaqlList,
  type YaqlPair,
  YaqlSet,
  type YaqlValue,
} from '../objects';
import { checkItemCount, checkMemory } from '../quotas';
import {
  ANY,
  COLLECTION,
  DICT,
  func,
  funcOrMethod,
  INDEX,
  LAMBDA,
  method,
  type Overload,
  operator,
  optional,
  PAIR,
  rest,
} from '../signatures';
import { nested } from '../work';
import { take } from './collections';

export function valueAt(dict: Dict, key: YaqlValue): YaqlValue {
  const value = dict.get(key);
  if (value !== undefined) return value;
  if (typeof key === 'string') fail('the map has no key', { quoted: key });
  return fail(`the map does not have the key, which is ${describeType(key)}`);
}

function valueOr(dict: Dict, key: YaqlValue, fallback: YaqlValue): YaqlValue {
  const value = dict.get(key);
  return value === undefined ? fallback : value;
}

export function withEntries(dict: Dict, changes: Dict, isMutable = false): Dict {
  const hasLostOrder = Boolean(dict.traits.hasLostOrder || changes.traits.hasLostOrder);
  return new Dict([...dict.entries, ...changes.entries], { hasLostOrder, isMutable });
}

function withoutKeys(dict: Dict, keys: Iterable<YaqlValue>): Dict {
  const remaining = new YaqlSet(dict.entries.map(([key]) => key));
  const removed = new YaqlSet();
  // Python does not look at a key, and so cannot refuse it, once the map is empty.
  for (const key of keys) if (removed.size < remaining.size && remaining.has(key)) removed.add(key);
  return new Dict(
    dict.entries.filter(([key]) => !removed.has(key)),
    { ...dict.traits, isMutable: true },
  );
}

function fromPairs(pairs: readonly YaqlPair[]): Dict {
  checkMemory(pairs);
  return new Dict(pairs.map(({ entry }) => entry));
}

/** The first two items of anything that Python can iterate over are a key and its value. */
function asEntry(item: YaqlValue): DictEntry {
  const source = inspected(item);
  if (source instanceof Dict) unsupported('a map as an item for dict');
  const [key, value] = typeof source === 'string' || isCollection(source) ? take(source, 2) : [];
  return key === undefined || value === undefined
    ? fail('each item for dict must be a key and a value')
    : [key, value];
}

interface Mergers {
  readonly listMerger: Lambda | undefined;
  readonly itemMerger: Lambda | undefined;
}

/** With no levels left to count (zero), the merge goes all the way down. */
function merged(dict: Dict, another: Dict, mergers: Mergers, levels: number): Dict {
  const mergeValues = (own: YaqlValue, other: YaqlValue): YaqlValue => {
    if (levels === 1 || !(inspected(other) instanceof Dict || other instanceof YaqlList))
      return mergers.itemMerger ? mergers.itemMerger(own, other) : other;
    if (own instanceof Dict && other instanceof Dict)
      return nested(() => merged(own, other, mergers, levels === 0 ? 0 : levels - 1));
    if (own instanceof YaqlList && other instanceof YaqlList)
      return mergers.listMerger ? mergers.listMerger(own, other) : mergedLists(own, other);
    return fail(`mergeWith cannot merge ${describeType(inspected(own))} with ${describeType(other)}`);
  };
  const shared = dict.entries.flatMap(([key, own]): DictEntry[] => {
    const other = another.get(key);
    return other === undefined ? [] : [[key, mergeValues(own, other)]];
  });
  return withEntries(withEntries(dict, another), new Dict(shared), true);
}

function mergedLists(own: YaqlList, other: YaqlList): YaqlList {
  if (own.isMutable !== other.isMutable)
    fail('mergeWith cannot join a list of the data with one that a function has built');
  const distinct = new YaqlSet([...own, ...other]);
  checkItemCount(distinct.size);
  return tuple(distinct.members);
}

export const MAPS: readonly Overload[] = [
  operator('{}', { pairs: rest(PAIR) }, ({ pairs }) => fromPairs(pairs)),
  operator('[index]', { dict: DICT, key: ANY }, ({ dict, key }) => valueAt(dict, key)),
  operator('[index]', { dict: DICT, key: ANY, default: ANY }, (args) =>
    valueOr(args.dict, args.key, args.default),
  ),
  func('dict', { pairs: rest(PAIR) }, ({ pairs }) => fromPairs(pairs)),
  func('dict', { items: COLLECTION }, ({ items }) => new Dict(Array.from(items, asEntry))),
  func('isDict', { arg: ANY }, ({ arg }) => inspected(arg) instanceof Dict),
  funcOrMethod('len', { dict: DICT }, ({ dict }) => BigInt(dict.size)),
  method(
    'toDict',
    { collection: COLLECTION, keySelector: LAMBDA, valueSelector: optional(LAMBDA, (item) => item) },
    ({ collection, keySelector, valueSelector }) =>
      new Dict(
        Array.from(collection, (item): DictEntry => [keySelector(item), valueSelector(item)]),
        { isMutable: true },
      ),
  ),
  method('get', { dict: DICT, key: ANY, default: optional(ANY, null) }, (args) =>
    valueOr(args.dict, args.key, args.default),
  ),
  method('set', { dict: DICT, pairs: rest(PAIR) }, ({ dict, pairs }) => withEntries(dict, fromPairs(pairs))),
  method('set', { dict: DICT, replacements: DICT }, ({ dict, replacements }) => {
    checkMemory([dict, replacements]);
    return withEntries(dict, replacements);
  }),
  method('set', { dict: DICT, key: ANY, value: ANY }, ({ dict, key, value }) => {
    checkMemory([dict, key, value]);
    return withEntries(dict, new Dict([[key, value]]));
  }),
  ...(['keys', 'values', 'items'] as const).map((part) =>
    method(part, { dict: DICT }, ({ dict }) => new DictView(dict, part)),
  ),
  method('containsKey', { dict: DICT, key: ANY }, ({ dict, key }) => dict.get(key) !== undefined),
  method('containsValue', { dict: DICT, value: ANY }, ({ dict, value }) =>
    dict.entries.some(([, each]) => equals(each, value)),
  ),
  method('delete', { dict: DICT, keys: rest(ANY) }, ({ dict, keys }) => withoutKeys(dict, keys)),
  method('deleteAll', { dict: DICT, keys: COLLECTION }, ({ dict, keys }) =>
    withoutKeys(dict, inAnyOrder(keys)),
  ),
  method(
    'mergeWith',
    {
      dict: DICT,
      another: DICT,
      listMerger: optional(LAMBDA),
      itemMerger: optional(LAMBDA),
      maxLevels: optional(INDEX, 0),
    },
    ({ dict, another, maxLevels, ...mergers }) => merged(dict, another, mergers, maxLevels),
  ),
];

/** Between a template's values and yaql's objects. An `Unknown` goes in and comes out as the very same object. */
import { float, integer, put, WholeFloat } from '../../syntax';
import { isValueList, isValueMap, Unknown, type Value } from '../value';
import { fail, unsupported } from './errors';
import { Dict, describeType, isCollection, isSetLike, tuple, YaqlList, type YaqlValue } from './objects';
import { checkItemCount, limited } from './quotas';
import { nested, spend } from './work';

const LOOKS_LIKE_INDEX = /^(?:0|[1-9]\d*)$/;

export function toYaql(value: Value): YaqlValue {
  spend();
  if (value instanceof WholeFloat) return value.value;
  if (typeof value === 'number') {
    if (!Number.isFinite(value)) return new Unknown({ shape: 'number' });
    return Number.isInteger(value) ? BigInt(value) : value;
  }
  if (isValueList(value)) return nested(() => tuple(value.map(toYaql)));
  if (!isValueMap(value)) return value;
  const entries = nested(() => Object.entries(value).map(([key, item]) => [key, toYaql(item)] as const));
  return new Dict(entries, { hasLostOrder: entries.some(([key]) => LOOKS_LIKE_INDEX.test(key)) });
}

/** Reads every iterator to its end, so this is where most of an expression's work and failures happen. */
export function fromYaql(value: YaqlValue): Value {
  spend();
  if (typeof value === 'bigint') return integer(value);
  if (typeof value === 'number') return float(value);
  if (typeof value !== 'object' || value === null || value instanceof Unknown) return value;
  if (value instanceof Dict) return nested(() => fromDict(value));
  if (isSetLike(value)) {
    if (value.members.some((member) => member instanceof YaqlList || member instanceof Dict))
      fail('the result is a set that holds lists or maps; end it with .toList()');
    unsupported('a result that is a set, which has no order. For the keys of a map, add .toList()');
  }
  if (isCollection(value)) return nested(() => Array.from(limited(value), fromYaql));
  return unsupported(`a result that is ${describeType(value)}`);
}

function fromDict(dict: Dict): Value {
  const entries = dict.possibleEntries;
  checkItemCount(entries.length);
  const map: Record<string, Value> = {};
  for (const [key, item] of entries) {
    if (key instanceof YaqlList || key instanceof Dict) fail(`the result has ${describeType(key)} as a key`);
    if (typeof key !== 'string') unsupported('a map whose keys are not text');
    put(map, key, fromYaql(item));
  }
  return map;
}

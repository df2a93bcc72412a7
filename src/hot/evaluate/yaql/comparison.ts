/** Truth, equality and order, as Python and yaql's operators have them. */
import { fail, unsupported } from './errors';
import {
  Dict,
  DictView,
  describeType,
  inspected,
  isSetLike,
  Regex,
  type SetLike,
  YaqlList,
  YaqlSet,
  type YaqlValue,
} from './objects';
import { nested, spend, spendOnText } from './work';

export function isTrue(operand: YaqlValue): boolean {
  const value = inspected(operand);
  if (value instanceof YaqlList) return value.items.length > 0;
  if (value instanceof Dict || value instanceof YaqlSet) return value.size > 0;
  return value instanceof DictView ? value.dict.size > 0 : Boolean(value);
}

export function isNumber(value: YaqlValue): value is bigint | number {
  return typeof value === 'bigint' || typeof value === 'number';
}

export function equals(first: YaqlValue, second: YaqlValue): boolean {
  spend();
  const [left, right] = [first, second].map((operand) =>
    typeof operand === 'boolean' ? BigInt(operand) : inspected(operand),
  ) as [YaqlValue, YaqlValue];
  if (isNumber(left) && isNumber(right)) return left <= right && left >= right;
  if (left instanceof YaqlList && right instanceof YaqlList)
    return (
      left.isMutable === right.isMutable &&
      left.items.length === right.items.length &&
      nested(() => left.items.every((item, index) => equals(item, right.items[index] ?? null)))
    );
  if (left instanceof Dict && right instanceof Dict)
    return (
      left.size === right.size &&
      nested(() => left.entries.every(([key, value]) => hasEntry(right, key, value)))
    );
  if (isSetLike(left) && isSetLike(right)) return isSubset(left, right) && isSubset(right, left);
  if (left instanceof Regex && right instanceof Regex) unsupported('whether two regexes are equal');
  if (typeof left === 'string') spendOnText(left.length);
  return left === right;
}

function hasEntry(dict: Dict, key: YaqlValue, value: YaqlValue): boolean {
  const found = dict.get(key);
  return found !== undefined && equals(found, value);
}

export function hasMember(set: SetLike, member: YaqlValue): boolean {
  if (set instanceof YaqlSet) return set.has(member);
  if (set.part === 'keys') return set.dict.get(member) !== undefined;
  const [key, value, ...others] = member instanceof YaqlList && !member.isMutable ? member.items : [];
  if (key === undefined || value === undefined || others.length > 0)
    unsupported('a search among the items of a map for something other than a key and a value');
  return hasEntry(set.dict, key, value);
}

function isSubset(left: SetLike, right: SetLike): boolean {
  if ([left, right].some((set) => set instanceof DictView && set.part === 'items'))
    unsupported('a comparison of the items of a map');
  return left.members.every((member) => hasMember(right, member));
}

/** Negative, zero or positive, or NaN for two sets of which neither holds the other. Null comes before all else. */
export function compare(left: YaqlValue, right: YaqlValue): number {
  inspected(left);
  inspected(right);
  if (left === null || right === null) return Number(left !== null) - Number(right !== null);
  if (isNumber(left) && isNumber(right)) return Number(left > right) - Number(left < right);
  if (typeof left === 'string' && typeof right === 'string') return compareText(left, right);
  if (isSetLike(left) && isSetLike(right)) {
    const [isWithin, holds] = [isSubset(left, right), isSubset(right, left)];
    return isWithin || holds ? Number(holds) - Number(isWithin) : Number.NaN;
  }
  return fail(`${describeType(left)} cannot be compared with ${describeType(right)}`, { isMismatch: true });
}

/** Python orders by code point, where JavaScript orders by UTF-16 unit. */
function compareText(left: string, right: string): number {
  let index = 0;
  while (index < left.length && left[index] === right[index]) index++;
  spendOnText(index);
  return (left.codePointAt(index) ?? -1) - (right.codePointAt(index) ?? -1);
}

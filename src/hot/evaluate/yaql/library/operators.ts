/** Logic, comparison, and the `+` that serves every type. Other operators stand with the type that they work on. */
import { compare, equals, isNumber, isTrue } from '../comparison';
import { fail } from '../errors';
import {
  Dict,
  describeType,
  inspected,
  isCollection,
  tuple,
  YaqlList,
  YaqlSet,
  type YaqlValue,
} from '../objects';
import { checkMemory, limited } from '../quotas';
import { ANY, func, LAMBDA, type Overload, operator } from '../signatures';
import { concatenated } from './collections';
import { withEntries } from './maps';
import { sum } from './math';
import { union } from './sets';

const OPERANDS = { left: ANY, right: ANY };

export function add(left: YaqlValue, right: YaqlValue): YaqlValue {
  inspected(left);
  inspected(right);
  if (isNumber(left) && isNumber(right)) return sum(left, right);
  if (typeof left === 'string' && typeof right === 'string') return left + right;
  if (left instanceof Dict && right instanceof Dict) {
    checkMemory([left, right]);
    return withEntries(left, right);
  }
  if (!isCollection(left) || !isCollection(right)) {
    const advice = typeof left === 'string' || typeof right === 'string' ? '. Make both text with str()' : '';
    fail(`+ does not work on ${describeType(left)} and ${describeType(right)}${advice}`, {
      isMismatch: true,
    });
  }
  const parts = [limited(left), limited(right)];
  if (left instanceof YaqlList && right instanceof YaqlList && !left.isMutable && !right.isMutable)
    return tuple([...left.items, ...right.items]);
  return left instanceof YaqlSet && right instanceof YaqlSet
    ? union(left, right.members)
    : concatenated(parts);
}

export const OPERATORS: readonly Overload[] = [
  operator('+', OPERANDS, ({ left, right }) => add(left, right)),
  operator('=', OPERANDS, ({ left, right }) => equals(left, right)),
  operator('!=', OPERANDS, ({ left, right }) => !equals(left, right)),
  operator('<', OPERANDS, ({ left, right }) => compare(left, right) < 0),
  operator('<=', OPERANDS, ({ left, right }) => compare(left, right) <= 0),
  operator('>', OPERANDS, ({ left, right }) => compare(left, right) > 0),
  operator('>=', OPERANDS, ({ left, right }) => compare(left, right) >= 0),
  operator('and', { left: LAMBDA, right: LAMBDA }, ({ left, right }) => {
    const first = left();
    return isTrue(first) ? right() : first;
  }),
  operator('or', { left: LAMBDA, right: LAMBDA }, ({ left, right }) => {
    const first = left();
    return isTrue(first) ? first : right();
  }),
  operator('not', { arg: ANY }, ({ arg }) => !isTrue(arg)),
  func('bool', { value: ANY }, ({ value }) => isTrue(value)),
  func('isBoolean', { value: ANY }, ({ value }) => typeof inspected(value) === 'boolean'),
];

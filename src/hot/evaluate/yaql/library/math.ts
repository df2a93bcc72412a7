/** Arithmetic. Integers are exact, and a float is given only where every platform rounds it alike. */
import { WholeFloat } from '../../../syntax';
import { toInteger, toNumber } from '../../python';
import { compare, isNumber } from '../comparison';
import { fail, unsupported } from '../errors';
import { describeType, inspected, type YaqlValue } from '../objects';
import {
  ANY,
  func,
  INDEX,
  INTEGER,
  NUMBER,
  type Overload,
  operator,
  optional,
  type ValueParameter,
} from '../signatures';
import { spend } from '../work';

type Numeric = bigint | number;

const MAX_BITS = 1000;
const LARGEST = 1n << BigInt(MAX_BITS);

function tooLarge(): never {
  return unsupported('a number as large as this');
}

function bounded<Type extends Numeric>(value: Type): Type {
  return value < LARGEST && value > -LARGEST ? value : tooLarge();
}

/** Two integers give an integer, and anything else a float. */
function arithmetic(
  onIntegers: (left: bigint, right: bigint) => bigint,
  onFloats: (left: number, right: number) => number,
): (left: Numeric, right: Numeric) => Numeric {
  return (left, right) =>
    bounded(
      typeof left === 'bigint' && typeof right === 'bigint'
        ? onIntegers(bounded(left), bounded(right))
        : onFloats(Number(bounded(left)), Number(bounded(right))),
    );
}

function divisor<Type extends Numeric>(value: Type): Type {
  return Number(value) === 0 ? fail('a number is divided by zero') : value;
}

/** Python's remainder has the sign of the divisor. */
function integerModulo(left: bigint, right: bigint): bigint {
  return ((left % divisor(right)) + right) % right;
}

function floatModulo(left: number, right: number): number {
  const remainder = left % divisor(right);
  if (remainder === 0) return right < 0 ? -0 : 0;
  return remainder < 0 === right < 0 ? remainder : remainder + right;
}

export const sum = arithmetic(
  (left, right) => left + right,
  (left, right) => left + right,
);

const ARITHMETIC = {
  '-': arithmetic(
    (left, right) => left - right,
    (left, right) => left - right,
  ),
  '*': arithmetic(
    (left, right) => left * right,
    (left, right) => left * right,
  ),
  '/': arithmetic(
    (left, right) => (left - integerModulo(left, right)) / right,
    (left, right) => left / divisor(right),
  ),
  mod: arithmetic(integerModulo, floatModulo),
};

export function greater(first: YaqlValue, second: YaqlValue): YaqlValue {
  return compare(second, first) > 0 ? second : first;
}

export function lesser(first: YaqlValue, second: YaqlValue): YaqlValue {
  return compare(second, first) > 0 ? first : second;
}

function power(base: Numeric, exponent: Numeric, modulus: Numeric | null): Numeric {
  if (typeof base !== 'bigint' || typeof exponent !== 'bigint' || typeof modulus === 'number') {
    if (modulus !== null) fail('pow with a modulus works only on integers');
    unsupported('a power of floats, whose last digit depends on the platform');
  }
  if (exponent < 0n) unsupported('a negative power');
  const reduce = (value: bigint): bigint => bounded(modulus === null ? value : integerModulo(value, modulus));
  let result = reduce(1n);
  for (const bit of bounded(exponent).toString(2)) {
    spend();
    result = reduce(result * result * (bit === '1' ? base : 1n));
  }
  return result;
}

/** Python rounds a tie to the even digit. */
function rounded(value: Numeric, digits: number): Numeric {
  if (typeof value === 'bigint') {
    if (digits >= 0) return value;
    const unit = 10n ** BigInt(digits < -MAX_BITS ? tooLarge() : -digits);
    const remainder = integerModulo(value, unit);
    const below = value - remainder;
    const goesUp = remainder * 2n > unit || (remainder * 2n === unit && (below / unit) % 2n !== 0n);
    return goesUp ? below + unit : below;
  }
  if (digits < 0 || digits > 20) unsupported('a float that is rounded to tens, or to very many digits');
  if (Number.isInteger(value)) return value;
  // `toFixed` is exact but rounds a tie away from zero. A tie is an odd multiple of this power of two.
  const awayFromZero = value.toFixed(digits);
  const isTie = Math.abs(value * 2 ** (digits + 1)) % 2 === 1;
  return Number(
    isTie && /[13579]$/.test(awayFromZero) ? value.toFixed(digits + 1).slice(0, -1) : awayFromZero,
  );
}

/** What `int` and `float` start from. Text stays text, since the two read it differently. */
function convertible(name: string, operand: YaqlValue): Numeric | string {
  const value = inspected(operand);
  if (value === null || typeof value === 'boolean') return BigInt(value ?? 0);
  if (isNumber(value)) return bounded(value);
  if (typeof value !== 'string') fail(`${name} does not work on ${describeType(value)}`);
  if (/[^ -~\t-\r]/.test(value) || value.length > 300) unsupported('a number in such long or unusual text');
  return value;
}

function asInteger(operand: YaqlValue): bigint {
  const value = convertible('int', operand);
  if (typeof value !== 'string') return typeof value === 'bigint' ? value : BigInt(Math.trunc(value));
  return BigInt(toInteger(value) ?? fail('int cannot read the text', { quoted: JSON.stringify(value) }));
}

function asFloat(operand: YaqlValue): number {
  const value = convertible('float', operand);
  if (typeof value !== 'string') return Number(value);
  const parsed = toNumber(value) ?? fail('float cannot read the text', { quoted: JSON.stringify(value) });
  const number = bounded(parsed instanceof WholeFloat ? parsed.value : Number(parsed));
  return number === 0 && value.trim().startsWith('-') ? -0 : number;
}

/** Python gives a boolean for two booleans. */
function bitwise(name: string, combine: (left: bigint, right: bigint) => bigint): Overload {
  const operand = { ...INTEGER, convert: (value) => value } as ValueParameter<bigint | boolean>;
  return func(name, { left: operand, right: operand }, ({ left, right }) => {
    const result = combine(BigInt(left), BigInt(right));
    return typeof left === 'boolean' && typeof right === 'boolean' ? result === 1n : result;
  });
}

function shift(name: string, direction: bigint): Overload {
  return func(name, { value: INTEGER, bitsNumber: INTEGER }, ({ value, bitsNumber }) => {
    if (bitsNumber < 0n) fail(`${name} is given a negative number of bits`);
    return bitsNumber > MAX_BITS ? tooLarge() : bounded(value << (bitsNumber * direction));
  });
}

const NUMBER_OR_NULL: ValueParameter<Numeric | null> = {
  ...NUMBER,
  accepts: (value) => value === null || isNumber(value),
};

export const MATH: readonly Overload[] = [
  ...Object.entries(ARITHMETIC).map(([symbol, calculate]) =>
    operator(symbol, { left: NUMBER, right: NUMBER }, ({ left, right }) => calculate(left, right)),
  ),
  operator('+', { op: NUMBER }, ({ op }) => op),
  operator('-', { op: NUMBER }, ({ op }) => -op),
  func('abs', { op: NUMBER }, ({ op }) => (typeof op === 'number' ? Math.abs(op) : op < 0n ? -op : op)),
  func('sign', { num: NUMBER }, ({ num }) => BigInt(compare(num, 0n))),
  func('int', { value: ANY }, ({ value }) => asInteger(value)),
  func('float', { value: ANY }, ({ value }) => asFloat(value)),
  func('max', { a: ANY, b: ANY }, ({ a, b }) => greater(a, b)),
  func('min', { a: ANY, b: ANY }, ({ a, b }) => lesser(a, b)),
  func('pow', { a: NUMBER, b: NUMBER, c: optional(NUMBER_OR_NULL, null) }, ({ a, b, c }) => power(a, b, c)),
  func('round', { number: NUMBER, ndigits: optional(INDEX, 0) }, ({ number, ndigits }) =>
    rounded(number, ndigits),
  ),
  func('isInteger', { value: ANY }, ({ value }) => typeof inspected(value) === 'bigint'),
  func('isNumber', { value: ANY }, ({ value }) => isNumber(inspected(value))),
  bitwise('bitwiseAnd', (left, right) => left & right),
  bitwise('bitwiseOr', (left, right) => left | right),
  bitwise('bitwiseXor', (left, right) => left ^ right),
  func('bitwiseNot', { arg: INTEGER }, ({ arg }) => ~arg),
  shift('shiftBitsLeft', 1n),
  shift('shiftBitsRight', -1n),
];

import { LIMITS } from '../limits';
import { float, integer, type Scalar, WholeFloat } from './data';

// YAML 1.1 as PyYAML reads it, which is neither of the `yaml` package's dialects.
const NULL = /^(?:~|null|Null|NULL|)$/;
const TRUE = /^(?:yes|Yes|YES|true|True|TRUE|on|On|ON)$/;
const FALSE = /^(?:no|No|NO|false|False|FALSE|off|Off|OFF)$/;
export const INTEGER = /^[-+]?(?:0b[01_]+|0x[\da-fA-F_]+|0[0-7_]*|[1-9][\d_]*(?::[0-5]?\d)*)$/;
const DECIMAL = /^(?:[-+]?\d[\d_]*\.[\d_]*|\.\d[\d_]*)(?:[eE][-+]\d+)?$/;
const BASE_60_FLOAT = /^[-+]?\d[\d_]*(?::[0-5]?\d)+\.[\d_]*$/;
const NOT_FINITE = /^(?:[-+]?\.(?:inf|Inf|INF)|\.(?:nan|NaN|NAN))$/;
/** A quick test, since none of the patterns above matches a scalar that starts like this. */
const SURELY_TEXT = /^(?:[a-z].{5}|[a-eg-mp-su-x])/i;

/** The value of an unquoted scalar, or undefined if Heat's loader fails on it. */
export function readPlain(source: string): Scalar | undefined {
  if (SURELY_TEXT.test(source)) return source;
  if (source === '=' || source === '<<') return undefined;
  if (NULL.test(source)) return null;
  if (TRUE.test(source)) return true;
  if (FALSE.test(source)) return false;
  if (INTEGER.test(source)) return readInteger(source);
  if (DECIMAL.test(source) || BASE_60_FLOAT.test(source) || NOT_FINITE.test(source)) {
    return readFloat(source);
  }
  return source;
}

export function readPlainKey(source: string): Scalar | undefined {
  return source === '<<' || source === '=' ? source : readPlain(source);
}

/** The value of a scalar with a tag such as `!!int`, or undefined if Heat's loader fails on it. */
export function readTagged(tag: string, source: string): Scalar | undefined {
  switch (tag) {
    case 'str':
    case 'timestamp':
      return source;
    case 'null':
      return null;
    case 'bool':
      if (TRUE.test(source.toLowerCase())) return true;
      return FALSE.test(source.toLowerCase()) ? false : undefined;
    case 'int':
      return INTEGER.test(source) ? readInteger(source) : undefined;
    case 'float':
      return readFloat(source);
    case 'binary':
      return readBinary(source);
    default:
      return undefined;
  }
}

/** The value of a number, `true`, `false`, `null` or string in a text that is valid JSON. */
export function readJson(source: string): Scalar {
  if (/^-?\d+$/.test(source)) return integer(BigInt(source));
  const value = JSON.parse(source) as Scalar;
  return typeof value === 'number' ? float(value) : value;
}

function readInteger(source: string): Scalar | undefined {
  const digits = source.replace(/^[-+]|_/g, '');
  if (source.length > LIMITS.digits || digits === '0b' || digits === '0x') return undefined;
  const size = /^0\d/.test(digits)
    ? BigInt(`0o${digits}`)
    : digits.split(':').reduce((sum, part) => sum * 60n + BigInt(part), 0n);
  return integer(source.startsWith('-') ? -size : size);
}

function readFloat(source: string): Scalar | undefined {
  const digits = source.replace(/^[-+]|_/g, '').toLowerCase();
  if (digits === '.nan') return Number.NaN;
  const size =
    digits === '.inf'
      ? Number.POSITIVE_INFINITY
      : digits.split(':').reduce((sum, part) => sum * 60 + Number(part), 0);
  if (digits === '' || Number.isNaN(size)) return undefined;
  return float(source.startsWith('-') ? -size : size);
}

function readBinary(source: string): string | undefined {
  try {
    return new TextDecoder().decode(Uint8Array.from(atob(source), (byte) => byte.charCodeAt(0)));
  } catch {
    return undefined;
  }
}

/** A scalar spelt so that `readPlain` reads it back; strings are returned as they are. */
export function scalarText(value: Scalar): string {
  if (typeof value !== 'number' && !(value instanceof WholeFloat)) return String(value);
  if (Number.isInteger(value)) return String(value);
  const number = value instanceof WholeFloat ? value.value : value;
  if (Number.isNaN(number)) return '.nan';
  if (!Number.isFinite(number)) return number > 0 ? '.inf' : '-.inf';
  // YAML 1.1 floats need a point, also before an exponent.
  return String(number).replace(/^(-?\d+)(?=e|$)/, '$1.0');
}

/** The text of what ought to be a scalar. `String` would throw on a map that has a key named `toString`. */
export function wordOf(value: unknown): string {
  if (value instanceof WholeFloat) return scalarText(value);
  if (typeof value !== 'object' || value === null) return String(value);
  return Array.isArray(value) ? '[…]' : '{…}';
}

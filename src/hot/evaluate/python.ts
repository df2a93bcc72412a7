/** Heat is written in Python, and its conversions show in the values that templates get. */
import { type Data, float, integer, isList, isMap, WholeFloat } from '../syntax';

export type Numeric = number | bigint | WholeFloat;

/** `str`. */
export function pythonText(value: Data): string {
  if (typeof value === 'string') return value;
  if (value === null) return 'None';
  if (typeof value === 'boolean') return value ? 'True' : 'False';
  if (isList(value)) return `[${value.map(repr).join(', ')}]`;
  if (!isMap(value)) return numberText(value);
  const entries = Object.entries(value).map(([key, item]) => `${repr(key)}: ${repr(item)}`);
  return `{${entries.join(', ')}}`;
}

const ESCAPES: Readonly<Record<string, string>> = { '\n': '\\n', '\r': '\\r', '\t': '\\t', '\\': '\\\\' };

function repr(value: Data): string {
  if (typeof value !== 'string') return pythonText(value);
  const quote = value.includes("'") && !value.includes('"') ? '"' : "'";
  const escaped = value.replace(/[\\\p{C}]|[^\P{Z} ]/gu, (character) => {
    const code = character.codePointAt(0) ?? 0;
    const [prefix, width] = code < 0x100 ? ['x', 2] : code < 0x10000 ? ['u', 4] : ['U', 8];
    return ESCAPES[character] ?? `\\${prefix}${code.toString(16).padStart(width, '0')}`;
  });
  return quote + escaped.replaceAll(quote, `\\${quote}`) + quote;
}

function numberText(value: Numeric): string {
  if (typeof value === 'bigint' || Number.isInteger(value)) return String(value);
  const number = value instanceof WholeFloat ? value.value : value;
  if (Number.isNaN(number)) return 'nan';
  if (!Number.isFinite(number)) return number > 0 ? 'inf' : '-inf';
  if (number === 0) return Object.is(number, -0) ? '-0.0' : '0.0';
  const size = Math.abs(number);
  if (size >= 1e16 || size < 1e-4) return number.toExponential().replace(/(?<=e[-+])\d$/, '0$&');
  return Number.isInteger(number) ? `${number}.0` : String(number);
}

/** `json.dumps`. */
export function pythonJson(value: Data, keys: 'sorted' | 'as written' = 'sorted'): string {
  if (typeof value === 'string') {
    return JSON.stringify(value).replace(
      /[\u007f-\uffff]/g,
      (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
    );
  }
  if (value === null || typeof value === 'boolean') return String(value);
  if (isList(value)) return `[${value.map((item) => pythonJson(item, keys)).join(', ')}]`;
  if (!isMap(value)) return numberText(value).replace('nan', 'NaN').replace('inf', 'Infinity');
  const entries = Object.entries(value);
  if (keys === 'sorted') entries.sort(([a], [b]) => (a < b ? -1 : 1));
  return `{${entries.map(([key, item]) => `${pythonJson(key)}: ${pythonJson(item, keys)}`).join(', ')}}`;
}

/** Equal for just the values that `==` finds equal: 1, 1.0 and true are, and "1" is not. */
export function equalityKey(value: Data): string {
  if (typeof value === 'string' || value === null) return JSON.stringify(value);
  if (isList(value)) return `[${value.map(equalityKey).join()}]`;
  if (!isMap(value)) {
    const number = magnitude(value);
    return String(Number.isInteger(number) ? BigInt(number) : number);
  }
  const entries = Object.entries(value).map(([key, item]) => `${JSON.stringify(key)}:${equalityKey(item)}`);
  return `{${entries.sort().join()}}`;
}

export function pythonEquals(a: Data, b: Data): boolean {
  return typeof a === 'string' || typeof b === 'string' ? a === b : equalityKey(a) === equalityKey(b);
}

/** `bool`. */
export function isTruthy(value: Data | undefined): boolean {
  if (isList(value) || isMap(value)) return Object.keys(value).length > 0;
  return value instanceof WholeFloat ? value.value !== 0 : Boolean(value) || Number.isNaN(value);
}

export function isNumeric(value: Data | undefined): value is Numeric {
  return typeof value === 'number' || typeof value === 'bigint' || value instanceof WholeFloat;
}

/** `isinstance(value, int)`, which a boolean is too. */
export function isInteger(value: Data | undefined): value is number | bigint | boolean {
  return Number.isInteger(value) || typeof value === 'bigint' || typeof value === 'boolean';
}

export function magnitude(value: Numeric | boolean): number | bigint {
  if (typeof value === 'boolean') return Number(value);
  return value instanceof WholeFloat ? value.value : value;
}

const DIGITS = String.raw`\d+(?:_\d+)*`;
const INTEGER_TEXT = new RegExp(`^[-+]?${DIGITS}$`);
const FLOAT_TEXT = new RegExp(
  `^[-+]?(?:${DIGITS}(?:\\.(?:${DIGITS})?)?|\\.${DIGITS})(?:e[-+]?${DIGITS})?$`,
  'i',
);

/** `int`; undefined where that fails. */
export function toInteger(value: Data): number | bigint | undefined {
  if (typeof value === 'string') {
    const text = value.trim();
    return INTEGER_TEXT.test(text) ? integer(BigInt(text.replace(/[_+]/g, ''))) : undefined;
  }
  if (!isNumeric(value) && typeof value !== 'boolean') return undefined;
  const number = magnitude(value);
  if (typeof number === 'bigint') return number;
  return Number.isFinite(number) ? integer(BigInt(Math.trunc(number))) : undefined;
}

/** A number as it is, and text as an `int` or else a `float`. */
export function toNumber(value: Data): Numeric | boolean | undefined {
  if (isNumeric(value) || typeof value === 'boolean') return value;
  if (typeof value !== 'string') return undefined;
  const text = value.trim();
  if (/^[-+]?nan$/i.test(text)) return Number.NaN;
  if (/^[-+]?inf(inity)?$/i.test(text)) return Number(text.replace(/inf.*/i, 'Infinity'));
  return toInteger(text) ?? (FLOAT_TEXT.test(text) ? float(Number(text.replaceAll('_', ''))) : undefined);
}

/** `len`; undefined for what has none. */
export function lengthOf(value: Data): number | undefined {
  if (typeof value === 'string') return [...value].length;
  return isList(value) || isMap(value) ? Object.keys(value).length : undefined;
}

/** Turning values into text: `str`, `join`, `format` and `hex`. */
import { float } from '../../../syntax';
import { pythonText } from '../../python';
import { fail, unsupported } from '../errors';
import {
  type Collection,
  Dict,
  describeType,
  inspected,
  type NamedValues,
  YaqlList,
  type YaqlValue,
} from '../objects';
import { checkBytes, checkMemory } from '../quotas';
import {
  ANY,
  COLLECTION,
  func,
  funcOrMethod,
  method,
  NAMED_REST,
  NUMBER,
  type Overload,
  rest,
  TEXT,
} from '../signatures';
import { nested, spendOnText } from '../work';

/** Python's `repr`. */
export function reprOf(operand: YaqlValue): string {
  const value = inspected(operand);
  if (value instanceof YaqlList) {
    const items = nested(() => value.items.map(reprOf).join(', '));
    return value.isMutable ? `[${items}]` : `(${items}${value.items.length === 1 ? ',' : ''})`;
  }
  if (value instanceof Dict)
    return nested(() => `{${value.orderedEntries.map((entry) => entry.map(reprOf).join(': ')).join(', ')}}`);
  if (typeof value === 'object' && value !== null) unsupported(`the text for ${describeType(value)}`);
  // Python writes the items of a list with `repr`.
  const text = pythonText([typeof value === 'number' ? float(value) : value]).slice(1, -1);
  spendOnText(text.length + 32);
  return text;
}

/** Python's `str`. */
function pythonStr(value: YaqlValue): string {
  return typeof value === 'string' ? value : reprOf(value);
}

/** yaql's `str`, which writes null and the booleans as yaql does. */
export function textOf(value: YaqlValue): string {
  const text = value === null || typeof value === 'boolean' ? String(value) : pythonStr(value);
  checkMemory([text]);
  return text;
}

function joined(items: Collection, separator: string): string {
  return Array.from(items, textOf).join(separator);
}

const FIELD = /\{\{|\}\}|\{([^{}]*)\}|[{}]/g;
const SIMPLE_FIELD = /^(?<name>[\w -]*)(?:!(?<conversion>[rs]))?(?::(?<specification>.*))?$/s;

function formatted(template: string, args: readonly YaqlValue[], named: NamedValues): string {
  let nextIndex = 0;
  let hasNumberedField = false;
  const argumentFor = (name: string): YaqlValue => {
    const isPositional = /^\d*$/.test(name);
    const value = isPositional ? args[name === '' ? nextIndex++ : Number(name)] : named.get(name);
    hasNumberedField ||= isPositional && name !== '';
    if (hasNumberedField && nextIndex > 0) fail('format cannot mix {} with numbered fields');
    return value === undefined
      ? fail('a field of format has no argument', { isMismatch: isPositional })
      : value;
  };
  return template.replace(FIELD, (whole, field: string | undefined) => {
    if (whole === '{{' || whole === '}}') return whole.charAt(0);
    if (whole === '}') fail('the text of format has a single }');
    const parts = field === undefined ? undefined : SIMPLE_FIELD.exec(field)?.groups;
    const { name = '', conversion, specification } = parts ?? unsupported('such a field of format');
    const argument = argumentFor(name);
    const value =
      conversion === undefined ? argument : conversion === 'r' ? reprOf(argument) : pythonStr(argument);
    const text = specification ? padded(inspected(value), specification) : pythonStr(value);
    spendOnText(text.length);
    return text;
  });
}

const SPECIFICATION =
  /^(?:(?<fill>.)?(?<align>[<>^]))?(?<zero>0)?(?<width>[1-9]\d{0,5})?(?<type>[sdxob])?$/su;
const RADIXES: Readonly<Record<string, number>> = { d: 10, x: 16, o: 8, b: 2 };

/** The part of Python's format specifications that sets the width of text and integers, and an integer's base. */
function padded(value: YaqlValue, specification: string): string {
  const parts = SPECIFICATION.exec(specification)?.groups;
  const { fill = ' ', align, zero, width = '0', type } = parts ?? {};
  const radix = RADIXES[type ?? 'd'];
  const isText = typeof value === 'string' && (type ?? 's') === 's' && !zero;
  const isInteger = typeof value === 'bigint' && radix !== undefined && !(zero && align);
  if (!parts || !(isText || isInteger)) unsupported('such a format specification');
  const text = isInteger ? value.toString(radix) : String(value);
  const missing = Math.max(0, Number(width) - [...text].length);
  checkBytes(missing);
  if (zero) return text.replace(/^-?/, (sign) => sign + '0'.repeat(missing));
  const side = align ?? (isText ? '<' : '>');
  const before = side === '<' ? 0 : side === '>' ? missing : Math.floor(missing / 2);
  return fill.repeat(before) + text + fill.repeat(missing - before);
}

export const FORMATTING: readonly Overload[] = [
  func('str', { value: ANY }, ({ value }) => textOf(value)),
  method('join', { sequence: COLLECTION, separator: TEXT }, ({ sequence, separator }) =>
    joined(sequence, separator),
  ),
  method('join', { separator: TEXT, sequence: COLLECTION }, ({ sequence, separator }) =>
    joined(sequence, separator),
  ),
  // No argument can be given this name, which leaves every word free for the fields.
  funcOrMethod(
    'format',
    { __template: TEXT, args: rest(ANY), named: NAMED_REST },
    ({ __template, args, named }) => formatted(__template, args, named),
  ),
  func('hex', { num: NUMBER }, ({ num }) =>
    typeof num === 'bigint' ? num.toString(16).replace(/^-?/, '$&0x') : fail('hex does not work on a float'),
  ),
];

import {
  at,
  type Data,
  float,
  integer,
  isList,
  isScalar,
  parse,
  type Scalar,
  scalarText,
  WholeFloat,
} from '../syntax';

export const PARAMETER_TYPES = ['string', 'number', 'boolean', 'comma_delimited_list', 'json'] as const;
export type ParameterType = (typeof PARAMETER_TYPES)[number];

/** What `get_param` gives for a parameter left at its default; undefined if it has none that Heat accepts. */
export function defaultValue(definition: Data): Data | undefined {
  const written = at(definition, 'default') ?? undefined;
  if (written === undefined) return undefined;
  switch (at(definition, 'type')) {
    case 'string':
      return isScalar(written) ? pythonText(written) : undefined;
    case 'number':
      return toNumber(written);
    case 'boolean':
      return isScalar(written) ? toBoolean(pythonText(written)) : undefined;
    case 'comma_delimited_list':
      return toList(written);
    case 'json':
      return toJson(written);
    default:
      return undefined;
  }
}

/** Python's `str`. */
export function pythonText(value: Scalar): string {
  if (value === null) return 'None';
  if (typeof value === 'boolean') return value ? 'True' : 'False';
  return scalarText(value);
}

function toNumber(value: Data): Data | undefined {
  if (typeof value === 'number' || typeof value === 'bigint' || value instanceof WholeFloat) return value;
  if (typeof value !== 'string') return undefined;
  if (/^\s*[-+]?\d+\s*$/.test(value)) return integer(BigInt(value));
  return /^\s*[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?\s*$/i.test(value) ? float(Number(value)) : undefined;
}

function toBoolean(text: string): boolean | undefined {
  if (/^\s*(t|true|on|y|yes|1)\s*$/i.test(text)) return true;
  return /^\s*(f|false|off|n|no|0)\s*$/i.test(text) ? false : undefined;
}

function toList(value: Data): Data | undefined {
  if (typeof value === 'string') return value === '' ? [] : value.split(',');
  return isList(value) && value.every(isScalar) ? value.map(pythonText) : undefined;
}

function toJson(value: Data): Data | undefined {
  if (typeof value !== 'string' || value === '') return value;
  const parsed = parse(`[${value}]`);
  return parsed.ok && parsed.document.isJson ? at(parsed.document.root.data, 0) : undefined;
}

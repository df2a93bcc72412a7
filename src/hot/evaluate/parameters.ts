import { parseJson } from '../model';
import { at, type Data, isList } from '../syntax';
import { isInteger, pythonText, toInteger, toNumber } from './python';
import { injectiveTerm, splitAtCommas, termOf, unknownPart } from './terms';
import { entryOf, isKnown, isValueList, type Shape, shapeOf, Unknown, type Value } from './value';

export const PARAMETER_TYPES = ['string', 'number', 'boolean', 'comma_delimited_list', 'json'] as const;
export type ParameterType = (typeof PARAMETER_TYPES)[number];

/** The parameters that Heat gives every template. */
export const PSEUDO_PARAMETERS: readonly string[] = ['OS::stack_id', 'OS::stack_name', 'OS::project_id'];

const SHAPES: Readonly<Record<ParameterType, Shape | undefined>> = {
  string: 'string',
  number: 'number',
  boolean: 'boolean',
  comma_delimited_list: 'list',
  json: undefined,
};

export function isHidden(definition: Data | undefined): boolean {
  return toBoolean(at(definition, 'hidden') ?? false) === true;
}

export function parameterType(definition: Data | undefined): ParameterType | undefined {
  return PARAMETER_TYPES.find((type) => type === at(definition, 'type'));
}

export function parameterShape(type: ParameterType | undefined): Shape | undefined {
  return type && SHAPES[type];
}

/** Returns what `get_param` gives for a parameter whose value or default is `raw`. */
export function parameterValue(type: ParameterType, raw: Value): Value {
  if (isKnown(raw)) {
    const value = convertParameter(type, raw);
    return value === undefined ? injectiveTerm('misfit', [raw]) : value;
  }
  const shape = SHAPES[type];
  if (type === 'json')
    return raw instanceof Unknown && shapeOf(raw) === 'string' ? injectiveTerm('parse', [raw]) : raw;
  if (type === 'comma_delimited_list') {
    if (isValueList(raw)) return raw.map((item) => (isKnown(item) ? pythonText(item) : item));
    const items = raw instanceof Unknown ? splitAtCommas(raw) : undefined;
    if (items) return items;
  }
  if (!(raw instanceof Unknown) || (raw.clues.pieces && type !== 'string' && !termOf(raw)))
    return injectiveTerm(type, [raw], { shape });
  return new Unknown(
    type === 'string' && raw.clues.pieces
      ? { shape, pieces: raw.clues.pieces }
      : { shape, term: termOf(raw) },
  );
}

/** Undefined if the value does not fit the type. */
export function convertParameter(type: ParameterType, value: Data): Data | undefined {
  switch (type) {
    case 'string':
      return pythonText(value);
    case 'number':
      return toNumber(value);
    case 'boolean':
      return toBoolean(value);
    case 'comma_delimited_list':
      if (typeof value === 'string') return value === '' ? [] : value.split(',');
      return isList(value) ? value.map(pythonText) : undefined;
    case 'json':
      return typeof value === 'string' && value !== '' ? parseJson(value) : value;
  }
}

export function toBoolean(value: Data): boolean | undefined {
  const text = pythonText(value).trim();
  if (/^(t|true|on|y|yes|1)$/i.test(text)) return true;
  return /^(f|false|off|n|no|0)$/i.test(text) ? false : undefined;
}

/** The part of a parameter that a `get_param` path leads to; undefined if it leads nowhere. */
export function parameterPart(whole: Value, steps: readonly Value[]): Value | undefined {
  let part: Value | undefined = whole;
  for (const step of steps) {
    if (part instanceof Unknown || !isKnown(step)) part = unknownPart(part, step);
    else if (isValueList(part) || typeof part === 'string') {
      const index = typeof step === 'string' || isInteger(step) ? toInteger(step) : undefined;
      part = index === undefined ? undefined : (isValueList(part) ? part : [...part]).at(Number(index));
    } else part = typeof step === 'string' ? entryOf(part, step) : undefined;
    if (part === undefined) return undefined;
  }
  return part;
}

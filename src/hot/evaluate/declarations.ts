/** What the definition of a parameter declares. */
import type { Constraint, PropertySchema, TemplateVersion, ValueType } from '../catalog';
import { at, children, type Data, isList, isMap, type Path, wordOf } from '../syntax';
import { type ParameterType, parameterType } from './parameters';
import { patternFault } from './pattern';
import { isInteger, magnitude, toNumber } from './python';

/** In the order in which Heat looks for them: it reads only one in each list item. */
export const CONSTRAINT_KINDS = [
  'modulo',
  'range',
  'length',
  'allowed_values',
  'allowed_pattern',
  'custom_constraint',
] as const;
type Kind = (typeof CONSTRAINT_KINDS)[number];

export const VALUE_TYPES: Readonly<Record<ParameterType, ValueType>> = {
  string: 'string',
  number: 'number',
  boolean: 'boolean',
  comma_delimited_list: 'list',
  json: 'map',
};

const APPLIES_TO: Readonly<Record<Kind, readonly ParameterType[]>> = {
  modulo: ['number'],
  range: ['number'],
  length: ['string', 'comma_delimited_list', 'json'],
  allowed_values: ['string', 'number', 'boolean', 'comma_delimited_list'],
  allowed_pattern: ['string'],
  custom_constraint: ['string', 'number', 'boolean', 'comma_delimited_list'],
};

/** One item of `constraints`, or what is wrong with it. The path starts at the parameter. */
export type DeclaredConstraint = { readonly path: Path } & (
  | { readonly constraint: Constraint; readonly fault?: undefined }
  | { readonly constraint?: undefined; readonly fault: string }
);

export function declaredConstraints(definition: Data, version: TemplateVersion): DeclaredConstraint[] {
  const items = at(definition, 'constraints') ?? [];
  if (!isList(items))
    return [{ path: ['constraints'], fault: 'constraints must be a list. Begin each with a dash.' }];
  const type = parameterType(definition);
  const kinds = CONSTRAINT_KINDS.filter((kind) => kind !== 'modulo' || version.date >= '2017-02-24');

  return items.map((item, index): DeclaredConstraint => {
    const kind = kinds.find((each) => at(item, each) !== undefined);
    if (kind === undefined) {
      const isTooNew = at(item, 'modulo') !== undefined;
      const fault = isTooNew
        ? 'modulo needs version 2017-02-24.'
        : `A constraint needs one of ${kinds.join(', ')}.`;
      return { path: ['constraints', index], fault };
    }
    const path = ['constraints', index, kind];
    const constraint = readConstraint(kind, at(item, kind) ?? null);
    if (typeof constraint === 'string') return { path, fault: constraint };
    if (type && !APPLIES_TO[kind].includes(type))
      return {
        path,
        fault: `${kind} does not apply to a ${type} parameter, only to ${APPLIES_TO[kind].join(', ')}.`,
      };
    const description = at(item, 'description');
    return {
      path,
      constraint: typeof description === 'string' ? { ...constraint, description } : constraint,
    };
  });
}

function readConstraint(kind: Kind, body: Data): Constraint | string {
  if (kind === 'allowed_values')
    return isList(body) ? { kind, values: body } : 'allowed_values must be a list.';
  if (kind === 'custom_constraint') return { kind, name: wordOf(body) };
  if (kind === 'allowed_pattern') {
    if (typeof body !== 'string') return 'allowed_pattern must be text. Put it in quotes.';
    const fault = patternFault(body);
    return fault ? `This is not a regular expression that Heat can read: ${fault}.` : { kind, pattern: body };
  }

  const keys = kind === 'modulo' ? ['step', 'offset'] : ['min', 'max'];
  const usage = `Write ${kind} as a map with ${keys.join(kind === 'modulo' ? ' and ' : ' or ')}.`;
  if (!isMap(body) || children(body).some(([key]) => !keys.includes(String(key)))) return usage;
  const numbers = keys.map((key) =>
    (at(body, key) ?? null) === null ? null : toNumber(at(body, key) ?? null),
  );
  if (numbers.includes(undefined)) return `The ${keys.join(' and ')} of ${kind} must be numbers.`;
  const [first, second] = numbers.map((number) =>
    number === null || number === undefined ? undefined : Number(magnitude(number)),
  );
  if (kind === 'modulo')
    return first === undefined || second === undefined ? usage : readModulo(first, second);
  if (first === undefined && second === undefined) return usage;
  if (kind === 'length' && numbers.some((number) => number !== null && !isInteger(number)))
    return 'The min and max of length must be whole numbers.';
  return { kind, bounds: { min: first, max: second } };
}

function readModulo(step: number, offset: number): Constraint | string {
  const isSound =
    Number.isInteger(step) &&
    Number.isInteger(offset) &&
    Math.abs(offset) < Math.abs(step) &&
    step * offset >= 0;
  return isSound
    ? { kind: 'modulo', step, offset }
    : 'The step and offset of modulo must be whole and of one sign, and the offset smaller than the step.';
}

/** A nested template's parameter as a property of the resource that uses the template. */
export function parameterSchema(
  definition: Data,
  version: TemplateVersion,
  hasOtherDefault: boolean,
): PropertySchema {
  const declared = parameterType(definition);
  const type = declared ? VALUE_TYPES[declared] : 'any';
  const isRequired = !hasOtherDefault && (at(definition, 'default') ?? null) === null;
  return {
    type,
    constraints: declaredConstraints(definition, version).flatMap(({ constraint }) => constraint ?? []),
    ...(isRequired && { required: true }),
    ...((type === 'list' || type === 'map') && { converts: true }),
  };
}

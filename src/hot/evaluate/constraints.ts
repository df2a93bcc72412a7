import type { Bounds, Constraint, PropertySchema, ValueType } from '../catalog';
import { oncePer } from '../model';
import { type Data, isList } from '../syntax';
import { FORMATS } from './formats';
import { toBoolean } from './parameters';
import { matchesPattern } from './pattern';
import { isTruthy, lengthOf, magnitude, pythonEquals, pythonText, toNumber } from './python';

export const constraintsOf = oncePer((schema: PropertySchema): readonly Constraint[] => {
  const { allowed, pattern, length, range, custom, constraints } = schema;
  if (constraints) return constraints;
  const found: Constraint[] = [];
  if (allowed) found.push({ kind: 'allowed_values', values: allowed });
  if (pattern !== undefined) found.push({ kind: 'allowed_pattern', pattern });
  if (length) found.push({ kind: 'length', bounds: length });
  if (range) found.push({ kind: 'range', bounds: range });
  if (custom !== undefined) found.push({ kind: 'custom_constraint', name: custom });
  return found;
});

/** What a value must be, such as "be at least 1", if it breaks the constraint. */
export function breach(
  constraint: Constraint,
  value: Data,
  type: ValueType,
  today?: string,
): string | undefined {
  switch (constraint.kind) {
    case 'range':
      return within(numberIn(value), constraint.bounds) ? undefined : `be ${boundsText(constraint.bounds)}`;
    case 'length': {
      const length = lengthOf(value);
      if (length === undefined) return 'be text, in quotes, for its length to be checked';
      return within(length, constraint.bounds)
        ? undefined
        : `have a length of ${boundsText(constraint.bounds)}`;
    }
    case 'modulo': {
      const { step, offset } = constraint;
      const remainder = ((numberIn(value) % step) + step) % step;
      return remainder === offset ? undefined : `be a multiple of ${step}${offset ? ` plus ${offset}` : ''}`;
    }
    case 'allowed_values':
      return isAllowed(value, constraint.values, type)
        ? undefined
        : `be one of ${listText(constraint.values)}`;
    case 'allowed_pattern':
      if (typeof value !== 'string') return 'be text, in quotes, for its pattern to be checked';
      return matchesPattern(constraint.pattern, value) === false ? `match ${constraint.pattern}` : undefined;
    case 'custom_constraint': {
      const format = FORMATS.get(constraint.name);
      const text = typeof value === 'string' ? value : isTruthy(value) ? undefined : '';
      return !format || (text !== undefined && format.accepts(text, today))
        ? undefined
        : `be ${format.expected}`;
    }
  }
}

function numberIn(value: Data): number {
  return Number(magnitude(toNumber(value) ?? Number.NaN));
}

function within(number: number, { min = number, max = number }: Bounds): boolean {
  return number >= min && number <= max;
}

function boundsText({ min, max }: Bounds): string {
  if (min === undefined || max === undefined) return min === undefined ? `at most ${max}` : `at least ${min}`;
  return min === max ? String(min) : `${min} to ${max}`;
}

const MAX_LISTED = 12;

function listText(values: readonly Data[]): string {
  const texts = values.slice(0, MAX_LISTED).map((value) => (value === '' ? "''" : pythonText(value)));
  return [...texts, ...(values.length > MAX_LISTED ? ['…'] : [])].join(', ');
}

/** A list's items are compared as they are; anything else once both sides have the schema's type. */
function isAllowed(value: Data, allowed: readonly Data[], type: ValueType): boolean {
  if (isList(value)) return value.every((item) => allowed.some((each) => pythonEquals(item, each)));
  const typed = (data: Data): Data | undefined => {
    if (type === 'string') return pythonText(data);
    if (type === 'boolean') return toBoolean(data);
    return type === 'number' || type === 'integer' ? toNumber(data) : data;
  };
  const [sought, ...choices] = [value, ...allowed].map(typed);
  if (sought === undefined || choices.includes(undefined)) return false;
  return choices.some((choice) => pythonEquals(sought, choice ?? null));
}

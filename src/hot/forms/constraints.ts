import { breach, constraintsOf, toNumber } from '../evaluate';
import { hasPlaceholder } from '../model';
import { type Data, wordOf } from '../syntax';
import type { FormSchema } from './field';

/** Why Heat would refuse a literal. It never repeats the value, which may be a secret. */
export function violation(value: Data, schema: FormSchema | undefined): string | undefined {
  if (!schema || value === null || hasPlaceholder(value)) return undefined;
  const must =
    typeBreach(value, schema) ??
    constraintsOf(schema)
      .map((constraint) => breach(constraint, value, schema.type))
      .find((found) => found !== undefined);
  return must && `It must ${must}.`;
}

function typeBreach(value: Data, { type }: FormSchema): string | undefined {
  // Heat would take 2.5 for an integer, and silently make it 2.
  if (type === 'integer' && !/^\s*[-+]?\d+\s*$/.test(wordOf(value))) return 'be a whole number';
  if (type === 'number' && toNumber(value) === undefined) return 'be a number';
  return type === 'boolean' && !/^(true|false)$/i.test(wordOf(value)) ? 'be true or false' : undefined;
}

/** The bounds and patterns in a few words each, to show before anything is typed. */
export function constraintTexts(schema: FormSchema): string[] {
  return constraintsOf(schema).flatMap((constraint) => {
    if (constraint.kind === 'allowed_pattern') return `matches ${constraint.pattern}`;
    if (constraint.kind !== 'range' && constraint.kind !== 'length') return [];
    const { min, max } = constraint.bounds;
    const bounds =
      min === undefined ? `at most ${max}` : max === undefined ? `at least ${min}` : `${min} to ${max}`;
    return constraint.kind === 'length' ? `length ${bounds}` : bounds;
  });
}

import type { Intent } from '../edits';
import { onlyEntry, parameterNamedBy, type Template } from '../model';
import { stackOf } from '../stack';
import { at, type Data, isList, isScalar, type Scalar } from '../syntax';
import { valueSchema } from './declarations';
import type { FormField } from './field';
import { setField } from './intents';

/** The commonest condition: a parameter is, or is not, some value. */
export interface ParameterComparison {
  readonly parameter: string;
  readonly negated: boolean;
  /** Undefined for a boolean parameter that is used as it is. */
  readonly value: Scalar | undefined;
}

export function comparisonIn(
  template: Template,
  condition: Data | undefined,
): ParameterComparison | undefined {
  const negated = onlyEntry(condition)?.name === 'not';
  const test = negated ? at(condition, 'not') : condition;
  const flag = parameterNamedBy(template, test);
  if (flag !== undefined) return { parameter: flag, negated, value: undefined };
  const sides = onlyEntry(test)?.name === 'equals' ? at(test, 'equals') : undefined;
  if (!isList(sides) || sides.length !== 2) return undefined;
  const [parameter, value] = [parameterNamedBy(template, sides[0]), sides[1]];
  return parameter !== undefined && isScalar(value) ? { parameter, negated, value } : undefined;
}

/** The parameters whose value is a scalar. */
export function comparableParameters(template: Template): string[] {
  return [...template.parameters.keys()].filter((name) =>
    ['string', 'number', 'boolean'].includes(valueSchema(template, name).type),
  );
}

/** A comparison to start from. Its value has the parameter's type, because to Heat "1" does not equal 1. */
export function comparisonOf(template: Template, parameter: string, negated: boolean): ParameterComparison {
  const { type, allowed } = valueSchema(template, parameter);
  const { secrets, evaluator } = stackOf(template);
  const given = secrets.hasParameter(parameter) ? undefined : evaluator.parameter(parameter);
  const value = isScalar(given) ? given : (allowed?.[0] ?? (type === 'number' ? 0 : ''));
  return { parameter, negated, value: type === 'boolean' ? undefined : value };
}

export function setComparison(name: string, { parameter, negated, value }: ParameterComparison): Intent {
  const test: Data =
    value === undefined ? { get_param: parameter } : { equals: [{ get_param: parameter }, value] };
  return setField({ path: ['conditions', name] }, negated ? { not: test } : test);
}

/** The value that the parameter is compared with. */
export function comparedField(
  template: Template,
  name: string,
  { parameter, negated }: ParameterComparison,
): FormField {
  const { type, allowed } = valueSchema(template, parameter);
  return {
    path: ['conditions', name, ...(negated ? ['not'] : []), 'equals', 1],
    steps: ['value'],
    schema: { type, ...(allowed && { allowed }), blank: '' },
    required: true,
    literal: true,
  };
}

import { describeShape, parameterType, type Shape, shapeOf } from '../../evaluate';
import { hasPlaceholder, parameterNamedBy, type Template } from '../../model';
import { isList, isScalar } from '../../syntax';
import type { CallSite } from '../context';
import type { Finding, Rule } from '../rule';

/** Python finds a boolean equal to 0 or 1, so those two types go together. */
const COMPARABLE: Readonly<Record<string, readonly Shape[]>> = {
  string: ['string'],
  number: ['number', 'boolean'],
  boolean: ['number', 'boolean'],
  comma_delimited_list: [],
};

export const neverEqual: Rule = {
  id: 'never-equal',
  summary: 'equals compares a parameter with a value of another type.',
  *check({ template, calls }) {
    for (const call of calls) if (call.name === 'equals') yield* mismatchesIn(template, call);
  },
};

export function mismatchesIn(template: Template, { name, args, path }: CallSite): Finding[] {
  if (name !== 'equals' || !isList(args) || args.length !== 2) return [];
  return args.flatMap((literal, index): Finding[] => {
    const parameter = parameterNamedBy(template, args[1 - index]);
    const type = parameterType(template.parameters.get(parameter ?? ''));
    const shape = isScalar(literal) && !hasPlaceholder(literal) ? shapeOf(literal) : undefined;
    if (!type || !shape || (COMPARABLE[type]?.includes(shape) ?? true)) return [];
    const advice =
      type === 'string' ? 'Put it in quotes' : `Compare it with a ${type.replace('comma_delimited_', '')}`;
    const message = `${parameter} is a ${type} parameter and this is ${describeShape(literal)}, so they are never equal. ${advice}.`;
    return [{ severity: 'warning', message, path: [...path, name, index] }];
  });
}

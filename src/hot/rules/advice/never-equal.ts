import { describeShape, parameterType, type Shape, shapeOf } from '../../evaluate';
import { hasPlaceholder, parameterNamedBy } from '../../model';
import { isList, isScalar } from '../../syntax';
import type { Rule } from '../rule';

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
    for (const { name, args, path } of calls) {
      if (name !== 'equals' || !isList(args) || args.length !== 2) continue;
      for (const [index, literal] of args.entries()) {
        const parameter = parameterNamedBy(template, args[1 - index]);
        const type = parameterType(template.parameters.get(parameter ?? ''));
        const shape = isScalar(literal) && !hasPlaceholder(literal) ? shapeOf(literal) : undefined;
        if (!type || !shape || (COMPARABLE[type]?.includes(shape) ?? true)) continue;
        const advice =
          type === 'string'
            ? 'Put it in quotes'
            : `Compare it with a ${type.replace('comma_delimited_', '')}`;
        yield {
          severity: 'warning',
          message: `${parameter} is a ${type} parameter and this is ${describeShape(literal)}, so they are never equal. ${advice}.`,
          path: [...path, name, index],
        };
      }
    }
  },
};

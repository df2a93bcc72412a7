import { describeShape, parameterType, type Shape, shapeOf } from '../../evaluate';
import { hasPlaceholder, parameterNamedBy, type Template } from '../../model';
import { type Data, isList, isMap, isScalar, type Path } from '../../syntax';
import type { CallSite } from '../context';
import type { Finding, Rule } from '../rule';

/** Python finds a boolean equal to 0 or 1, so those two types go together. */
const COMPARABLE: Readonly<Record<string, readonly Shape[]>> = {
  string: ['string'],
  number: ['number', 'boolean'],
  boolean: ['number', 'boolean'],
  comma_delimited_list: ['list'],
};

export const neverEqual: Rule = {
  id: 'never-equal',
  summary: 'A condition compares a parameter with a value of another type.',
  *check({ template, calls }) {
    for (const call of calls) yield* mismatchesIn(template, call);
  },
};

export function mismatchesIn(template: Template, { name, args, path }: CallSite): Finding[] {
  if ((name !== 'equals' && name !== 'contains') || !isList(args) || args.length !== 2) return [];
  const mismatch = (operand: Data | undefined, literal: Data, steps: Path): Finding[] => {
    const parameter = parameterNamedBy(template, operand);
    const declared = parameterType(template.parameters.get(parameter ?? ''));
    const isItem = name === 'contains' && steps.length === 1;
    if (!declared || (isItem && declared !== 'comma_delimited_list')) return [];
    const type = isItem ? 'string' : declared;
    if (hasPlaceholder(literal) || (isMap(literal) && Object.keys(literal).length > 0)) return [];
    if (COMPARABLE[type]?.some((shape) => shape === shapeOf(literal)) ?? true) return [];
    const subject = isItem ? `The items of ${parameter} are text` : `${parameter} is a ${type} parameter`;
    const advice =
      type === 'string' && isScalar(literal) && literal !== null
        ? 'Put it in quotes'
        : `Compare it with a ${type.replace('comma_delimited_', '')}`;
    const message = `${subject} and this is ${describeShape(literal)}, so they are never equal. ${advice}.`;
    return [{ severity: 'warning', message, path: [...path, name, ...steps] }];
  };
  const [first = null, second = null] = args;
  if (name === 'equals') return [...mismatch(second, first, [0]), ...mismatch(first, second, [1])];
  if (!isList(second)) return mismatch(second, first, [0]);
  // A list that has a value in several spellings is sure to have a fitting one.
  const misfits = second.flatMap((choice, index) => mismatch(first, choice, [1, index]));
  return misfits.length === second.length ? misfits.slice(0, 1) : [];
}

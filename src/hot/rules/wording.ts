import type { ValueType } from '../catalog';
import { describeShape, isCollection, MASK, pythonText, Unknown, type Value } from '../evaluate';
import { at, type Path } from '../syntax';
import type { CheckedResource } from './context';

/** For a fault that exists only in the values that Heat's checks see. */
export const BEFORE_CREATION =
  'Heat checks this before any resource exists, when get_attr and some get_resource calls are still empty.';

export const TYPE_NAMES: Readonly<Record<ValueType, string>> = {
  string: 'text',
  integer: 'a whole number',
  number: 'a number',
  boolean: 'true or false',
  list: 'a list',
  map: 'a map',
  any: 'a value',
};

const MAX_QUOTED = 60;

/** A value in a few words. A secret is masked. */
export function describeValue(instance: CheckedResource, steps: Path, value: Value): string {
  if (value instanceof Unknown) {
    const { template } = instance.resolved.stack;
    const name = at(template.data, ...instance.pathOf(steps), 'get_param');
    const parameter = typeof name === 'string' && template.parameters.has(name) ? name : undefined;
    return parameter === undefined
      ? describeShape(value)
      : `the parameter ${parameter}, which is ${describeShape(value)}`;
  }
  if (value === '' || value === null) return 'empty';
  if (isCollection(value)) return describeShape(value);
  if (instance.resolved.isSecret(steps)) return `${describeShape(value)} that does not fit (${MASK})`;
  const text = pythonText(value);
  return typeof value === 'string'
    ? JSON.stringify(text.length > MAX_QUOTED ? `${text.slice(0, MAX_QUOTED)}…` : text)
    : text;
}

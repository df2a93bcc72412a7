import { describeShape, isCollection, pythonText, Unknown, type Value } from '../evaluate';
import { at, isScalar, type Path } from '../syntax';
import type { Instance, Subject } from './subject';

/** For a fault that exists only in the values that Heat's checks see. */
export const BEFORE_CREATION =
  'Heat checks this before any resource exists, when get_attr and some get_resource calls are still empty.';

const MAX_QUOTED = 60;

/** A value in a few words. What a function made is not shown, since it may hold a hidden parameter. */
export function describeValue({ template }: Subject, instance: Instance, steps: Path, value: Value): string {
  if (value instanceof Unknown) {
    const { parameter } = value.clues;
    return parameter === undefined
      ? describeShape(value)
      : `the parameter ${parameter}, which is ${describeShape(value)}`;
  }
  if (value === '' || value === null) return 'empty';
  if (isCollection(value)) return describeShape(value);
  const isLiteral = instance.isWritten(steps) && isScalar(at(template.data, ...instance.pathOf(steps)));
  const hasSecrets = [...template.parameters.values()].some((definition) => at(definition, 'hidden'));
  if (!isLiteral && hasSecrets) return `${describeShape(value)} that does not fit`;
  const text = pythonText(value);
  return typeof value === 'string'
    ? JSON.stringify(text.length > MAX_QUOTED ? `${text.slice(0, MAX_QUOTED)}…` : text)
    : text;
}

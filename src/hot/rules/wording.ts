import { describeShape, isCollection, pythonText, Unknown, type Value } from '../evaluate';
import { parameterNamedBy, type Template } from '../model';
import { at, children, type Data, isScalar, type Path } from '../syntax';
import type { Instance, Subject } from './subject';

/** For a fault that exists only in the values that Heat's checks see. */
export const BEFORE_CREATION =
  'Heat checks this before any resource exists, when get_attr and some get_resource calls are still empty.';

const MAX_QUOTED = 60;

/** A value in a few words. One that may hold a hidden parameter is not shown. */
export function describeValue(
  { template, isRoot }: Subject,
  instance: Instance,
  steps: Path,
  value: Value,
): string {
  if (value instanceof Unknown) {
    const { parameter } = value.clues;
    return parameter === undefined
      ? describeShape(value)
      : `the parameter ${parameter}, which is ${describeShape(value)}`;
  }
  if (value === '' || value === null) return 'empty';
  if (isCollection(value)) return describeShape(value);
  const source = at(template.data, ...instance.pathOf(steps));
  // A nested template cannot tell whether the text that it was passed is a secret.
  const isPassed = !isRoot && typeof value === 'string' && !isScalar(source);
  if (isPassed || usesHidden(template, source)) return `${describeShape(value)} that does not fit`;
  const text = pythonText(value);
  return typeof value === 'string'
    ? JSON.stringify(text.length > MAX_QUOTED ? `${text.slice(0, MAX_QUOTED)}…` : text)
    : text;
}

function usesHidden(template: Template, data: Data | undefined): boolean {
  const name = parameterNamedBy(template, data) ?? at(data, 'get_param', 0);
  if (typeof name === 'string' && at(template.parameters.get(name), 'hidden')) return true;
  return children(data).some(([, child]) => usesHidden(template, child));
}

import { describeText, isCollection, isValueList, Unknown, type Value } from '../evaluate';
import { asCall, type Section, type Template } from '../model';
import { stackOf } from '../stack';
import { at, children, type Data, isList, isScalar, type Scalar, scalarText } from '../syntax';
import { type PlainReference, plainReferenceIn } from './controls';

export const MASK = '••••••';

/** A value in one line. */
export function summary(template: Template, value: Data): string {
  if (isScalar(value)) return oneLine(value);
  const naming = plainReferenceIn(template, value);
  if (naming) return referenceText(naming);
  const call = asCall(value, template.version);
  if (call) return `${call.name}(…)`;
  const parts = children(value).map(
    ([step, child]) => (isList(value) ? '' : `${step}: `) + summary(template, child),
  );
  return isList(value) ? `[${parts.join(', ')}]` : `{${parts.join(', ')}}`;
}

export function referenceText({ section, name, parts }: PlainReference): string {
  return [section === 'parameters' ? `$${name}` : name, ...parts.map(scalarText)].join('.');
}

/** What a parameter, or a part of it, comes to in its stack. A secret is masked. Undefined if it has no value. */
export function parameterSummary(
  template: Template,
  name: string,
  parts: PlainReference['parts'] = [],
): string | undefined {
  const { evaluator, secrets } = stackOf(template);
  const byDefault = at(template.parameters.get(name), 'default') ?? undefined;
  const isGiven = evaluator.isGiven(name);
  if (!isGiven && byDefault === undefined) return undefined;
  if (secrets.hasParameter(name)) return MASK;
  // A default is shown as it is written, even if Heat would convert it.
  if (!isGiven && parts.length === 0) return summary(template, byDefault ?? null);
  const value = evaluator.resolve({ get_param: [name, ...parts] });
  return value === undefined ? undefined : valueSummary(value);
}

/** A resolved value in one line, with what is not known described in ‹›. */
function valueSummary(value: Value): string {
  if (value instanceof Unknown) return oneLine(describeText(value) ?? '‹not known yet›');
  if (!isCollection(value)) return oneLine(value);
  const parts = Object.entries(value)
    .slice(0, MOST_ITEMS)
    .map(([key, item]) => (isValueList(value) ? '' : `${key}: `) + valueSummary(item));
  return isValueList(value) ? `[${parts.join(', ')}]` : `{${parts.join(', ')}}`;
}

/** More than this never fit on a line. */
const MOST_ITEMS = 20;

function oneLine(value: Scalar): string {
  return value === ''
    ? '“”'
    : scalarText(value)
        .trim()
        .replace(/(?<!\s)\s*\n[\s\S]*/, ' …');
}

/** A parameter, condition or output in a few words, for a list of them. */
export function declarationText(
  template: Template,
  section: Exclude<Section, 'resources'>,
  name: string,
): string {
  if (section === 'outputs') return summary(template, at(template.outputs.get(name), 'value') ?? null);
  if (section === 'conditions') return String(stackOf(template).evaluator.condition(name) ?? 'not known yet');
  const given = parameterSummary(template, name);
  return given === undefined ? 'no value' : `= ${given}`;
}

import { evaluatorWithoutStack, isHidden } from '../evaluate';
import { asCall, type Section, type Template } from '../model';
import { at, children, type Data, isList, isScalar, scalarText } from '../syntax';
import { type PlainReference, plainReferenceIn } from './controls';

export const MASK = '••••••';

/** A value in one line. */
export function summary(template: Template, value: Data): string {
  if (isScalar(value))
    return value === ''
      ? '“”'
      : scalarText(value)
          .trim()
          .replace(/(?<!\s)\s*\n[\s\S]*/, ' …');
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

/** What a parameter, or a part of it, comes to by default. That of a hidden one is masked. */
export function defaultText(
  template: Template,
  name: string,
  parts: PlainReference['parts'] = [],
): string | undefined {
  const definition = template.parameters.get(name);
  const written = at(definition, 'default') ?? undefined;
  if (written === undefined) return undefined;
  if (isHidden(definition)) return MASK;
  const value =
    parts.length === 0 ? written : evaluatorWithoutStack(template).value({ get_param: [name, ...parts] });
  return value === undefined ? undefined : summary(template, value);
}

/** A parameter, condition or output in a few words, for a list of them. */
export function declarationText(
  template: Template,
  section: Exclude<Section, 'resources'>,
  name: string,
): string {
  if (section === 'outputs') return summary(template, at(template.outputs.get(name), 'value') ?? null);
  if (section === 'conditions')
    return String(evaluatorWithoutStack(template).condition(name) ?? 'not known yet');
  const given = defaultText(template, name);
  return given === undefined ? 'no default' : `= ${given}`;
}

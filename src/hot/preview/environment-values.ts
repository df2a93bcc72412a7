/** Writes parameter values into environment files, as splices in the file's own style. */
import { convertParameter, type ParameterType } from '../evaluate';
import { lastToSet, VALUE_SECTIONS, type ValueSection } from '../model';
import { type Stack, stacksByParameter } from '../stack';
import {
  applyChanges,
  at,
  type Change,
  children,
  type Data,
  isMap,
  parse,
  type Refusal,
  refuse,
} from '../syntax';

/** A parameter's new value, as a form has it. Undefined removes the entry. */
export interface TypedValue {
  readonly name: string;
  readonly type: ParameterType;
  readonly text: string | undefined;
}

/** Returns the section in which an environment's data gives a value to a parameter of the root or of a nested template. */
export function sectionThatSets(data: Data | undefined, name: string, root: Stack): ValueSection | undefined {
  return VALUE_SECTIONS.find(
    (section) =>
      (at(data, section, name) ?? null) !== null &&
      (section !== 'parameters' || root.template.parameters.has(name)),
  );
}

/** Returns an environment's new text. `root` is the stack that the values are for. */
export function withEnvironmentValues(
  text: string,
  values: readonly TypedValue[],
  root: Stack,
): string | Refusal {
  const parsed = parse(text);
  if (!parsed.ok) return refuse(`Its YAML is broken: ${parsed.fault.message}`);
  const data = parsed.document.root.data ?? {};
  if (!isMap(data)) return refuse('It is not a map of sections, such as parameters.');
  const changes = values.flatMap(({ name, type, text: typed }): Change[] => {
    const present = sectionThatSets(data, name, root);
    const path = [present ?? sectionForNew(data, name, root), name];
    if (typed === undefined) return present ? [{ op: 'remove', path }] : [];
    return [{ op: 'set', path, value: dataFor(type, typed, at(data, ...path)) }];
  });
  const edited = applyChanges(parsed.document, changes);
  return edited.ok ? edited.document.text : edited;
}

/**
 * A file that has only `parameter_defaults` keeps to them, unless the new entry would then lose to another file's
 * `parameters`, or would also reach a nested template's parameter of the same name.
 */
function sectionForNew(data: Data, name: string, root: Stack): ValueSection {
  if (!root.template.parameters.has(name)) return 'parameter_defaults';
  const uses = (section: ValueSection): boolean => children(at(data, section)).length > 0;
  const keepsToDefaults =
    uses('parameter_defaults') &&
    !uses('parameters') &&
    !lastToSet(root.tree.environmentFiles, 'parameters', name) &&
    stacksByParameter(root).get(name)?.length === 1;
  return keepsToDefaults ? 'parameter_defaults' : 'parameters';
}

/** A list or a JSON value that was written as text stays text. Text that does not fit its type is kept as typed. */
function dataFor(type: ParameterType, text: string, was: Data | undefined): Data {
  const staysText = typeof was === 'string' && (type === 'comma_delimited_list' || type === 'json');
  return staysText ? text : (convertParameter(type, text) ?? text);
}

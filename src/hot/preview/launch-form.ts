import type { Constraint } from '../catalog';
import {
  convertParameter,
  declaredConstraints,
  isHidden,
  type ParameterType,
  parameterType,
  pythonJson,
  pythonText,
} from '../evaluate';
import { lastToSet, type Template } from '../model';
import type { Stack } from '../stack';
import {
  applyChanges,
  at,
  type Change,
  children,
  type Data,
  isList,
  isScalar,
  parse,
  scalarText,
  wordOf,
} from '../syntax';

/** A parameter as a launch form asks for it. Values are text, as the `openstack` client sends them. */
export interface LaunchField {
  readonly name: string;
  readonly label: string;
  readonly description: string | undefined;
  readonly type: ParameterType;
  readonly hidden: boolean;
  /** Undefined if a launch must give a value. */
  readonly default: string | undefined;
  /** The environment file that supplies the default, if any. */
  readonly setBy?: string | undefined;
  /** The allowed values, if they can be listed. */
  readonly choices: readonly string[] | undefined;
  /** A short description of each other constraint. */
  readonly rules: readonly string[];
  /** The placeholder text for an empty field that is not a Heat parameter. */
  readonly prompt?: string;
}

export interface LaunchGroup {
  readonly label: string | undefined;
  readonly description: string | undefined;
  readonly fields: readonly LaunchField[];
}

/** The parameters in their groups, followed by those that are in none. */
export function launchForm(template: Template): LaunchGroup[] {
  const left = new Set(template.parameters.keys());
  const take = (names: readonly string[]): LaunchField[] =>
    names.filter((name) => left.delete(name)).map((name) => fieldFor(template, name));
  const groups = children(at(template.data, 'parameter_groups')).map(([, group]) => ({
    label: trimmedText(at(group, 'label')),
    description: trimmedText(at(group, 'description')),
    fields: take(children(at(group, 'parameters')).map(([, name]) => wordOf(name))),
  }));
  const rest = {
    label: groups.length > 0 ? 'Other' : undefined,
    description: undefined,
    fields: take([...left]),
  };
  return [...groups, rest].filter(({ fields }) => fields.length > 0);
}

/** Returns the field with its default replaced by the value from the stack's environments, if they set one. */
export function withEnvironmentDefault(field: LaunchField, { tree, nesting }: Stack): LaunchField {
  const { name, type } = field;
  const { parameters, defaults } = tree.environment;
  const isGiven = parameters.has(name) && (tree.launch.root ?? nesting.path) === nesting.path;
  const value = (isGiven ? parameters : defaults).get(name);
  const setBy = lastToSet(tree.environmentFiles, isGiven ? 'parameters' : 'parameter_defaults', name)?.file;
  return value === undefined ? field : { ...field, default: parameterText(type, value), setBy };
}

/** Whether an empty text is a value that the parameter could be meant to have. */
export function takesEmptyText({ type, choices }: LaunchField): boolean {
  return (type === 'string' || type === 'comma_delimited_list') && (choices?.includes('') ?? true);
}

/** The fields for heatit's placeholders, each named as it is written. */
export function placeholderGroup(names: readonly string[]): LaunchGroup {
  return {
    label: 'Placeholders',
    description: 'Each value goes in as raw text when the template is built.',
    fields: names.map((name) => ({
      name,
      label: name,
      description: undefined,
      type: 'string',
      hidden: false,
      default: undefined,
      choices: undefined,
      rules: [],
      prompt: 'Needed to build',
    })),
  };
}

/**
 * An environment file with the given values, to be applied after the stack's own environments. The values of hidden
 * parameters are left for the user to fill in.
 */
export function environmentFile(stack: Stack, values: Readonly<Record<string, string>>): string {
  const changes: Change[] = [];
  const notes: string[] = [];
  for (const declared of launchForm(stack.template).flatMap(({ fields }) => fields)) {
    const field = withEnvironmentDefault(declared, stack);
    const { name, type, hidden } = field;
    const text = Object.hasOwn(values, name) ? values[name] : undefined;
    const label = /^[\w.-]+$/.test(name) ? name : JSON.stringify(name);
    if (text !== undefined && !hidden)
      changes.push({ op: 'set', path: ['parameters', name], value: convertParameter(type, text) ?? text });
    else if (text !== undefined) notes.push(`# ${label} is hidden, so its value is not written here.\n`);
    else if (field.setBy !== undefined) notes.push(`# ${label} is set by ${field.setBy}.\n`);
    else if (field.default === undefined) notes.push(`# ${label} has no default, and still needs a value.\n`);
  }
  const blank = parse(changes.length > 0 ? 'parameters:\n' : 'parameters: {}\n');
  const written = blank.ok ? applyChanges(blank.document, changes) : undefined;
  if (!written?.ok) throw new Error('Plain values could not be written to an empty file');
  return notes.join('') + written.document.text;
}

function fieldFor(template: Template, name: string): LaunchField {
  const definition = template.parameters.get(name) ?? null;
  const type = parameterType(definition) ?? 'string';
  const constraints = declaredConstraints(definition, template.version).flatMap(
    ({ constraint }) => constraint ?? [],
  );
  const listing =
    type === 'comma_delimited_list' ? undefined : constraints.find((each) => each.kind === 'allowed_values');
  const written = at(definition, 'default') ?? undefined;
  return {
    name,
    label: trimmedText(at(definition, 'label')) ?? name,
    description: trimmedText(at(definition, 'description')),
    type,
    hidden: isHidden(definition),
    default: written === undefined ? undefined : parameterText(type, written),
    choices:
      listing?.values.map((value) => parameterText(type, value)) ??
      (type === 'boolean' ? ['true', 'false'] : undefined),
    rules: constraints.filter((constraint) => constraint !== listing).map(describeConstraint),
  };
}

export function parameterText(type: ParameterType, written: Data): string {
  const value = convertParameter(type, written) ?? written;
  if (isScalar(value)) return scalarText(value);
  return type === 'comma_delimited_list' && isList(value)
    ? value.map(pythonText).join()
    : pythonJson(value, 'as written');
}

function describeConstraint(constraint: Constraint): string {
  if (constraint.description) return constraint.description.trim();
  switch (constraint.kind) {
    case 'range':
    case 'length': {
      const { min, max } = constraint.bounds;
      const bounds =
        min === undefined ? `at most ${max}` : max === undefined ? `at least ${min}` : `${min} to ${max}`;
      return constraint.kind === 'length' ? `length ${bounds}` : bounds;
    }
    case 'modulo':
      return `${constraint.offset} plus a multiple of ${constraint.step}`;
    case 'allowed_values':
      return `any of ${constraint.values.map(pythonText).join(', ')}`;
    case 'allowed_pattern':
      return `matches ${constraint.pattern}`;
    case 'custom_constraint':
      return constraint.name;
  }
}

function trimmedText(data: Data | undefined): string | undefined {
  return isScalar(data) && data !== null ? scalarText(data).trim() || undefined : undefined;
}

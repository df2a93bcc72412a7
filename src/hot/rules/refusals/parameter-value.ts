import type { Constraint } from '../../catalog';
import {
  breach,
  convertParameter,
  declaredConstraints,
  entryOf,
  isKnown,
  type ParameterType,
  parameterType,
  pythonText,
  VALUE_TYPES,
} from '../../evaluate';
import { hasPlaceholder, jsonLimit, lastToSet, type ValueSection } from '../../model';
import type { Stack } from '../../stack';
import { at, type Data, isList } from '../../syntax';
import { errorIf, type Origin, type Rule } from '../rule';

const EXPECTED: Readonly<Record<ParameterType, string>> = {
  string: 'be text',
  number: 'be a number',
  boolean: 'be true or false',
  comma_delimited_list: 'be a list, or text with commas',
  json: 'be valid JSON',
};

interface CheckedConstraint {
  readonly constraint: Constraint;
  /** The parameter's value is a secret, which a list of its allowed values would give away. */
  readonly isSecret: boolean;
}

export const parameterValue: Rule = {
  id: 'parameter-value',
  summary: 'A parameter’s default or value does not fit its type or constraints.',
  *check({ template, stack, isRoot }) {
    const { environment, launch } = stack.tree;
    for (const [name, definition] of template.parameters) {
      const type = parameterType(definition);
      if (!type) continue;
      const constraints = constraintsOf(stack, name);
      const written = at(definition, 'default') ?? undefined;
      const given = entryOf(stack.nesting.given, name) ?? environment.defaults.get(name);
      const path = ['parameters', name];

      // In a nested template, an entry of `parameter_defaults` takes the default's place and is checked as one.
      const standIn = isRoot ? undefined : (environment.defaults.get(name) ?? undefined);
      const unmet =
        standIn !== undefined && isKnown(standIn) ? defaultBreach(type, constraints, standIn) : undefined;
      if (unmet) {
        yield {
          severity: 'error',
          message: `The entry for ${name} in parameter_defaults must ${unmet}`,
          path,
          onKey: true,
          origin: environmentSource(stack, name, 'parameter_defaults'),
        };
        continue;
      }
      if (written !== undefined && standIn === undefined && !hasPlaceholder(written)) {
        const always = defaultBreach(type, constraints, written);
        const must =
          always ?? (given === undefined ? valueBreach(type, constraints, written, launch.today) : undefined);
        const severity = errorIf(always !== undefined || isRoot);
        if (must)
          yield { severity, message: `The default of ${name} must ${must}`, path: [...path, 'default'] };
      }
      // What a caller passes as a property is checked where the caller writes it.
      const isPassed =
        !isRoot &&
        !stack.caller?.nestedTemplate?.isRemote &&
        entryOf(stack.nesting.given, name) !== undefined;
      if (!isPassed) {
        const must = givenValueBreach(stack, name);
        if (must)
          yield {
            severity: errorIf(isRoot),
            message: `The value given for ${name} must ${must}`,
            path,
            onKey: true,
            origin: at(launch.parameters, name) === undefined ? environmentSource(stack, name) : undefined,
          };
      }
    }
  },
};

/** Returns what the value that a parameter is given must be, in words that follow "must", if it is not. */
export function givenValueBreach(stack: Stack, name: string): string | undefined {
  const [given, type] = [stack.given(name), parameterType(stack.template.parameters.get(name))];
  return type && given !== undefined && isKnown(given)
    ? valueBreach(type, constraintsOf(stack, name), given, stack.tree.launch.today)
    : undefined;
}

function constraintsOf({ template, secrets }: Stack, name: string): CheckedConstraint[] {
  return declaredConstraints(template.parameters.get(name) ?? null, template.version).flatMap(
    ({ constraint }) => (constraint ? [{ constraint, isSecret: secrets.hasParameter(name) }] : []),
  );
}

/** Where a parameter is set in the last environment that sets it. */
function environmentSource(
  { tree, nesting, isRoot }: Stack,
  name: string,
  section: ValueSection = entryOf(nesting.given, name) === undefined ? 'parameter_defaults' : 'parameters',
): Origin | undefined {
  if (section === 'parameters' && !isRoot) return undefined;
  const source = lastToSet(tree.environmentFiles, section, name);
  return source && { file: source.file, line: source.lineOf([section, name]) };
}

/** Heat checks a default even when it is overridden: as it is written, and without custom constraints. */
function defaultBreach(
  type: ParameterType,
  constraints: readonly CheckedConstraint[],
  written: Data,
): string | undefined {
  const own = constraints.filter(({ constraint }) => constraint.kind !== 'custom_constraint');
  if (type !== 'comma_delimited_list') return firstBreach(own, written, type);
  if (typeof written === 'string') return firstBreach(own, written.split(','), type);
  return isList(written) ? firstBreach(own, written.map(pythonText), type) : `${EXPECTED[type]}.`;
}

function valueBreach(
  type: ParameterType,
  constraints: readonly CheckedConstraint[],
  raw: Data,
  today?: string,
): string | undefined {
  const value = convertParameter(type, raw);
  if (value === undefined) {
    const limit = type === 'json' && typeof raw === 'string' ? jsonLimit(raw) : undefined;
    return limit ? `be smaller. ${limit}` : `${EXPECTED[type]}.`;
  }
  return firstBreach(constraints, type === 'string' ? raw : value, type, today);
}

function firstBreach(
  constraints: readonly CheckedConstraint[],
  value: Data,
  type: ParameterType,
  today?: string,
): string | undefined {
  for (const { constraint, isSecret } of constraints) {
    const broken = breach(constraint, value, VALUE_TYPES[type], today);
    const must =
      broken && isSecret && constraint.kind === 'allowed_values' ? 'be one of its allowed values' : broken;
    if (must) return constraint.description ? `${must} (${constraint.description.trim()}).` : `${must}.`;
  }
  return undefined;
}

/** Finds the outcomes that a condition can have, whatever its parameters are given. */
import {
  breach,
  callIn,
  convertParameter,
  declaredConstraints,
  parameterType,
  VALUE_TYPES,
} from '../../../evaluate';
import { hasPlaceholder, parameterNamedBy, type Template } from '../../../model';
import type { Stack } from '../../../stack';
import { at, type Data, type DataMap, isList, isScalar } from '../../../syntax';
import { testsIn } from './conditions';

/** A condition whose parameters have more combinations than this is not tried. */
const MAX_COMBINATIONS = 64;
/** These stand for all the values that a condition does not name. There are two, so that two parameters can differ. */
const OTHER_VALUES: Readonly<Record<string, readonly Data[]>> = {
  string: ['\0', '\0\0'],
  number: [Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER],
};

/** Tries every value that can make a difference. Undefined if the values cannot all be tried. */
export function outcomesOf(stack: Stack, condition: Data): Set<boolean> | undefined {
  const { template, nesting } = stack;
  const operands = testsIn(template, condition).flatMap((test) => operandsOf(template, test));
  const names = new Set(operands.flatMap((operand) => parameterNamedBy(template, operand) ?? []));
  const literals = operands.filter((operand) => parameterNamedBy(template, operand) === undefined);
  if (!literals.every((literal) => isScalar(literal) && !hasPlaceholder(literal))) return undefined;

  // One parameter may be compared with another, so each also gets the values that the others allow.
  const named = [...literals, ...[...names].flatMap((name) => allowedValues(template, name) ?? [])];
  let combinations: DataMap[] = [{}];
  for (const name of names) {
    const values = valuesToTry(template, name, named);
    if (values.length === 0 || combinations.length * values.length > MAX_COMBINATIONS) return undefined;
    combinations = combinations.flatMap((given) => values.map((value) => ({ ...given, [name]: value })));
  }
  const outcomes = new Set<boolean>();
  for (const given of combinations) {
    const trial = stack.another(template, { ...nesting, given, validated: given }, stack.caller);
    const outcome = trial.evaluator.condition(condition);
    if (outcome === undefined) return undefined;
    if (outcomes.add(outcome).size === 2) break;
  }
  return outcomes;
}

/** Returns the values that a test compares as wholes. Any other test is its own operand. */
function operandsOf({ version }: Template, test: Data): readonly Data[] {
  const { name, args } = callIn('condition', test, version) ?? {};
  if (name === 'equals' && isList(args)) return args;
  const choices = at(args, 1);
  return name === 'contains' && isList(choices) ? [at(args, 0) ?? null, ...choices] : [test];
}

function allowedValues({ parameters, version }: Template, name: string): readonly Data[] | undefined {
  for (const { constraint } of declaredConstraints(parameters.get(name) ?? null, version))
    if (constraint?.kind === 'allowed_values') return constraint.values;
  return undefined;
}

/** Returns nothing for a list or a map, whose values cannot be tried. */
function valuesToTry(template: Template, name: string, named: readonly Data[]): readonly Data[] {
  const definition = template.parameters.get(name) ?? null;
  const type = parameterType(definition);
  if (type === 'boolean') return [true, false];
  if (type !== 'string' && type !== 'number') return [];
  const allowed = allowedValues(template, name);
  // A single allowed value is a way to pin a parameter, and is no mistake.
  if (allowed) return allowed.length > 1 ? allowed : [];
  const constraints = declaredConstraints(definition, template.version);
  const possible = named.filter((literal) => {
    const value = convertParameter(type, literal);
    return (
      value !== undefined &&
      constraints.every(({ constraint }) => !constraint || !breach(constraint, value, VALUE_TYPES[type]))
    );
  });
  return [...new Set([...possible, ...(OTHER_VALUES[type] ?? [])])];
}

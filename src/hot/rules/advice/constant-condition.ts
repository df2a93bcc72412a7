import {
  breach,
  callIn,
  convertParameter,
  declaredConstraints,
  parameterType,
  VALUE_TYPES,
} from '../../evaluate';
import { hasPlaceholder, parameterNamedBy, type Template } from '../../model';
import type { Stack } from '../../stack';
import { at, type Data, type DataMap, isList, isScalar } from '../../syntax';
import { abridged } from '../../words';
import type { CallSite, RuleContext } from '../context';
import type { Rule } from '../rule';
import { mismatchesIn } from './never-equal';
import { parametersIn, testsIn } from './queries/conditions';

/** A condition whose parameters have more combinations than this is taken to change. */
const MAX_COMBINATIONS = 64;
/** These stand for all the values that a condition does not name. There are two, so that two parameters can differ. */
const OTHER_VALUES: Readonly<Record<string, readonly Data[]>> = {
  string: ['\0', '\0\0'],
  number: [Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER],
};

export const constantCondition: Rule = {
  id: 'constant-condition',
  summary: 'A condition comes out the same whatever the parameters are.',
  *check(context) {
    for (const call of context.calls) {
      if (call.context !== 'condition' || !['equals', 'contains', 'and', 'or'].includes(call.name)) continue;
      const outcome = onlyOutcome(context.stack, call.data);
      const reason = outcome === undefined ? undefined : reasonFor(context, call);
      if (reason !== undefined)
        yield {
          severity: 'warning',
          message: `This is always ${outcome}: ${reason}`,
          path: [...call.path, call.name],
          onKey: true,
        };
    }
  },
};

/** Undefined if the cause is reported elsewhere, or is a `true` or `false` that the author wrote as a switch. */
function reasonFor({ stack, template }: RuleContext, call: CallSite): string | undefined {
  const operands = isList(call.args) ? call.args : [];
  const parameters = [...new Set(testsIn(template, call.data).flatMap(parametersIn))];
  if (call.name === 'and' || call.name === 'or')
    return operands.some((operand) => onlyOutcome(stack, operand) !== undefined)
      ? undefined
      : `no value of ${abridged(parameters)} changes it. Did you mean ${call.name === 'and' ? 'or' : 'and'}?`;
  if (mismatchesIn(template, call).length > 0) return undefined;
  if (parameters.length > 0)
    return operands.every((operand) => parameterNamedBy(template, operand))
      ? 'it compares parameters that are the same, or that share no allowed value. Correct a name.'
      : `the constraints of ${abridged(parameters)} leave no other outcome. Correct the value here, or the constraints.`;
  const name = operands.find((operand) => typeof operand === 'string' && template.parameters.has(operand));
  return name === undefined
    ? 'it reads no parameter. Use get_param, or write true or false.'
    : `${name} is plain text here. Write {get_param: ${name}}.`;
}

/** Tries every value that can make a difference. Undefined if the outcome changes, or may. */
function onlyOutcome(stack: Stack, condition: Data): boolean | undefined {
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
  const outcomeWith = (given: DataMap = {}): boolean | undefined =>
    stack
      .another(template, { ...nesting, given, validated: given }, stack.caller)
      .evaluator.condition(condition);
  const outcome = outcomeWith(combinations[0]);
  return combinations.slice(1).every((given) => outcomeWith(given) === outcome) ? outcome : undefined;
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

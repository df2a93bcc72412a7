import { parameterNamedBy } from '../../model';
import type { Stack } from '../../stack';
import { type Data, isList } from '../../syntax';
import { abridged } from '../../words';
import type { CallSite, RuleContext } from '../context';
import type { Rule } from '../rule';
import { mismatchesIn } from './never-equal';
import { parametersIn, testsIn } from './queries/conditions';
import { outcomesOf } from './queries/outcomes';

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

/** Undefined if the outcome changes, or may. */
function onlyOutcome(stack: Stack, condition: Data): boolean | undefined {
  const outcomes = outcomesOf(stack, condition);
  return outcomes?.size === 1 ? outcomes.has(true) : undefined;
}

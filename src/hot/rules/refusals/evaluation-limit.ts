import { declaredConstraints, matchesPattern, OVER_BUDGET, stepsAllowed } from '../../evaluate';
import { locate } from '../../model';
import type { Stack } from '../../stack';
import { at, type Data } from '../../syntax';
import { formatNumber } from '../../words';
import type { Finding, Rule } from '../rule';

export const evaluationLimit: Rule = {
  id: 'evaluation-limit',
  summary: 'A value grows past what Hotplate works out.',
  *check({ template, stack }) {
    const { parameters, resources, outputs } = template;
    for (const [name, definition] of parameters) yield* slowPatterns(stack, name, definition);
    for (const [, body] of outputs) stack.evaluator.resolve(at(body, 'value'));
    for (const { body } of resources.values()) stack.evaluator.resolve(at(body, 'metadata'));
    // Once the work allowed is spent, every later call fails too. Only the first is the cause.
    const first = [...stack.evaluator.failures, ...stack.validation.failures].find(
      ([, { cause }]) => cause === 'limit',
    );
    if (first)
      yield {
        severity: 'error',
        message: `${first[1].message} Make it smaller.`,
        path: locate(template, first[0]),
      };
    else if (stack.tree.budget.isSpent)
      yield { severity: 'error', message: `${OVER_BUDGET} Make them smaller.`, path: ['resources'] };
  },
};

function* slowPatterns({ evaluator, template }: Stack, name: string, definition: Data): Iterable<Finding> {
  for (const { constraint } of declaredConstraints(definition, template.version)) {
    if (constraint?.kind !== 'allowed_pattern') continue;
    const value = evaluator.parameter(name);
    if (typeof value !== 'string' || matchesPattern(constraint.pattern, value) !== 'too slow') continue;
    const steps = formatNumber(stepsAllowed(constraint.pattern, value));
    yield {
      severity: 'warning',
      message: `The value of ${name} is not checked: its allowed_pattern takes more than the limit of ${steps} steps. Heat may take very long over it too.`,
      path: ['parameters', name, 'constraints'],
    };
  }
}

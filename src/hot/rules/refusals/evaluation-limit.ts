import { OVER_BUDGET } from '../../evaluate';
import { locate } from '../../model';
import { at } from '../../syntax';
import type { Rule } from '../rule';

export const evaluationLimit: Rule = {
  id: 'evaluation-limit',
  summary: 'A value grows past what Hotplate works out.',
  *check({ template, stack }, { outputs, resources }) {
    for (const [, body] of outputs) stack.evaluator.resolve(at(body, 'value'));
    for (const { body } of resources) stack.evaluator.resolve(at(body, 'metadata'));
    // Once the work allowed is spent, every later call fails too. Only the first is the cause.
    const first = [...stack.evaluator.failures, ...stack.rehearsal.failures].find(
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

import { at } from '../../syntax';
import { describeShape, sizeOf } from '../value';
import { evaluateYaql } from '../yaql';
import { fail, type Intrinsic, settled, UNDECIDED } from './scope';

/** What one step of an expression counts for in the work of the whole tree. */
const STEP_WORK = 16;

export const yaql: Intrinsic = {
  run(scope) {
    const data = at(scope.written, 'data') === undefined ? {} : scope.argument('data');
    const expression = settled(scope.argument('expression'));
    if (typeof expression !== 'string')
      fail(`The expression of yaql must be text, but it is ${describeShape(expression)}.`);
    // Nothing more is evaluated once the tree's work is spent.
    scope.budget.spend(expression.length);
    const outcome = evaluateYaql(expression, data);
    scope.budget.spend(outcome.steps * STEP_WORK);
    if (outcome.kind === 'unknown') throw UNDECIDED;
    if (outcome.kind === 'failure') {
      const { message, quoted } = outcome;
      fail(quoted === undefined ? message : `${message} ${scope.quote(quoted)}.`);
    }
    scope.budget.spend(sizeOf(outcome.value));
    return outcome.value;
  },
};

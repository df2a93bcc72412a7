import type { CallFailure, Evaluator } from '../../evaluate';
import { type CallSite, CheckStage } from '../context';
import { errorIf, type Rule } from '../rule';
import { BEFORE_CREATION } from '../wording';

/** One parameter whose default is only a stub can make a hundred outputs fail in the same way. */
const MAX_ALIKE = 5;

/** These are most of all calls, and an empty attribute does them no harm, so they are not worked out a second time. */
const TAKE_NULL = /^(get_.*|if|str_replace|list_join)$/;

function failureIn(evaluator: Evaluator, { data, context }: CallSite): CallFailure | undefined {
  evaluator.resolve(data, context);
  return evaluator.failures.get(data);
}

export const failingCall: Rule = {
  id: 'failing-call',
  summary: 'A function fails on the values that it is given.',
  *check({ heatChecks, isRoot, calls }) {
    const warned = new Map<string, number>();
    for (const call of calls) {
      if (heatChecks.isOff(call)) continue;
      const { evaluator, validation } = call.stack;
      // An `if` fails only on its condition, which Heat settles as it reads the template.
      const isResolved =
        heatChecks.stageOf(call) >= (call.name === 'if' ? CheckStage.parsed : CheckStage.resolved);
      (isResolved ? validation : evaluator).resolve(call.data, call.context);
      const real = evaluator.failures.get(call.data);
      const validated = isResolved ? validation.failures.get(call.data) : undefined;
      const isCheckedLater =
        !isRoot &&
        !TAKE_NULL.test(call.name) &&
        call.path[0] === 'resources' &&
        call.path[2] === 'properties' &&
        heatChecks.stageOf(call) === CheckStage.validated;
      const failure =
        real ?? validated ?? (isCheckedLater ? failureIn(call.stack.validationAtCreation, call) : undefined);
      // The root's parameters are checked where they are declared.
      if (!failure || failure.cause === 'limit' || (failure.cause === 'parameter' && isRoot)) continue;
      const times = validated ? 0 : (warned.get(failure.message) ?? 0) + 1;
      if (!validated) warned.set(failure.message, times);
      if (times > MAX_ALIKE) continue;
      yield {
        severity: errorIf(validated !== undefined),
        message: real ? real.message : `${failure.message} ${BEFORE_CREATION}`,
        path: [...call.path, call.name],
        onKey: true,
      };
    }
  },
};

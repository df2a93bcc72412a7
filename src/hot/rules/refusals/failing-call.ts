import { CheckStage } from '../context';
import { errorIf, type Rule } from '../rule';
import { BEFORE_CREATION } from '../wording';

/** One parameter whose default is only a stub can make a hundred outputs fail in the same way. */
const MAX_ALIKE = 5;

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
      const failure = real ?? validated;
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

import { errorIf, type Rule } from '../rule';
import { Stage } from '../subject';
import { BEFORE_CREATION } from '../wording';

/** One parameter whose default is only a stub can make a hundred outputs fail in the same way. */
const MAX_ALIKE = 5;

export const failingCall: Rule = {
  id: 'failing-call',
  summary: 'A function fails on the values that it is given.',
  *check({ stack: { evaluator, validation }, reach, isRoot, calls }) {
    const warned = new Map<string, number>();
    for (const call of calls) {
      if (reach.isOff(call)) continue;
      // An `if` fails only on its condition, which Heat settles as it reads the template.
      const isResolved = reach.stageOf(call) >= (call.name === 'if' ? Stage.parsed : Stage.resolved);
      (isResolved ? validation : evaluator).resolve(call.data, call.context);
      const real = evaluator.failures.get(call.data);
      const rehearsed = isResolved ? validation.failures.get(call.data) : undefined;
      const failure = real ?? rehearsed;
      // The root's parameters are checked where they are declared.
      if (!failure || failure.cause === 'limit' || (failure.cause === 'parameter' && isRoot)) continue;
      const times = rehearsed ? 0 : (warned.get(failure.message) ?? 0) + 1;
      if (!rehearsed) warned.set(failure.message, times);
      if (times > MAX_ALIKE) continue;
      yield {
        severity: errorIf(rehearsed !== undefined),
        message: real ? real.message : `${failure.message} ${BEFORE_CREATION}`,
        path: [...call.path, call.name],
        onKey: true,
      };
    }
  },
};

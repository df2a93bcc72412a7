import { formFault } from '../../evaluate';
import { errorIf, type Rule } from '../rule';
import { Stage } from '../subject';

export const malformedCall: Rule = {
  id: 'malformed-call',
  summary: 'A function’s arguments do not have the form that it takes.',
  *check({ template: { version }, reach, calls }) {
    for (const call of calls) {
      const fault = version.removed.has(call.name) ? undefined : formFault(call, call.context, version);
      if (!fault) continue;
      const severity = errorIf(reach.stageOf(call) >= (fault.late ? Stage.validated : Stage.parsed));
      yield { severity, message: fault.message, path: [...call.path, call.name], onKey: true };
    }
  },
};

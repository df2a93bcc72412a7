import { formFault } from '../../evaluate';
import { CheckStage } from '../context';
import { errorIf, type Rule } from '../rule';

export const malformedCall: Rule = {
  id: 'malformed-call',
  summary: 'A function’s arguments do not have the form that it takes.',
  *check({ template: { version }, heatChecks, calls }) {
    for (const call of calls) {
      const fault = version.removed.has(call.name) ? undefined : formFault(call, call.context, version);
      if (!fault) continue;
      const severity = errorIf(
        heatChecks.stageOf(call) >= (fault.late ? CheckStage.validated : CheckStage.parsed),
      );
      yield { severity, message: fault.message, path: [...call.path, call.name], onKey: true };
    }
  },
};

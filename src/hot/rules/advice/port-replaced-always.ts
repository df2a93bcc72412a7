import { removeFix } from '../removal';
import type { Rule } from '../rule';
import { valuesOf, withRole, writtenFor } from './survey/resources';

const POLICY = 'replacement_policy';
const ALWAYS = 'REPLACE_ALWAYS';

export const portReplacedAlways: Rule = {
  id: 'port-replaced-always',
  summary: 'A port is replaced on every stack update.',
  *check(subject) {
    for (const port of withRole(subject, 'port')) {
      if (valuesOf(port)[POLICY] !== ALWAYS) continue;
      const path = port.pathOf([POLICY]);
      const fix = removeFix(subject.document, path, `Remove ${POLICY}`, 'changes-stack');
      yield {
        severity: 'warning',
        message: `${port.label} is replaced on every stack update, so its server loses the interface and may change address. Remove ${POLICY}.`,
        path,
        fix: writtenFor(subject, port, [POLICY]) === ALWAYS ? fix : undefined,
      };
    }
  },
};

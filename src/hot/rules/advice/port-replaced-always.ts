import { valuesOf, withRole, writtenFor } from '../queries/resources';
import { removeFix } from '../removal';
import type { Rule } from '../rule';

const POLICY = 'replacement_policy';
const ALWAYS = 'REPLACE_ALWAYS';

export const portReplacedAlways: Rule = {
  id: 'port-replaced-always',
  summary: 'A port is replaced on every stack update.',
  *check(context) {
    for (const port of withRole(context, 'port')) {
      if (valuesOf(port)[POLICY] !== ALWAYS) continue;
      const path = port.pathOf([POLICY]);
      const fix = removeFix(context.document, path, `Remove ${POLICY}`, 'changes-stack');
      yield {
        severity: 'warning',
        message: `${port.label} is replaced on every stack update, so its server loses the interface and may change address. Remove ${POLICY}.`,
        path,
        fix: writtenFor(context, port, [POLICY]) === ALWAYS ? fix : undefined,
      };
    }
  },
};

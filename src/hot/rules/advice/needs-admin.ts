import { groupBy, oncePer } from '../../model';
import type { ResourceInstance } from '../../stack';
import { builtIn } from '../queries/built';
import { requestFaults } from '../queries/request-faults';
import { findingAt } from '../queries/whole-stack';
import type { Rule } from '../rule';

/** It is a hint, since the files do not say who will launch the stack. */
export const needsAdmin: Rule = {
  id: 'needs-admin',
  summary: 'By default, only an administrator may set this property.',
  *check(context) {
    const faults = builtIn(context).flatMap(({ instance }) => faultsOf(instance));
    for (const [message, alike] of groupBy(faults, (fault) => fault.message))
      for (const { source } of alike) {
        const findings = findingAt(context, needsAdmin, source, { severity: 'hint', message });
        yield* findings;
        if (findings.length > 0) break;
      }
  },
};

const faultsOf = oncePer((instance: ResourceInstance) => requestFaults('admin', instance));

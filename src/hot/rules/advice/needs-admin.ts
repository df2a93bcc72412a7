import { oncePer } from '../../model';
import type { ResourceInstance } from '../../stack';
import { builtIn } from '../queries/built';
import { type LaunchFault, launchRule } from '../queries/launch-rule';
import { requestFaults } from '../queries/request-faults';

export const needsAdmin = launchRule(
  { id: 'needs-admin', summary: 'By default, only an administrator may set this property.' },
  (context) => builtIn(context).flatMap(({ instance }) => faultsOf(instance)),
);

/** They are hints, since the files do not say who will launch the stack. */
const faultsOf = oncePer((instance: ResourceInstance): LaunchFault[] =>
  requestFaults('admin', instance).map((fault) => ({ ...fault, severity: 'hint', cause: fault.message })),
);

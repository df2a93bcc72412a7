import { type LaunchFault, launchRule } from '../queries/launch-rule';
import { perBuiltResource } from '../queries/per-resource';
import { requestFaults } from '../queries/request-faults';

export const needsAdmin = launchRule(
  { id: 'needs-admin', summary: 'By default, only an administrator may set this property.' },
  // They are hints, since the files do not say who will launch the stack.
  perBuiltResource((instance) =>
    requestFaults('admin', instance).map(
      (fault): LaunchFault => ({ ...fault, severity: 'hint', cause: fault.message }),
    ),
  ),
);

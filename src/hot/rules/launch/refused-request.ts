import { launchRule } from '../queries/launch-rule';
import { perBuiltResource } from '../queries/per-resource';
import { requestFaults } from '../queries/request-faults';

export const refusedRequest = launchRule(
  { id: 'refused-request', summary: 'Heat accepts a resource’s properties, and its service refuses them.' },
  perBuiltResource((instance) => requestFaults('refused', instance)),
);

import { oncePer } from '../../model';
import type { ResourceInstance } from '../../stack';
import { builtIn } from '../queries/built';
import { launchRule } from '../queries/launch-rule';
import { requestFaults } from '../queries/request-faults';

export const refusedRequest = launchRule(
  { id: 'refused-request', summary: 'Heat accepts a resource’s properties, and its service refuses them.' },
  (context) => builtIn(context).flatMap(({ instance }) => faultsOf(instance)),
);

const faultsOf = oncePer((instance: ResourceInstance) => requestFaults('refused', instance));

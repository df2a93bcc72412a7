import { groupBy } from '../../model';
import { keyOfPath } from '../../network';
import { abridged } from '../../words';
import { labelOf } from '../queries/built';
import { launchRule } from '../queries/launch-rule';
import { perBuiltResource } from '../queries/per-resource';
import { requestFaults } from '../queries/request-faults';

const faultsIn = perBuiltResource((instance) =>
  requestFaults('outdated', instance).map((fault) => ({ ...fault, instance })),
);

/** A template for an older cloud has the same fault in each resource, so each cause is reported once. */
export const outdatedRequest = launchRule(
  { id: 'outdated-request', summary: 'Older clouds took this request, and today’s refuse it.' },
  function* (context, { resources }) {
    for (const [cause, alike] of groupBy(faultsIn(context), ({ message }) => message)) {
      const built = alike.flatMap(({ instance }) => resources.get(keyOfPath(instance.path)) ?? []);
      const labels = [...new Set(built.map(labelOf))];
      const message = labels.length > 1 ? `${cause} This goes for ${abridged(labels)}.` : cause;
      // A line of this template is a better place than one in a nested file.
      const own = alike.filter(({ source }) => source.file === context.stack.nesting.path);
      for (const { source } of [...own, ...alike]) yield { source, message, cause };
    }
  },
);

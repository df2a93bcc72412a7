import { groupBy, oncePer } from '../../model';
import type { ResourceInstance } from '../../stack';
import { abridged } from '../../words';
import { builtIn, labelOf } from '../queries/built';
import { launchRule } from '../queries/launch-rule';
import { requestFaults } from '../queries/request-faults';

/** A template for an older cloud has the same fault in each resource, so each cause is reported once. */
export const outdatedRequest = launchRule(
  { id: 'outdated-request', summary: 'Older clouds took this request, and today’s refuse it.' },
  function* (context) {
    const faults = builtIn(context).flatMap(({ instance, resource }) =>
      faultsOf(instance).map((fault) => ({ ...fault, label: labelOf(resource) })),
    );
    for (const [cause, alike] of groupBy(faults, ({ message }) => message)) {
      const labels = [...new Set(alike.map(({ label }) => label))];
      const message = labels.length > 1 ? `${cause} This goes for ${abridged(labels)}.` : cause;
      // A line of this template is a better place than one in a nested file.
      const own = alike.filter(({ source }) => source.file === context.stack.nesting.path);
      for (const { source } of [...own, ...alike]) yield { source, message, cause };
    }
  },
);

const faultsOf = oncePer((instance: ResourceInstance) => requestFaults('outdated', instance));

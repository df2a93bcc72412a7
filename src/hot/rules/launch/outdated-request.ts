import { groupBy, oncePer } from '../../model';
import type { ResourceInstance } from '../../stack';
import { abridged } from '../../words';
import { builtIn, labelOf } from '../queries/built';
import { warningAt } from '../queries/launch-rule';
import { requestFaults } from '../queries/request-faults';
import type { Rule } from '../rule';

/** A template for an older cloud has the same fault in each resource, so each cause is reported once. */
export const outdatedRequest: Rule = {
  id: 'outdated-request',
  summary: 'Older clouds took this request, and today’s refuse it.',
  *check(context) {
    const faults = builtIn(context).flatMap(({ instance, resource }) =>
      faultsOf(instance).map((fault) => ({ ...fault, label: labelOf(resource) })),
    );
    const isOwn = ({ source }: (typeof faults)[number]): boolean =>
      source.file === context.stack.nesting.path;
    for (const [cause, alike] of groupBy(faults, ({ message }) => message)) {
      const labels = [...new Set(alike.map(({ label }) => label))];
      const message = labels.length > 1 ? `${cause} This goes for ${abridged(labels)}.` : cause;
      for (const { source } of [...alike.filter(isOwn), ...alike.filter((fault) => !isOwn(fault))]) {
        const findings = warningAt(context, outdatedRequest, { source, message });
        yield* findings;
        if (findings.length > 0) break;
      }
    }
  },
};

const faultsOf = oncePer((instance: ResourceInstance) => requestFaults('outdated', instance));

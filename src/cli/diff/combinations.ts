import { OUTCOMES, outcomeOf, withContents } from '../../hot/impact';
import { joined } from '../../hot/words';
import { CommandError, UNUSABLE } from '../failure';
import type { StackComparison } from './compare';
import { CHOOSE_ENVIRONMENTS } from './environments';

/** Files such as base.yaml and prod.yaml may be used together. That matters only if it does something graver. */
export function expectNothingGraver(
  combined: StackComparison,
  comparisons: readonly StackComparison[],
): void {
  const gravest = new Map<string, number>();
  for (const { impact } of comparisons.filter((each) => each.new.input?.name === combined.new.input?.name))
    for (const resource of withContents(impact.resources)) {
      const label = resource.trail.join('/');
      gravest.set(
        label,
        Math.min(gravest.get(label) ?? OUTCOMES.length, OUTCOMES.indexOf(outcomeOf(resource))),
      );
    }
  const graver = withContents(combined.impact.resources).find(
    (resource) =>
      OUTCOMES.indexOf(outcomeOf(resource)) <
      (gravest.get(resource.trail.join('/')) ?? OUTCOMES.indexOf('unchanged')),
  );
  if (!graver) return;
  throw new CommandError(
    [
      `hotplate: if ${joined(combined.new.environments)} are used together, ${graver.trail.join('/')} comes out as ${outcomeOf(graver)}, which it does under neither alone.`,
      CHOOSE_ENVIRONMENTS,
    ],
    UNUSABLE,
  );
}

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
      const label = resource.resourcePath.join('/');
      gravest.set(
        label,
        Math.min(gravest.get(label) ?? OUTCOMES.length, OUTCOMES.indexOf(outcomeOf(resource))),
      );
    }
  const exposed = new Set(comparisons.flatMap(({ traffic }) => traffic.exposed.map(({ text }) => text)));
  const exposure = combined.traffic.exposed.find(({ text }) => !exposed.has(text));
  const graver = withContents(combined.impact.resources).find(
    (resource) =>
      OUTCOMES.indexOf(outcomeOf(resource)) <
      (gravest.get(resource.resourcePath.join('/')) ?? OUTCOMES.indexOf('unchanged')),
  );
  const effect = graver
    ? `${graver.resourcePath.join('/')} comes out as ${outcomeOf(graver)}`
    : exposure && `the update exposes ${exposure.text}`;
  if (!effect) return;
  throw new CommandError(
    [
      `hotplate: if ${joined(combined.new.environments)} are used together, ${effect}, which it does under neither alone.`,
      CHOOSE_ENVIRONMENTS,
    ],
    UNUSABLE,
  );
}

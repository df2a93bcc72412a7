import { type Draft, EditRefused, referencesFrom, type Template } from '../../model';
import { changedSlots } from '../common/changed-slots';
import type { Recipe, WireEnd } from '../common/recipe';
import { nounFor } from '../common/registry';
import { changedResources } from '../common/topology';
import { adaptSoftware } from '../heat/software-recipes';
import { adaptAddresses } from '../neutron/recipes/addresses';
import { routeFloatingIps } from '../neutron/recipes/floating-routes';
import { addMissingWaits } from '../neutron/recipes/waits';
import { expectNoConflict } from './conflicts';

/** Carries out one way of wiring two ends, with the checks and the routing that every wire gets. */
export function writeWire(draft: Draft, write: Recipe['write'], a: WireEnd, b: WireEnd): string | undefined {
  const before = draft.template;
  const label = write(draft, a, b);
  if (label === undefined) return undefined;

  const group = [a, b].find(({ isMember, name }) => isMember && isNewlyNamed(before, draft.template, name));
  if (group)
    throw new EditRefused(`${group.name} is a group, and this wire needs a single ${nounFor(group.role)}.`);
  return label + finishWire(draft, before);
}

/**
 * Checks and completes an edit that has made slots name other things, whether a drawn wire, a moved end or a form made
 * it. Returns what else it changed, as words to add to the label.
 */
export function finishWire(draft: Draft, before: Template): string {
  // Subnets come before their network, which may remove list entries and so shift their paths.
  const phrases = changedSlots(before, draft.template)
    .toReversed()
    .flatMap((changed) => [...adaptAddresses(draft, changed), ...adaptSoftware(draft, changed)]);
  expectNoConflict(before, draft.template);
  return draft.noteSideEffects([
    ...phrases,
    ...routeFloatingIps(draft, before),
    ...addMissingWaits(draft, before),
  ]);
}

/** Whether an edit has added a reference to a resource's ID. */
function isNewlyNamed(before: Template, after: Template, name: string): boolean {
  const countIn = (template: Template, owner: string): number =>
    referencesFrom(template, 'resources', owner).filter(
      (reference) => reference.name === name && ['get_resource', 'Ref'].includes(reference.via),
    ).length;
  return changedResources(before, after).some(
    (owner) => countIn(after, owner.name) > countIn(before, owner.name),
  );
}

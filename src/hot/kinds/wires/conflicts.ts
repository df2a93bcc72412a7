import { EditRefused, type Resource, type ResourceDefinition, type Template } from '../../model';
import { at, type Data, equal, wordOf } from '../../syntax';
import type { Claim } from '../common/kind';
import { isPlaceholderValue } from '../common/recipe';
import { kindOf, nounFor, withMembers } from '../common/registry';
import { type SlotValue, slotValuesOf } from '../common/slots';
import { changedResources, resourceOf, resourcesWith, sameThing } from '../common/topology';
import { KINDS } from '../services';

const TAKEN: Readonly<Record<Claim, string>> = {
  device: 'already belongs to',
  'floating-ip': 'already has a floating IP, through',
  binding: 'is already in use, by',
  router: 'already has a router, through',
  attachment: 'is already attached, by',
};

/** Refuses an edit that adds a conflict which Heat or the cloud would reject. Older conflicts are ignored. */
export function expectNoConflict(before: Template, after: Template): void {
  for (const resource of changedResources(before, after)) {
    const old = before.resources.get(resource.name);
    if (at(resource.body, 'external_id') !== undefined && !equal(old?.body, resource.body))
      throw new EditRefused(`${resource.name} has an external_id, so this template cannot change it.`);

    const oldDefinitions = old ? withMembers(old) : [];
    for (const [depth, definition] of withMembers(resource).entries()) {
      const was = oldDefinitions[depth];
      const clash = clashIn(definition);
      if (clash && !(was && clashIn(was))) throw new EditRefused(`${resource.name} cannot have ${clash}.`);

      const known = was ? slotValuesOf(before, was) : [];
      for (const slotValue of slotValuesOf(after, definition)) {
        const isNew = !known.some(
          ({ slot, value }) => slot === slotValue.slot && equal(value, slotValue.value),
        );
        if (isNew) expectUnclaimed(after, resource, slotValue, depth > 0);
      }
    }
  }
}

function clashIn({ type, body }: ResourceDefinition): string | undefined {
  const properties = at(body, 'properties');
  const isSet = (name: string): boolean => (at(properties, name) ?? false) !== false;
  if (isSet('security_groups') && /^false$/i.test(wordOf(at(properties, 'port_security_enabled'))))
    return 'a security group while its port security is off';
  const both = kindOf(type)
    .exclusive?.map((set) => set.filter(isSet))
    .find((present) => present.length > 1);
  return both && `both ${both.join(' and ')}`;
}

function expectUnclaimed(
  template: Template,
  owner: Resource,
  { slot, value }: SlotValue,
  isMember: boolean,
): void {
  const { claims, holds } = slot;
  if (!claims || isPlaceholderValue(template, value) || isShareable(template, value)) return;
  const noun = nounFor(holds);
  if (isMember)
    throw new EditRefused(
      `The members of ${owner.name} cannot share one ${noun}. Put a member and its ${noun} in a nested template.`,
    );

  const rival = KINDS.filter(({ slots }) => slots?.some((other) => other.claims === claims))
    .flatMap(({ role }) => resourcesWith(template, role))
    .filter((other) => other.name !== owner.name && !areAlternatives(owner, other))
    .find((other) =>
      slotValuesOf(template, other).some(
        (slotValue) => slotValue.slot.claims === claims && sameThing(template, slotValue.value, value),
      ),
    );
  if (rival)
    throw new EditRefused(
      `${resourceOf(template, value)?.name ?? `That ${noun}`} ${TAKEN[claims]} ${rival.name}.`,
    );
}

function isShareable(template: Template, value: Data): boolean {
  return at(resourceOf(template, value)?.body, 'properties', 'multiattach') === true;
}

/** Two resources under different conditions are taken never to exist together. */
function areAlternatives(a: Resource, b: Resource): boolean {
  const [first, second] = [at(a.body, 'condition'), at(b.body, 'condition')];
  return first !== undefined && second !== undefined && !equal(first, second);
}

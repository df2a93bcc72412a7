import type { Resource, ResourceDefinition, Template } from '../../model';
import { type Data, type Path, samePath } from '../../syntax';
import type { Role } from './kind';
import { kindOf, withMembers } from './registry';
import { type SlotValue, slotValuesOf } from './slots';
import { changedResources, sameThing } from './topology';

/** A slot whose value an edit has added or changed. */
export interface ChangedSlot extends SlotValue {
  readonly resource: Resource;
  /** The resource itself, or the member definition in it that has the slot. */
  readonly definition: ResourceDefinition;
  readonly role: Role;
  /** What was written in the same place before, if anything. */
  readonly previous: Data | undefined;
  /** The edit added the whole resource. */
  readonly isInNewResource: boolean;
}

export function changedSlots(before: Template, after: Template): ChangedSlot[] {
  return changedResources(before, after).flatMap((resource) => {
    const old = before.resources.get(resource.name);
    const known = old ? withMembers(old).flatMap((definition) => slotValuesOf(before, definition)) : [];
    return withMembers(resource).flatMap((definition) =>
      slotValuesOf(after, definition).flatMap((slotValue) => {
        const previous = known.find(({ path }) => samePath(path, slotValue.path))?.value;
        if (sameThing(after, previous, slotValue.value)) return [];
        const { role } = kindOf(definition.type);
        return [{ ...slotValue, resource, definition, role, previous, isInNewResource: !old }];
      }),
    );
  });
}

/** The map that has a slot as one of its keys, also if the value is in a branch of an `if`. */
export function holderOf({ path }: SlotValue): Path {
  let slotPath = path;
  while (slotPath.at(-2) === 'if') slotPath = slotPath.slice(0, -2);
  return slotPath.slice(0, -1);
}

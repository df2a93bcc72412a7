/** Wires a nested template, or a group of them, to another resource by passing that as a parameter. */

import { passedSlots } from '../graph/insides';
import { type NestedSlot, passWrites, type Recipe, type WireEnd, withMembers } from '../kinds';
import type { Resource } from '../model';
import type { Stack } from '../stack';
import { parameterUses, type Use } from './parameter-uses';

/** The ways to give `b` to the nested template behind `a`. Only the stack knows what that does with its parameters. */
export function parameterWrites(stack: Stack, a: WireEnd, b: WireEnd): Recipe['write'][] {
  const { resource } = a;
  // A group is passed the value through its member definition, which is tried separately.
  if (!resource || b.isMember || withMembers(resource).length > 1) return [];
  return passWrites(stack.template, nestedSlotsOf(stack, resource), a, b);
}

/** The parameters that take a resource, or a list of them. Keys of `json` ones are left out. */
function nestedSlotsOf(stack: Stack, resource: Resource): NestedSlot[] {
  const networking = passedSlots(stack, resource, resource);
  const instance = stack.resource(resource.name);
  const others = (instance ? parameterUses(instance) : []).filter(({ path }) =>
    networking.every((slot) => slot.path[0] !== path[0]),
  );
  const uses: readonly (Use & { readonly external?: boolean })[] = [...networking, ...others];
  return uses.flatMap(({ path: [parameter = '', ...rest], holds, types, external = false }) => {
    const isList = rest.join() === '*';
    return isList || rest.length === 0 ? { parameter, holds, types, external, isList } : [];
  });
}

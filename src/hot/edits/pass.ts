/** Wires a nested template, or a group of them, to a network, subnet or port by passing that as a parameter. */

import { passedSlots } from '../graph/insides';
import { type NestedSlot, passWrites, type Recipe, type WireEnd, withMembers } from '../kinds';
import type { Resource } from '../model';
import type { Stack } from '../stack';

/** The ways to give `b` to the nested template behind `a`. Only the stack knows what that does with its parameters. */
export function parameterWrites(stack: Stack, a: WireEnd, b: WireEnd): Recipe['write'][] {
  const { resource } = a;
  // A group is passed the value through its member definition, which is tried separately.
  if (!resource || b.isMember || withMembers(resource).length > 1) return [];
  return passWrites(stack.template, nestedSlotsOf(stack, resource), a, b);
}

/** The parameters that take a network, subnet or port, or a list of them. Keys of `json` ones are left out. */
function nestedSlotsOf(stack: Stack, resource: Resource): NestedSlot[] {
  return passedSlots(stack, resource, resource).flatMap(
    ({ path: [parameter = '', ...rest], holds, external = false }) => {
      const isList = rest.join() === '*';
      return isList || rest.length === 0 ? { parameter, holds, external, isList } : [];
    },
  );
}

/** A wire from a nested template, or a group of them, to a network, subnet or port: that is passed as a parameter. */
import type { Stack } from '../evaluate';
import { allFillings } from '../graph/insides';
import { type End, type Inlet, passWrites, type Recipe, withMembers } from '../kinds';
import type { Resource } from '../model';
import { Branch, innermost } from '../tree';

/** The ways to give `b` to the nested template behind `a`. Only the stack knows what that does with its parameters. */
export function passings(stack: Stack, a: End, b: End): Recipe['write'][] {
  const { resource } = a;
  // A group takes it through its member.
  if (!resource || b.isMember || withMembers(resource).length > 1) return [];
  return passWrites(stack.template, inletsOf(stack, resource), a, b);
}

/** Fills every parameter, to see which of them a wire would then be drawn for. */
function inletsOf(stack: Stack, resource: Resource): Inlet[] {
  const branch = Branch.of(stack, resource.name);
  const child = branch && innermost(branch).nested?.stack?.template;
  if (!child) return [];
  return [false, true].flatMap((isList) => {
    const properties = Object.fromEntries(
      [...child.parameters.keys()].map((name) => [name, isList ? [name] : name]),
    );
    return allFillings(stack, { ...resource, body: { properties } })
      .filter(({ slot }) => slot.path.length === (isList ? 2 : 1))
      .map(({ slot: { path, holds, external = false } }) => ({
        parameter: path[0] ?? '',
        holds,
        external,
        isList,
      }));
  });
}

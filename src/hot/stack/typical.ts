/** The members of most groups are alike, so one typical member, whose name is `*`, can stand for them all. */
import type { ResourcePath } from '../evaluate';
import { oncePer } from '../model';
import type { ResourceInstance } from './resource-instance';
import type { Stack } from './stack';

/** Returns the same resource in the typical member of each group above it. */
export function typicalOf(resource: ResourceInstance): ResourceInstance {
  const { group, stack, name } = resource;
  if (!group) return typicalStack(stack).resource(name) ?? resource;
  const { members } = typicalOf(group);
  return members?.typical() ?? members?.named(name) ?? resource;
}

export const typicalStack = oncePer(
  (stack: Stack): Stack => (stack.caller && typicalOf(stack.caller).nested?.stack) ?? stack,
);

/** Returns a group's typical member, or each link of a chain. A group that is surely empty has neither. */
export function typicalMembers({ members }: ResourceInstance): ResourceInstance[] {
  if (!members || members.count === 0) return [];
  return members.isUniform ? [members.typical() ?? []].flat() : members.samples;
}

/** Returns a resource's path with the group's first member in place of each typical one. */
export function pathInFirstMember(resource: ResourceInstance | undefined): ResourcePath {
  if (!resource) return [];
  const members = resource.group?.members;
  const first = members?.typical() === resource ? members.names(1)[0] : undefined;
  return [...pathInFirstMember(resource.parent), first ?? resource.name];
}

/** Returns the nearest group that a resource is a member of, or is inside a member of. */
export function groupAround(resource: ResourceInstance | undefined): ResourceInstance | undefined {
  return resource && (resource.group ?? groupAround(resource.parent));
}

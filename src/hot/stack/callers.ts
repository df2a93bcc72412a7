/** Finds the resource or member that a nested template is looked at from. */
import type { ResourcePath } from '../evaluate';
import type { ResourceInstance } from './resource-instance';
import type { Stack } from './stack';

/** Returns a resource itself or, if it is a group, its first member, as far down as there are groups. */
export function innermost(resource: ResourceInstance): ResourceInstance {
  const member = resource.members?.at(0);
  return member ? innermost(member) : resource;
}

/** Returns the file of a resource's nested template, if it has one. */
export function fileOf({ nestedTemplate }: ResourceInstance): string | undefined {
  return nestedTemplate?.isInline ? undefined : nestedTemplate?.file;
}

/**
 * Returns what uses a file as its template: the resource at `wanted` if that does, or else the nearest to the root,
 * preferring one that is created. Undefined if the root does not reach the file.
 */
export function callerOf(root: Stack, file: string, wanted: ResourcePath = []): ResourceInstance | undefined {
  const found = root.find(wanted);
  if (found && fileOf(found) === file) return found;
  return search(root, file, ({ isCreated }) => isCreated !== false) ?? search(root, file, () => true);
}

function search(
  root: Stack,
  file: string,
  admits: (resource: ResourceInstance) => boolean,
): ResourceInstance | undefined {
  const queue = root.resources();
  const entered = new Set([root.nesting.path]);
  // This also visits the resources that are added on the way.
  for (const resource of queue) {
    if (!admits(resource)) continue;
    const own = fileOf(resource);
    if (own === file) return resource;
    if (own !== undefined && entered.has(own)) continue;
    if (own !== undefined) entered.add(own);
    for (const inner of resource.members?.samples ?? resource.resources()) queue.push(inner);
  }
  return undefined;
}

/** One nested template on the way from the root. It is plain data, so that it can leave the worker. */
export interface Crumb {
  readonly file: string;
  /** The path of the resource or member that uses the file. */
  readonly resourcePath: ResourcePath;
  /** Its name in the template above: `workers`, whichever member it is. */
  readonly resource: string;
  /** For a member, the names of the first members of its group. */
  readonly members?: readonly string[] | undefined;
  /** False if a condition or a count leaves it, or anything above it, out. */
  readonly isCreated: boolean;
}

const MAX_LISTED_MEMBERS = 200;

export function crumbsTo(resource: ResourceInstance): Crumb[] {
  const way = [resource];
  for (let { parent } = resource; parent; parent = parent.parent) way.unshift(parent);
  return way.flatMap((step, depth) => {
    const file = fileOf(step);
    if (file === undefined) return [];
    const group = step.group?.members;
    const members = group?.names(group.count === undefined ? 1 : MAX_LISTED_MEMBERS);
    return {
      file,
      resourcePath: step.path,
      resource: step.resource,
      members: members && [...new Set([...members, step.name])],
      isCreated: way.slice(0, depth + 1).every(({ isCreated }) => isCreated !== false),
    };
  });
}

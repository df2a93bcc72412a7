/** The templates that a root is made from, which are the ones that its environments reach. */
import { groupBy, oncePer } from '../model';
import { fileOf } from './callers';
import type { ResourceInstance } from './resource-instance';
import type { Stack } from './stack';

export interface ReachedStacks {
  /** One stack for each template, the root's first. A template that a condition leaves out is included. */
  readonly stacks: readonly Stack[];
  /** The resources of those stacks, and sample members of their groups. */
  readonly resources: readonly ResourceInstance[];
  /** False if some template is missing or unreadable, or some type is not mapped. */
  readonly isComplete: boolean;
}

export const reachedStacks = oncePer((root: Stack): ReachedStacks => {
  const stacks = [root];
  const resources = root.resources();
  const entered = new Set([root.nesting.path]);
  let isComplete = true;
  // This also visits the resources that are added on the way.
  for (const resource of resources) {
    const file = fileOf(resource);
    if (file !== undefined && entered.has(file)) continue;
    if (file !== undefined) entered.add(file);
    const { nested, members, implementation } = resource;
    if (nested?.stack) stacks.push(nested.stack);
    else if (nested || implementation.kind === 'unknown' || members?.samples.length === 0) isComplete = false;
    for (const inner of members?.samples ?? nested?.stack?.resources() ?? []) resources.push(inner);
  }
  return { stacks, resources, isComplete };
});

/** Returns, for each name that an entry of `parameter_defaults` could have, the stacks that declare it. */
export const stacksByParameter = oncePer((root: Stack): ReadonlyMap<string, readonly Stack[]> => {
  const declarations = reachedStacks(root).stacks.flatMap((stack) =>
    Array.from(stack.template.parameters.keys(), (name) => ({ name, stack })),
  );
  return new Map(
    Array.from(
      groupBy(declarations, ({ name }) => name),
      ([name, found]) => [name, found.map(({ stack }) => stack)],
    ),
  );
});

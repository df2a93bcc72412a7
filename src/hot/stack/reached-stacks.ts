/** The templates that a root is made from, which are the ones that its environments reach. */
import { entryOf, isValueMap } from '../evaluate';
import { groupBy, oncePer } from '../model';
import { at } from '../syntax';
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

/** Whether a stack's caller passes it a parameter, which `parameter_defaults` then does not reach. */
export function isPassedByCaller({ caller, nesting }: Stack, name: string): boolean {
  if (!caller || entryOf(nesting.given, name) === undefined) return false;
  // A mandatory property that the caller leaves out is given as unknown.
  const { written = {}, nestedTemplate } = caller;
  return nestedTemplate?.isRemote === true || !isValueMap(written) || entryOf(written, name) !== undefined;
}

/** Whether a parameter has no default, and nothing gives it a value. */
export function lacksValue(stack: Stack, name: string): boolean {
  const { isRoot, template, tree } = stack;
  const given = isRoot ? stack.given(name) : tree.environment.defaults.get(name);
  const value = given ?? at(template.parameters.get(name), 'default') ?? null;
  return value === null && !isPassedByCaller(stack, name) && !stack.isWithheld(name);
}

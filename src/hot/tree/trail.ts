import type { Stack } from '../evaluate';
import { Branch, type Passing, type Trail } from './branch';

/** A stack's resources, also those that a condition turns off. */
export function branchesOf(stack: Stack, passing?: Passing): Branch[] {
  return [...stack.template.resources.keys()].flatMap((name) => Branch.of(stack, name, passing) ?? []);
}

/** Undefined if the trail is empty or leads nowhere. */
export function follow(root: Stack, [first, ...rest]: Trail, passing?: Passing): Branch | undefined {
  const top = first === undefined ? undefined : Branch.of(root, first, passing);
  return rest.reduce((branch, name) => branch?.child(name), top);
}

/** The stack inside the end of a trail; for an empty trail, the root. */
export function stackAt(root: Stack, trail: Trail, passing?: Passing): Stack | undefined {
  return trail.length === 0 ? root : follow(root, trail, passing)?.nested?.stack;
}

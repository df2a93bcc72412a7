import { resourceId } from '../hot/graph';
import { type ResourceInstance, type Stack, typicalOf, typicalStack } from '../hot/stack';
import { type StackScope, scopedId } from '../hot/topology';

/** Finds the nodes that a view draws for a resource anywhere in the tree. */
export class NodeFinder {
  /** The members of a group that are not alike are drawn apart, so one typical stack may have several scopes. */
  private readonly scopes = new Map<Stack, string[]>();

  /** `outermost` is the stack that the view draws as its top scope. */
  constructor(outermost: Stack, scopes: readonly StackScope[]) {
    for (const { id, path } of scopes) {
      const stack = path.length === 0 ? outermost : outermost.find(path)?.nested?.stack;
      if (stack) this.scopes.set(typicalStack(stack), [...(this.scopes.get(typicalStack(stack)) ?? []), id]);
    }
  }

  /** Returns the ids of its own nodes, or else those of the nearest drawn resource that holds it. */
  nodesOf(resource: ResourceInstance): string[] {
    const { stack, resource: name } = typicalOf(resource);
    const scopes = this.scopes.get(stack);
    if (scopes) return scopes.map((scope) => scopedId(scope, resourceId(name)));
    return stack.caller ? this.nodesOf(stack.caller) : [];
  }
}

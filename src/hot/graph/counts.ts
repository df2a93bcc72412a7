import type { Stack } from '../stack';
import type { GraphNode } from './graph';

/** A deployment group's own text seldom says how many servers it is for, but the tree may know. */
export function withKnownCount(stack: Stack, node: GraphNode): GraphNode {
  const isOpen = node.role === 'deployment-group' && node.count?.tone === 'unknown';
  const branch = isOpen ? stack.resource(node.name) : undefined;
  const count = branch?.hasSecretSize ? undefined : branch?.members?.count;
  return count === undefined
    ? node
    : { ...node, count: { ...node.count, text: String(count), tone: 'plain' } };
}

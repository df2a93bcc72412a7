import type { Stack } from '../stack';
import type { GraphNode } from './graph';

/** Adds the size of a deployment group. Its own text seldom gives the number of servers, but its nested stacks may. */
export function withKnownCount(stack: Stack, node: GraphNode): GraphNode {
  const isOpen = node.role === 'deployment-group' && node.count?.tone === 'unknown';
  const branch = isOpen ? stack.resource(node.name) : undefined;
  const count = branch?.hasSecretSize ? undefined : branch?.members?.count;
  return count === undefined
    ? node
    : { ...node, count: { ...node.count, text: String(count), tone: 'plain' } };
}

import { perEntry, type Stack, whileSame } from '../evaluate';
import { groupBy, lastPer } from '../model';
import { connect, type Outline } from './connections';
import { withKnownCount } from './counts';
import type { Graph, GraphNode } from './graph';
import { implicitWaits, mentionsBy } from './mentions';
import { resourceNode } from './nodes';

const writtenBy = perEntry('resources', (stack, name): { node: GraphNode; outline: Outline } | undefined => {
  const resource = stack.template.resources.get(name);
  if (!resource) return undefined;
  const node = withKnownCount(stack, resourceNode(stack, resource));
  const { id, nature, role, shape, tier } = node;
  return { node, outline: { id, nature, role, shape, tier, mentions: mentionsBy(stack, resource) } };
});

/** Most edits change no more than what a card says. */
const connectionsOf = whileSame(connect);

/** A node that stays the same object is quick to tell from one that has changed. */
const withLook = lastPer(
  (
    node: GraphNode,
    tier: GraphNode['tier'],
    hue: GraphNode['hue'],
    subnets: GraphNode[] | undefined,
  ): GraphNode => ({
    ...node,
    tier,
    hue,
    subnets: subnets ?? [],
  }),
);

export function buildGraph(stack: Stack): Graph {
  const written = Array.from(stack.template.resources.keys(), (name) => writtenBy(stack, name)).filter(
    (each) => each !== undefined,
  );
  const { edges, outsiders, homes, looks } = connectionsOf(
    stack,
    written.map(({ outline }) => outline),
    implicitWaits(stack),
  );
  const nodes = [...written.map(({ node }) => node), ...outsiders];
  const subnets = groupBy(nodes, ({ id }) => homes.get(id));
  return {
    nodes: nodes
      .filter(({ id }) => !homes.has(id))
      .map((node) => {
        const look = looks.get(node.id);
        return look ? withLook(node, look.tier, look.hue, subnets.get(node.id)) : node;
      }),
    edges,
  };
}

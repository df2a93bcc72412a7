import type { TopologyCard } from '../hot/graph';

/** The line under a card's name. The icon says that a server is one, which leaves it to the image and flavor. */
export function factsOf({ node, omitted }: TopologyCard): string {
  const facts = node.chips.map(({ text }) => text);
  const isObvious = node.role === 'server' && facts.length > 0;
  return [...(omitted ? [`${omitted} hidden`] : []), ...(isObvious ? [] : [node.subtitle]), ...facts].join(
    ' · ',
  );
}

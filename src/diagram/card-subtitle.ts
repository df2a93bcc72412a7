import type { TopologyCard } from '../hot/graph';

/**
 * Returns the line under a card's name. A server's icon already shows its type, so its line has only its
 * chips, such as the image and flavor.
 */
export function cardSubtitle({ node, omitted }: TopologyCard): string {
  const facts = node.chips.map(({ text }) => text);
  const isObvious = node.role === 'server' && facts.length > 0;
  return [...(omitted ? [`${omitted} hidden`] : []), ...(isObvious ? [] : [node.subtitle]), ...facts].join(
    ' · ',
  );
}

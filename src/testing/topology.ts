import { analyse, topStack } from '../hot/analyse';
import { buildTopology } from '../hot/topology';

/** Builds the topology of a root's text. `options` are those of `analyse`, with the other files. */
export function topologyOf(text, options = {}) {
  const launch = { path: 'stack.yaml', ...options };
  const { graph = { nodes: [], edges: [] } } = analyse(text, launch);
  return buildTopology({ file: launch.path, graph, stack: topStack(text, launch) });
}

/** Writes the zones, their cards and the cards' rows as an outline. Parts follow in braces. */
export function outlineOf({ zones }) {
  const words = (...some) => some.filter(Boolean).join(' ');
  const partsOf = ({ parts }) => parts.length > 0 && `{${parts.map(({ name }) => name).join(', ')}}`;
  return zones.flatMap((zone) => [
    ...(zone.kind === 'router' ? [] : [`[${words(zone.title, ...zone.ranges)}]`]),
    ...zone.cards.flatMap((card) => [
      words(card.title, card.count && `×${card.count}`, card.source && `from ${card.source.file}`, partsOf(card)),
      ...card.rows.map((row) => '  '.repeat(row.depth + 1) + words(row.label, row.note && `(${row.note})`, partsOf(row))),
    ]),
  ]);
}

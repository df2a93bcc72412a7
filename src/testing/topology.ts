import { VIEWS } from '../diagram';
import { analyse, topStack } from '../hot/analyse';
import { buildTopology, iconParts } from '../hot/topology';
import { cablingOf, layOutTopology, routeWiring } from '../layout';

/** Builds the topology of a root's text. `options` are those of `analyse`, with the other files. */
export const topologyOf = (text, options = {}) =>
  buildTopology(topStack(text, { path: 'stack.yaml', ...options }));

/** Writes the zones, their cards and the cards' rows as an outline. Icons follow in braces. */
export function outlineOf({ zones }) {
  const words = (...some) => some.filter(Boolean).join(' ');
  const partsOf = (holder) => {
    const names = iconParts(holder).map(({ name }) => name);
    return names.length > 0 && `{${names.join(', ')}}`;
  };
  return zones.flatMap((zone) => [
    ...(zone.kind === 'router' ? [] : [words(`[${words(zone.title, ...zone.ranges)}]`, partsOf(zone))]),
    ...zone.cards.flatMap((card) => [
      words(
        card.title,
        card.count && `×${card.count}`,
        card.source && `from ${card.source.file}`,
        partsOf(card),
      ),
      ...card.rows.map(
        (row) => '  '.repeat(row.depth + 1) + words(row.label, row.note && `(${row.note})`, partsOf(row)),
      ),
    ]),
  ]);
}

/** What a view draws of a root's text. Undefined if the text is no template. */
export function contentOf(view, text, options = {}) {
  const { graph } = analyse(text, options);
  const stack = topStack(text, options);
  return (
    stack &&
    graph &&
    VIEWS[view].content({ file: options.path ?? '', graph, topology: () => buildTopology(stack) })
  );
}

/** Lays out the Topology view of a template. */
export const layOutText = (text, ...more) => {
  const topology = topologyOf(text);
  return layOutTopology(topology, topology.graph, ...more);
};

export const routeCables = (scene) => routeWiring(cablingOf(scene));

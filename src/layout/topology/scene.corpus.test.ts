import { expect, test } from 'vitest';
import { allNodes, ownResourceName, withCarried } from '../../hot/graph';
import { read } from '../../hot/model';
import { Stack } from '../../hot/stack';
import { buildTopology, iconParts, idsShown, NO_FILTER } from '../../hot/topology';
import { judgedTemplates } from '../../testing/corpus';
import { sceneFaults } from '../../testing/scene-faults';
import { layOutTopology } from '..';

/** The nodes that have an element of their own on the canvas. */
const nodesInSight = ({ zones }) =>
  zones.flatMap((zone) => [
    ...(zone.network ? withCarried(zone.network) : []),
    ...iconParts(zone),
    ...zone.cards.flatMap((card) => [
      card.node,
      ...iconParts(card),
      ...card.rows.flatMap((row) => [...(row.isReference ? [] : [row.node]), ...iconParts(row)]),
    ]),
  ]);

test('each stack of the corpus is drawn whole, with no overlap and no cable under a box', () => {
  const faults = judgedTemplates().flatMap(({ path, text, bare }) => {
    const { template } = read(text);
    if (!template) return [];
    const topology = buildTopology(Stack.root(template, bare));
    const { scene } = layOutTopology(topology, topology.graph, {}, { ...NO_FILTER, showsOthers: true });
    const [shown, names] = [idsShown(scene), nodesInSight(scene).map(ownResourceName)];
    const timesInSight = (name) => names.filter((other) => other === name).length;
    return [
      ...allNodes(topology.graph).flatMap(({ id }) => (shown.has(id) ? [] : `${id} has no place`)),
      ...[...template.resources.keys()].flatMap((name) =>
        timesInSight(name) === 1 ? [] : `${name} is in sight ${timesInSight(name)} times`,
      ),
      ...sceneFaults(scene),
    ].map((fault) => `${path}: ${fault}`);
  });
  expect(faults).toEqual([]);
});

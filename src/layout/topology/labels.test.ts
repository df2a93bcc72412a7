import { expect, test } from 'vitest';
import { topStack } from '../../hot/analyse';
import { buildTopology } from '../../hot/topology';
import { filesIn } from '../../testing/project';
import { layOutTopology, linkingOf, overlap, routeWiring } from '..';
import { labelMiddle, labelSize, placeLabels } from './labels';

test('the shop’s labels cover no card, arrowhead or other label, and touch no box from above', () => {
  const files = Object.fromEntries(filesIn('public/examples'));
  const topology = buildTopology(topStack(files['shop.yaml'], { path: 'shop.yaml', files }), undefined, {});
  const { scene } = layOutTopology(topology, topology.graph);
  const routes = routeWiring(linkingOf(scene));
  const placed = placeLabels(scene, routes);
  const labels = scene.links.map(({ id, label }) => {
    const [{ x, y }, { width, height }] = [labelMiddle(placed, id), labelSize(label)];
    return { x: x - width / 2, y: y - height / 2, width, height };
  });
  const cards = scene.zones.flatMap((zone) => zone.cards.map(({ box }) => box));
  const tips = scene.links.map(({ id }) => ({ ...routes[id].at(-1), width: 0, height: 0 }));
  const tops = scene.zones.map(({ box }) => ({ ...box, y: box.y - 4, height: 4 }));
  expect(labels.length).toBeGreaterThan(4);
  for (const label of labels)
    expect(
      [...cards, ...tips, ...tops, ...labels].filter((other) => other !== label && overlap(label, other)),
    ).toEqual([]);
});

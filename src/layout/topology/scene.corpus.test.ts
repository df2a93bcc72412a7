import { describe, expect, test } from 'vitest';
import { analyse } from '../../hot/analyse';
import { allNodes, nodesOn, withCarried } from '../../hot/graph';
import { corpus } from '../../testing/corpus';
import { sceneFaults } from '../../testing/scene-faults';
import { layOutTopology } from '..';

describe('the corpus', () => {
  test('is drawn with every node exactly once, no overlap, and no cable under a box', () => {
    const sample = corpus().filter((_, index) => process.env.HOTPLATE_TRIALS || index % 8 === 0);
    for (const { path, text } of sample) {
      const { graph = { nodes: [], edges: [] } } = analyse(text);
      const { scene } = layOutTopology(graph);
      const drawn = scene.zones.flatMap(({ network, cards }) =>
        [network ?? [], cards.flatMap(nodesOn)].flat(),
      );
      const ids = (nodes) => nodes.map(({ id }) => id).sort();
      expect(ids(drawn.flatMap(withCarried)), path).toEqual(ids(allNodes(graph)));
      expect(sceneFaults(scene), path).toEqual([]);
    }
  });
});

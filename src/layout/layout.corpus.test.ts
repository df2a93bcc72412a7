import { expect, test } from 'vitest';
import { analyse } from '../hot/analyse';
import { corpus } from '../testing/corpus';
import { faultsOf } from '../testing/layout-faults';
import { loadDot, tidy } from '.';

const dot = await loadDot();

test('every corpus template is laid out with no overlap and no wire under a node', () => {
  const faults = corpus().flatMap(({ path, text, sha256 }) => {
    const { graph } = analyse(text);
    const found = graph ? faultsOf(graph, tidy(graph, dot)) : sha256 ? ['is not drawn'] : [];
    return found.map((fault) => `${path}: ${fault}`);
  });
  expect(faults).toEqual([]);
});

import { expect, test } from 'vitest';
import { readShared } from '../../testing/corpus';
import { analyse } from '../analyse';

const wires = ({ edges }) => edges.map(({ from, to }) => `${from} ${to}`.replaceAll('resource:', '')).sort();

test('the flattened sample has the resources and references of its original', () => {
  const { graph } = analyse(readShared('samples/scaled-compute-flattened-diff.txt'));
  const original = analyse(
    readShared('corpus/tripleo-2014/examples/scale_map_result_hot_blacklist.yaml'),
  ).graph;
  const resources = ({ nodes }) =>
    nodes.filter(({ nature }) => nature === 'resource').map(({ name, type }) => [name, type]);
  expect(graph.nodes).toHaveLength(17);
  expect(resources(graph)).toEqual(resources(original));
  expect(wires(graph)).toEqual(wires(original).filter((wire) => !wire.includes(':')));
});

import { join } from 'node:path';
import { expect, test } from 'vitest';
import { SHARED } from '../../testing/corpus';
import { filesIn } from '../../testing/project';
import { ambiguousRoots, rankRoots } from '.';

const paths = (candidates) => candidates.map(({ path }) => path);

test('of Magnum’s drivers, each cluster is a rival', () => {
  const rivals = paths(ambiguousRoots(rankRoots(filesIn(join(SHARED, 'corpus/magnum-pike')))));
  expect(rivals.sort()).toEqual([
    'magnum/drivers/k8s_fedora_atomic_v1/templates/kubecluster.yaml',
    'magnum/drivers/k8s_fedora_ironic_v1/templates/kubecluster.yaml',
  ]);
});

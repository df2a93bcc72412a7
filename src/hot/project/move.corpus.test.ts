import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { SHARED } from '../../testing/corpus';
import { filesIn } from '../../testing/project';
import { linksFrom, moveFiles } from '.';

describe('in a real project', () => {
  test.each([
    ['magnum/drivers/common', 'shared'],
    ['magnum/drivers/k8s_fedora_atomic_v1/templates/kubemaster.yaml', 'master.yaml'],
  ])('every name means the same file after %s has moved', (from, to) => {
    const before = { files: filesIn(join(SHARED, 'corpus/magnum-pike')), root: '', environments: [] };
    const { texts, count } = moveFiles(before, from, to);
    const moved = (path) => (path.startsWith(from) ? path.replace(from, to) : path);
    const files = new Map([...before.files].map(([path, text]) => [moved(path), texts.get(path) ?? text]));
    const targets = (project, path) => linksFrom(project, path).map(({ target }) => target);
    expect(count).toBeGreaterThan(10);
    for (const path of before.files.keys())
      expect(targets({ ...before, files }, moved(path))).toEqual(targets(before, path).map(moved));
  });
});

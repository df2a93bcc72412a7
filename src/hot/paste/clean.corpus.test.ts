import { describe, expect, test } from 'vitest';
import { corpus, readShared } from '../../testing/corpus';
import { toLf } from '../files';
import { read } from '../model';
import { cleanPaste } from '.';

describe('on real pastes', () => {
  test.each([
    ['baremetal-groups', 2, []],
    ['kubernetes-node', 6, [/title line/]],
    ['coreos-group-heatit', 1, [/title line/]],
    ['software-deployments-gutter', 6, [/line numbers/, /title line/, /non-breaking/]],
  ])('%s', (name, resources, debris) => {
    const { text, removed } = cleanPaste(readShared(`samples/${name}.txt`));
    expect(text).toMatch(/^heat_template_version: /);
    expect(read(text).template.resources.size).toBe(resources);
    expect(removed).toEqual(debris.map((pattern) => expect.stringMatching(pattern)));
  });

  test('every corpus template stays as it is', () => {
    const changed = corpus().filter(({ text }) => cleanPaste(toLf(text)).text !== toLf(text));
    expect(changed.map(({ path }) => path)).toEqual([]);
  });
});

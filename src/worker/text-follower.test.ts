import { expect, test } from 'vitest';
import { Analyser } from '../hot/analyse';
import { NESTED_PROJECT } from '../testing/nested-project';
import { SCALE, SEED, seededRandom } from '../testing/random';
import { randomEdit } from '../testing/random-edits';
import { TextFollower } from './text-follower';

const EXTRAS = Array.from({ length: 8 }, (_, index) => `  extra_${index}: {type: lib/extra.yaml}\n`).join('');
const FILES = {
  ...NESTED_PROJECT,
  'stack.yaml': NESTED_PROJECT['stack.yaml'].replace(
    'outputs:',
    `${EXTRAS}  note: {type: OS::Nova::Server, properties: {name: {get_attr: [gateway, address]}}}\n\noutputs:`,
  ),
  'lib/extra.yaml': `heat_template_version: 2018-08-31
resources:
  box: {type: OS::Nova::Server, properties: {flavor: tiny, name: {get_file: name.txt}}}
`,
  'lib/name.txt': 'first',
};

function optionsFor(path, all) {
  const { [path]: _, ...files } = all;
  const via = path === 'stack.yaml' ? undefined : { root: 'stack.yaml' };
  return { path, root: 'stack.yaml', environments: ['env.yaml'], files, via };
}

function pictureOf(follower, path, files) {
  const { analysis, topology } = follower.follow('work', files[path], optionsFor(path, files));
  return analysis.status === 'template' ? { analysis, topology: topology() } : undefined;
}

test.each(['lib/node.yaml', 'lib/nic.yaml', 'stack.yaml'])(
  'with %s on show, the picture after any edit to any file equals a fresh one',
  (path) => {
    const [random, follower] = [seededRandom(SEED), new TextFollower()];
    let [files, compared] = [FILES, 0];
    for (let step = 0; step < 120 * SCALE; step++) {
      const edited = random.chance(0.7) ? path : random.pick(Object.keys(FILES));
      files = step % 6 === 0 ? FILES : { ...files, [edited]: randomEdit(files[edited], random) };
      const picture = pictureOf(follower, path, files);
      expect(picture, `${edited} at step ${step}`).toEqual(pictureOf(new TextFollower(), path, files));
      if (picture) compared++;
    }
    expect(compared).toBeGreaterThan(40);
  },
);

test('a key in a nested file works out again only the root’s resources that read that file', () => {
  const [analyser, path] = [new Analyser(), 'lib/nic.yaml'];
  for (const tail of ['', '# a\n']) analyser.analyse(FILES[path] + tail, optionsFor(path, FILES));
  expect([...analyser.outerCache.recomputed.resources].sort()).toEqual(['gateway', 'note', 'workers']);
});

import { expect, test } from 'vitest';
import { HEADER, projectOf, stackOf } from '../../testing/project';
import { rankRoots, rivalRoots } from '.';

const ranked = (files) => rankRoots(projectOf(files).files);
const paths = (candidates) => candidates.map(({ path }) => path);

test('the template that nests the others stands alone, whatever the names and strays', () => {
  const candidates = ranked({
    'main.yaml': HEADER,
    'stray.yaml': `${HEADER}# type: deploy/site2.yaml\n`,
    'deploy/site2.yaml': stackOf('a: {type: ../main.yaml}'),
    'mapped.yaml': stackOf('a: {type: main.yaml}'),
    'env.yaml': 'resource_registry:\n  My::Thing: mapped.yaml\n',
  });
  expect(paths(candidates)).toEqual(['deploy/site2.yaml', 'stray.yaml', 'mapped.yaml', 'main.yaml']);
  expect(rivalRoots(candidates)).toEqual([]);
});

test('unrelated templates are rivals, with the likeliest name first and tests last', () => {
  const candidates = ranked({ 'tests/main.yaml': HEADER, 'a.yaml': HEADER, 'stack.yaml': HEADER });
  expect(paths(rivalRoots(candidates))).toEqual(['stack.yaml', 'a.yaml', 'tests/main.yaml']);
});

test('templates that nest each other still have a best', () => {
  const files = { 'b.yaml': stackOf('x: {type: a.yaml}'), 'a.yaml': stackOf('x: {type: b.yaml}') };
  expect(ranked(files)[0]).toEqual({ path: 'a.yaml', nests: 1, isNamed: true });
});

import { expect, test } from 'vitest';
import { HEADER, projectOf, templateWith } from '../../testing/project';
import { ambiguousRoots, rankRoots } from '.';

const ranked = (files) => rankRoots(projectOf(files).files);
const paths = (candidates) => candidates.map(({ path }) => path);

test('the template that nests the others stands alone, whatever the names and strays', () => {
  const candidates = ranked({
    'main.yaml': HEADER,
    'stray.yaml': `${HEADER}# type: deploy/site2.yaml\n`,
    'deploy/site2.yaml': templateWith('a: {type: ../main.yaml}'),
    'mapped.yaml': templateWith('a: {type: main.yaml}'),
    'env.yaml': 'resource_registry:\n  My::Thing: mapped.yaml\n',
  });
  expect(paths(candidates)).toEqual(['deploy/site2.yaml', 'stray.yaml', 'mapped.yaml', 'main.yaml']);
  expect(ambiguousRoots(candidates)).toEqual([]);
});

test('unrelated templates are rivals, with the likeliest name first and tests last', () => {
  const candidates = ranked({ 'tests/main.yaml': HEADER, 'a.yaml': HEADER, 'stack.yaml': HEADER });
  expect(paths(ambiguousRoots(candidates))).toEqual(['stack.yaml', 'a.yaml', 'tests/main.yaml']);
});

test('templates that nest each other still have a best', () => {
  const files = { 'b.yaml': templateWith('x: {type: a.yaml}'), 'a.yaml': templateWith('x: {type: b.yaml}') };
  expect(ranked(files)[0]).toEqual({ path: 'a.yaml', nests: 1, isNamed: true });
});

import { expect, test } from 'vitest';
import { rowsOf } from './rows';

const LEAVES = [
  { path: 'node10.yaml', role: 'template' },
  { path: 'node2.yaml', role: 'template' },
  { path: 'https://example.org/a.yaml', role: 'absent' },
  { path: 'a/b/c/up.sh', role: 'absent' },
  { path: 'a/b/env.yaml', role: 'environment' },
];
const outline = (rows) => rows.map(({ name, level }) => '  '.repeat(level - 1) + name);

test('folders come first, lone ones join, and what lies outside comes last', () => {
  expect(outline(rowsOf(LEAVES, () => true))).toEqual([
    'a/b',
    '  c',
    '    up.sh',
    '  env.yaml',
    'node2.yaml',
    'node10.yaml',
    'Outside the workspace',
    '  https://example.org/a.yaml',
  ]);
});

test('a closed folder counts what it hides', () => {
  const [folder, next] = rowsOf(LEAVES, () => false);
  expect(folder).toMatchObject({ path: 'a/b', folder: { present: 1, absent: 1 } });
  expect(next.name).toBe('node2.yaml');
});

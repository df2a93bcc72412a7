import { expect, test } from 'vitest';
import { searchFiles } from '.';

const FILES = new Map([
  ['a.yaml', 'x: 1\n  net: Net net\n\nsubnet: [a.b]'],
  ['b.sh', 'NET\naxb\n'],
]);

test.each([
  [{ text: 'net' }, 9, ['a.yaml:2 «net»: Net net', 'a.yaml:4 sub«net»: [a.b]', 'b.sh:1 «NET»']],
  [{ text: 'net' }, 1, ['a.yaml:2 «net»: Net net']],
  [{ text: 'Net', matchesCase: true }, 9, ['a.yaml:2 net: «Net» net']],
  [{ text: 'net', isWholeWord: true }, 9, ['a.yaml:2 «net»: Net net', 'b.sh:1 «NET»']],
  [{ text: '[a.' }, 9, ['a.yaml:4 subnet: «[a.»b]']],
  [{ text: '' }, 9, []],
])('%j finds at most %i lines', (query, most, expected) => {
  const lines = [...searchFiles(FILES, query, most)].flatMap(([path, matches]) =>
    matches.map(({ line, before, found, after }) => `${path}:${line} ${before}«${found}»${after}`),
  );
  expect(lines).toEqual(expected);
});

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

const NAMES_THE_CORPUS = /from '[^']*\/corpus(\.js)?'|\.\.\/shared['/]|HOTPLATE_SHARED/;

test('only the corpus tests read the corpus, so that all others run on any clone', () => {
  const readers = ['src', 'e2e', 'bench']
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name)))
    .filter((path) => /\.tsx?$/.test(path) && !/\.corpus\.(test|spec)\.ts$/.test(path))
    .filter((path) => NAMES_THE_CORPUS.test(readFileSync(path, 'utf8')));
  expect(readers.sort()).toEqual(['src/testing/corpus.test.ts', 'src/testing/corpus.ts']);
});

import { expect, test } from 'vitest';
import { readsAlike } from '../../../testing/compare-parsers';
import { corpus, readJsonLines } from '../../../testing/corpus';

test('the direct reader takes nine real templates in ten, and gives the nodes of the yaml package', () => {
  for (const { text } of readJsonLines('yaml-cases.jsonl')) readsAlike(text);
  const sound = corpus().filter(({ sha256 }) => sha256);
  const taken = sound.filter(({ text }) => readsAlike(text.replaceAll('\r\n', '\n')));
  expect(taken.length).toBeGreaterThan(sound.length * 0.9);
});

import { expect, test } from 'vitest';
import { typeAndCompare } from '../../testing/compare-parsers';
import { corpus } from '../../testing/corpus';
import { SCALE, SEED, seededRandom } from '../../testing/random';
import { parse } from './parse';

test('parsing with an earlier version gives what a whole parse gives, in real templates', () => {
  const random = seededRandom(SEED);
  const texts = corpus()
    .filter(({ text }, index) => text.length < 8000 && index % 40 < SCALE && parse(text).ok)
    .map(({ text }) => text);
  const sound = texts.reduce((sum, text) => sum + typeAndCompare(text, random, 12).sound, 0);
  expect(sound).toBeGreaterThan(texts.length * 3);
});

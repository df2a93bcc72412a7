import { expect, test } from 'vitest';
import { corpus } from '../testing/corpus';
import { compare, randomVersions } from '../testing/incremental-analysis';
import { SCALE, SEED, seededRandom } from '../testing/random';

test('an incremental analysis equals a fresh one in real templates', () => {
  const random = seededRandom(SEED);
  const texts = corpus().filter(
    ({ text, valid }, index) => valid && text.length < 8000 && index % 40 < SCALE,
  );
  const spared = texts.reduce((sum, { text }) => sum + compare(randomVersions(text, random, 8)), 0);
  expect(spared).toBeGreaterThan(texts.length);
});

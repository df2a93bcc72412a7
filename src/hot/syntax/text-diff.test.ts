import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applySplices } from '.';
import { rangesWritten, splicesBetween } from './text-diff';

test('leaves the lines between two changes alone', () => {
  const [before, after] = ['a: 1\nb: 2\nc: 3\n', 'a: 10\nb: 2\nc: 3\nd: 4\n'];
  const splices = splicesBetween(before, after);
  expect(rangesWritten(splices).map(({ start, end }) => after.slice(start, end))).toEqual(['0', 'd: 4\n']);
});

test('turns any text into any other, without splitting a character', () => {
  const text = fc.string({ unit: fc.constantFrom('a', 'b', '\n', ' ', '😀', '😁', '🨀') });
  fc.assert(
    fc.property(text, text, (before, after) => {
      const splices = splicesBetween(before, after);
      expect(applySplices(before, splices)).toBe(after);
      for (const splice of splices)
        expect(splice.text.isWellFormed() && before.slice(splice.start, splice.end).isWellFormed()).toBe(
          true,
        );
    }),
    { seed: 1, numRuns: 2000 },
  );
});

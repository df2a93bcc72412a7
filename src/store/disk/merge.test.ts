import { expect, test } from 'vitest';
import { mergeTexts } from './merge';

const lines = (letters) => letters?.replace(/./g, '$&\n');

test.each([
  ['changes in different places', 'Xbcde', 'abcdY', 'XbcdY'],
  ['an insertion and a deletion', 'aXbcde', 'abce', 'aXbce'],
  ['the same change once', 'XbcdY', 'Xbcde', 'XbcdY'],
  ['nothing, for one line', 'abXde', 'abYde', undefined],
  ['nothing, for neighbouring lines', 'aXcde', 'abYde', undefined],
  ['nothing, for two insertions at one place', 'abcdeX', 'abcdeY', undefined],
  ['nothing, for a change inside a deletion', 'ae', 'abXde', undefined],
])('a merge gives %s', (_, mine, theirs, merged) => {
  expect(mergeTexts(lines('abcde'), lines(mine), lines(theirs))).toBe(lines(merged));
  expect(mergeTexts(lines('abcde'), lines(theirs), lines(mine))).toBe(lines(merged));
});

import { expect, test } from 'vitest';
import { commonPrefixLength, commonSuffixLength } from './common-ends';

test.each([
  ['', '', 0, 0],
  ['same', 'same', 4, 0],
  ['size: 10\n', 'size: 200\n', 6, 2],
  ['aaa', 'aaaaa', 3, 0],
  ['web', 'old_web', 0, 3],
  ['one', 'two', 0, 0],
])('%j and %j share a head of %i and a tail of %i', (a, b, head, tail) => {
  expect([commonPrefixLength(a, b), commonSuffixLength(a, b, head)]).toEqual([head, tail]);
  expect([commonPrefixLength(b, a), commonSuffixLength(b, a, head)]).toEqual([head, tail]);
});

test('finds a difference wherever it is', () => {
  const text = 'x'.repeat(37);
  for (let at = 0; at < text.length; at++) {
    const other = `${text.slice(0, at)}y${text.slice(at + 1)}`;
    expect([commonPrefixLength(text, other), commonSuffixLength(text, other, at)]).toEqual([
      at,
      text.length - at - 1,
    ]);
  }
});

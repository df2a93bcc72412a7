import { expect, test } from 'vitest';
import { abridged, counted, formatNumber, joined } from './words';

test.each([0, 999, 1000, 1234567, 1234.567])('%d is written as in English', (number) => {
  expect(formatNumber(number)).toBe(number.toLocaleString('en'));
});

test('a list is joined as in English', () => {
  for (const items of [[], ['a'], ['a', 'b'], ['a', 'b', 'c']])
    expect(joined(items)).toBe(new Intl.ListFormat('en-GB').format(items));
});

test('only one of a thing is in the singular', () => {
  expect([0, 1, 2000].map((count) => counted(count, 'port'))).toEqual(['0 ports', '1 port', '2,000 ports']);
});

test('a long list ends in a count', () => {
  expect([abridged([...'abc'], 2), abridged([...'abcd'], 2)]).toEqual(['a, b and c', 'a, b and 2 more']);
});

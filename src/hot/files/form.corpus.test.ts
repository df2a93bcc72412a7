import { expect, test } from 'vitest';
import { corpus } from '../../testing/corpus';
import { decodeFile, encodeFile } from '.';

test('every corpus file comes back with the same bytes', () => {
  const altered = corpus().filter(({ bytes }) => {
    const { text, form } = decodeFile(bytes);
    return !bytes.equals(encodeFile(text, form));
  });
  expect(altered.map(({ path }) => path)).toEqual([]);
});

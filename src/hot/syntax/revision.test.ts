import { expect, test } from 'vitest';
import { Revision } from './revision';

const set = (name, value) => ({ op: 'set', path: ['resources', name, 'size'], value }) as const;

test('never changes the original, or anything that it has handed out', () => {
  const text = '{"resources":{"a":{"size":1},"__proto__":{"size":1}}}';
  const original = JSON.parse(text);
  const revision = new Revision(original);
  revision.apply(set('a', 2));
  const section = revision.get(['resources']);
  revision.apply(set('a', 3));
  revision.apply(set('__proto__', 4));

  expect(JSON.stringify(original)).toBe(text);
  expect(JSON.stringify(section)).toBe('{"a":{"size":2},"__proto__":{"size":1}}');
  expect(JSON.stringify(revision.data)).toBe('{"resources":{"a":{"size":3},"__proto__":{"size":4}}}');
});

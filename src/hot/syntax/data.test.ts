import { expect, test } from 'vitest';
import { mapOf, namesOf } from './data';

const MANY = Array.from({ length: 150 }, (_, n) => `name_${n}`);

test.each([
  ['plain names', MANY],
  ['a name that comes twice', [...MANY, 'name_3']],
  ['a name that is a number', [...MANY, '7']],
  ['names that every object has', [...MANY, '__proto__', 'constructor']],
])('a large map with %s lists them as the engine does', (_, names) => {
  const map = mapOf(names, (_name, index) => index);
  expect(namesOf(map)).toEqual(Object.keys(map));
  expect(Object.entries(map)).toEqual(Object.entries(Object.fromEntries(names.map((name, n) => [name, n]))));
});

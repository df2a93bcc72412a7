import { expect, test } from 'vitest';
import { fixture } from '../testing/rules';
import { readTrap, TRAPS } from '../testing/traps';
import { fixAll, lint } from './lint';

const errorsIn = (diagnostics) => diagnostics.filter(({ severity }) => severity === 'error');

test.each(TRAPS.filter(({ severity }) => severity === 'error'))('the trap $file is an error', (trap) => {
  const lines = errorsIn(lint(readTrap(`${trap.file}`))).map(({ line }) => line);
  expect(lines).toHaveLength(1);
  expect(trap.lines).toContain(lines[0]);
  expect(errorsIn(lint(readTrap(`${trap.fixed}`)))).toEqual([]);
});

test('fixes go on until none is left, and keep comments', () => {
  const { text, applied } = fixAll(
    fixture(`
      resources:
        key:
          type: OS::Heat::RandomStrng  # for the database
          properties: {lenght: 8}
      outputs:
        key: {value: {get_attr: [kye, valeu]}}`).text,
    {},
    { unsafe: true },
  );
  expect(text).toBe(
    fixture(`
      resources:
        key:
          type: OS::Heat::RandomString  # for the database
          properties: {length: 8}
      outputs:
        key: {value: {get_attr: [key, value]}}`).text,
  );
  expect(applied).toHaveLength(4);
});

test('two misspellings of one key do not overwrite each other', () => {
  const source = 'resources: {a: {type: OS::Heat::RandomString, properties: {lenght: 8, lengt: 9}}}';
  expect(fixAll(fixture(source).text, {}, { unsafe: true }).text).toContain('{length: 8, lengt: 9}');
});

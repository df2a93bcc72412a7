import { expect, test } from 'vitest';
import { expectEdit, refusalOf } from '../../testing/patch';
import { declare } from '.';

test('a new section goes where people would write it', () => {
  expectEdit(
    declare('parameters', 'size'),
    `
      heat_template_version: rocky

    + parameters:
    +   size:
    +     type: string
    +
      # The servers
      resources: {}
  `,
  );
  expectEdit(
    declare('conditions', 'big'),
    `
      heat_template_version: rocky
    + conditions:
    +   big: true
      resources: {}
  `,
  );
});

test('a new entry is written like the one above', () => {
  expectEdit(
    declare('outputs', 'web'),
    `
      resources: {web: {}}
      outputs:
        a: {value: 1}
        b: {value: 2}
    +   web: {value: ''}
  `,
  );
});

test('a taken name, and a condition in a version without them, are refused', () => {
  const text = 'heat_template_version: 2015-10-15\nresources: {web: {}}\n';
  expect(refusalOf(declare('parameters', 'web'), text)).toBe('2: web is taken by the resource of that name.');
  expect(refusalOf(declare('conditions', 'big'), text)).toMatch(
    /^1: Conditions need heat_template_version 2016-10-14/,
  );
});

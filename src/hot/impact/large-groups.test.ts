import { describe, expect, test } from 'vitest';
import { HEADER } from '../../testing/stacks';
import { changesOf, impactBetween } from '../../testing/updates';
import { tallyText } from '.';

const LEAF = `${HEADER}parameters: {index: {type: number}, salts: {type: json}, length: {type: number}}
resources:
  first: {type: OS::Heat::RandomString, properties: {length: {get_param: length}}}
  second: {type: OS::Heat::RandomString, properties: {salt: {get_param: [salts, {get_param: index}]}}}
${[1, 2, 3, 4, 5, 6, 7, 8].map((n) => `  value${n}: {type: OS::Heat::Value, properties: {value: {get_param: index}}}`).join('\n')}`;

const group = (count, { length = 8, salts = '[a, b]' } = {}) => ({
  files: { 'leaf.yaml': LEAF },
  text: `${HEADER}parameters: {open: {type: number}}
resources:
  workers:
    type: OS::Heat::ResourceGroup
    properties:
      count: ${count}
      resource_def: {type: leaf.yaml, properties: {index: "%index%", length: ${length}, salts: ${salts}}}
`,
});
const counts = (before, after) => tallyText(impactBetween(before, after).resources);

describe.each([1001, 3000, 1_000_000])('a group of %i members of ten resources', (size) => {
  test('does not differ from itself', () => {
    expect(counts(group(size), group(size))).toBe(`${size * 11 + 1} unchanged`);
  });

  test('counts a change for every member', () => {
    expect(counts(group(size), group(size, { length: 9 }))).toBe(
      `${size} replaced, ${size + 1} updated, ${size * 9} unchanged`,
    );
  });

  test('counts the members that come or go', () => {
    expect(counts(group(size), group(size + 2))).toBe(`1 updated, 22 added, ${size * 11} unchanged`);
    expect(counts(group(size), group(2))).toBe(`${(size - 2) * 11} deleted, 1 updated, 22 unchanged`);
    expect(counts(group(size), HEADER)).toBe(`${size * 11 + 1} deleted`);
  });
});

test.each([3000, '{get_param: open}'])(
  'a change to what one of %s members picks by its index is not missed',
  (size) => {
    expect(changesOf(impactBetween(group(size), group(size, { salts: '[a, c]' })))).toMatchObject({
      'workers/*/second': 'unknown',
    });
  },
);

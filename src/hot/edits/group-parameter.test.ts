import { expect, test } from 'vitest';
import { expectEdit, refusalOf } from '../../testing/patch';
import { groupParameter } from '.';

test('the first group starts the section', () => {
  expectEdit(
    groupParameter('a', 'Size'),
    `
      heat_template_version: rocky
    + parameter_groups:
    +   - label: Size
    +     parameters:
    +       - a
      parameters: {a: {}}
  `,
  );
});

test('a parameter moves between groups, and a group goes with its last one', () => {
  expectEdit(
    groupParameter('a', 'Two'),
    `
      heat_template_version: rocky
      parameter_groups:
    - - label: One
    -   parameters: [a]
      - label: Two
    -   parameters: [b]  # why
    +   parameters: [b, a]  # why
      parameters: {a: {}, b: {}}
  `,
  );
});

test('the section goes with its last group', () => {
  expectEdit(
    groupParameter('a', undefined),
    `
      heat_template_version: rocky
    - parameter_groups:
    - - parameters: [a]
      parameters: {a: {}}
  `,
  );
});

test('an unknown parameter is refused', () => {
  expect(refusalOf(groupParameter('a', 'One'), 'resources: {}\n')).toBe('There is no parameter named a.');
});

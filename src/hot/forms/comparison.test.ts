import { expect, test } from 'vitest';
import { STACK, templateOf, textOrRefusal } from '../../testing/forms';
import { comparisonIn, comparisonOf, setComparison } from '.';

const text = `${STACK}conditions:\n  test: true\n`;
const template = templateOf(text);

test.each([
  ['flag', false, { get_param: 'flag' }],
  ['gigabytes', true, { not: { equals: [{ get_param: 'gigabytes' }, 10] } }],
  ['secret', false, { equals: [{ get_param: 'secret' }, ''] }],
])('writes a test of %s, and reads it back', (parameter, negated, written) => {
  const comparison = comparisonOf(template, parameter, negated);
  expect(templateOf(textOrRefusal(text, setComparison('test', comparison))).conditions.get('test')).toEqual(
    written,
  );
  expect(comparisonIn(template, written)).toEqual(comparison);
});

test('takes no other condition for a comparison', () => {
  expect(comparisonIn(template, { and: ['a', 'b'] })).toBeUndefined();
  expect(comparisonIn(template, { equals: [{ get_param: 'label' }, { get_param: 'os' }] })).toBeUndefined();
});

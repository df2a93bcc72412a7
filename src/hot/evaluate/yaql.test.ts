import { expect, test } from 'vitest';
import { askHeat, hasHeat } from '../../testing/oracle';
import { analyse } from '../analyse';

const SOUND = ['$.data.keys()', '$.data.get(\'(\', "]")', "'it\\'s'", '`a\\d)`', '{a => [1, 2]}.a[0] >= -1'];
const FAULTY = ['$.data.keys(', '$.data]', '(1]', "$.data.get('a)", '$.data.', '1 +', ' '];

const templates = [...SOUND, ...FAULTY].map(
  (expression) => `heat_template_version: 2021-04-16
resources:
  result:
    type: OS::Heat::Value
    properties:
      value: {yaql: {expression: ${JSON.stringify(expression)}, data: {a: 1}}}
`,
);
const expected = [...SOUND.map(() => true), ...FAULTY.map(() => false)];

test('an unclosed bracket or quote, or a dangling operator, is an error', () => {
  const isAccepted = (text) => analyse(text).diagnostics.every(({ severity }) => severity !== 'error');
  expect(templates.map(isAccepted)).toEqual(expected);
});

test.skipIf(!hasHeat)('Heat agrees', () => {
  expect(askHeat(templates).map(({ create }) => create.valid)).toEqual(expected);
});

import { expect, test } from 'vitest';
import { analyse } from '../../analyse';

test.each([
  ['parameters: {size: {type: nubmer}}', 'number'],
  ['resources: {a: {type: OS::Heat::None, deletion_policy: Retian}}', 'Retain'],
  ['resources: {a: {type: OS::Heat::Value, properties: {value: x, type: strnig}}}', 'string'],
])('%s is asked whether it meant %s', (text, meant) => {
  const { diagnostics } = analyse(`heat_template_version: 2021-04-16\n${text}\n`);
  expect(diagnostics.filter(({ severity }) => severity === 'error')).toMatchObject([
    { message: expect.stringContaining(`Did you mean ${meant}?`), fix: { label: `Change to ${meant}` } },
  ]);
});

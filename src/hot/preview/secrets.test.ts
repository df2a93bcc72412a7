import { expect, test } from 'vitest';
import { secretsIn } from './secrets';

const TEMPLATE = `heat_template_version: 2018-08-31
parameters:
  user: {type: string, default: admin}
  password: {type: string, hidden: true, default: changeme}
  token: {type: string, hidden: true}
  pin: {type: string, hidden: true, default: ''}
`;

test('finds defaults and environment values of hidden parameters, and nothing else', () => {
  const files = Object.entries({
    'stack.yaml': TEMPLATE,
    'prod.yaml': 'parameters: {user: root, token: abc}',
    'site.yaml': 'parameter_defaults: {pin: 0}',
    'boot.sh': 'echo "token: [',
  }).map(([path, text]) => ({ path, text }));
  expect(secretsIn(files)).toEqual([
    { parameter: 'password', path: 'stack.yaml' },
    { parameter: 'token', path: 'prod.yaml' },
    { parameter: 'pin', path: 'site.yaml' },
  ]);
});

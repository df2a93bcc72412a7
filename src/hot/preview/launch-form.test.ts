import { expect, test } from 'vitest';
import { read } from '../model';
import { Stack } from '../stack';
import { environmentFile, launchForm } from './launch-form';

const { template } = read(`heat_template_version: 2021-04-16
parameter_groups:
  - {label: Size, parameters: [count, flavor, unheard_of]}
parameters:
  flavor: {type: string, label: Flavor, default: small, constraints: [{allowed_values: [small, large]}]}
  count: {type: number, default: 2, constraints: [{range: {min: 1, max: 9}}, {modulo: {step: 2, offset: 0}, description: Even}]}
  zones: {type: comma_delimited_list, default: [a, b]}
  debug: {type: boolean, default: 'no'}
  tags: {type: json, default: {a: 1}}
  password: {type: string, hidden: true}
  version: {type: string}
  image: {type: string}
`);

test('asks for parameters in their groups, with choices, rules and defaults as they would be typed', () => {
  expect(launchForm(template)).toMatchObject([
    {
      label: 'Size',
      fields: [
        { name: 'count', default: '2', rules: ['1 to 9', 'Even'] },
        { label: 'Flavor', choices: ['small', 'large'], rules: [] },
      ],
    },
    {
      label: 'Other',
      fields: [
        { default: 'a,b' },
        { default: 'false', choices: ['true', 'false'] },
        { default: '{"a": 1}' },
        { hidden: true },
        { default: undefined },
        {},
      ],
    },
  ]);
});

test('writes values in their own types, and never a hidden one', () => {
  expect(
    environmentFile(Stack.root(template), {
      count: '4',
      debug: 'true',
      password: 's3cret',
      version: '1.10',
      gone: 'x',
    }),
  ).toBe(
    `# password is hidden, so its value is not written here.
# image has no default, and still needs a value.
parameters:
  count: 4
  debug: true
  version: '1.10'
`,
  );
});

import { describe, expect, test } from 'vitest';
import { askHeat, hasHeat } from '../../../testing/oracle';
import { analyse } from '../../analyse';
import { inspect } from '../../inspect';
import { lint } from '../../lint';
import { read } from '../../model';

const template = (expression, data, place = 'property') => {
  const call = `{yaql: {expression: ${JSON.stringify(expression)}, data: ${data}}}`;
  return `heat_template_version: 2021-04-16
parameters:
  password: {type: string, hidden: true, default: hunter2}
conditions:
  chosen: ${place === 'condition' ? call : true}
resources:
  random: {type: OS::Heat::RandomString}
  result:
    type: OS::Heat::Value
    condition: chosen
    properties:
      value: ${place === 'property' ? call : 1}
outputs:
  out: {value: ${place === 'output' ? call : 1}}
`;
};

const ATTRIBUTE = '{get_attr: [random, value]}';
const CASES = [
  ['a sound expression', template('$.data.a', '{a: 1}'), undefined],
  ['a function that Hotplate lacks', template('random()', '{}'), undefined],
  ['a syntax error', template('$.data.', '{}'), 'error'],
  ['a syntax error in an output', template('$.data.', '{}', 'output'), 'error'],
  ['a failure in a property', template('$.data.b', '{a: 1}'), 'error'],
  ['a failure in a condition', template('$.data.b', '{a: 1}', 'condition'), 'error'],
  ['a failure in an output', template('$.data.b', '{a: 1}', 'output'), 'warning'],
  [
    'a method of an attribute, which is null before creation',
    template('$.data.toUpper()', ATTRIBUTE),
    'error',
  ],
  ['a guarded method of an attribute', template('$.data?.toUpper()', ATTRIBUTE), undefined],
  ['a method of an attribute in an output', template('$.data.toUpper()', ATTRIBUTE, 'output'), undefined],
];

const yaqlProblems = (text) => analyse(text).diagnostics.filter(({ message }) => message.includes('yaql'));

test.each(CASES)('lint on %s', (_, text, severity) => {
  expect(yaqlProblems(text).map((problem) => problem.severity)).toEqual(severity ? [severity] : []);
});

test.skipIf(!hasHeat)('Heat refuses just the templates that have an error', () => {
  const verdicts = askHeat(CASES.map(([, text]) => text)).map(({ create }, index) => [
    CASES[index][0],
    create.valid,
  ]);
  expect(verdicts).toEqual(CASES.map(([label, , severity]) => [label, severity !== 'error']));
});

describe('a secret', () => {
  const PASSWORD = '{get_param: password}';

  test.each(['{a => 1}[$.data]', 'int($.data)', '1.assert(false, $.data.substring(1))'])(
    'is masked in the failure of %s',
    (expression) => {
      const [{ message }] = yaqlProblems(template(expression, PASSWORD));
      expect(message).toContain('******');
      expect(message).not.toContain('unter2');
    },
  );

  test('makes the result secret', () => {
    const outputOf = (data) =>
      inspect(read(template('$.data.toUpper()', data, 'output')).template).outputs.out;
    expect([outputOf('plain'), outputOf(PASSWORD)]).toEqual(['PLAIN', '******']);
  });
});

test.each([
  ['its own attribute, which is null as it is created', ATTRIBUTE, ['warning']],
  ['its caller’s attribute, which is real by then', '{get_param: password}', []],
])('a nested template that calls a method of %s', (_, data, severities) => {
  const child = template('$.data.toUpper()', data).replace('hidden: true, ', '');
  const root = `heat_template_version: 2021-04-16
resources:
  random: {type: OS::Heat::RandomString}
  child: {type: child.yaml, properties: {password: ${ATTRIBUTE}}}`;
  const found = lint(root, { path: 'stack.yaml', readFile: () => child });
  expect(found.filter(({ rule }) => rule === 'nested-template').map(({ severity }) => severity)).toEqual(
    severities,
  );
});

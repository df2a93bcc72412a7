import { expect, test } from 'vitest';
import { inspect, lint } from '../..';
import { read } from '../../model';
import { Stack } from '../../stack';

const MERGE = 'parameter_merge_strategies: {default: merge}\n';
const templateWith = (type) => `heat_template_version: 2021-04-16
parameters:
  size: {type: ${type}}
outputs:
  size: {value: {get_param: size}}
`;
const launchWith = (environment, size) => ({
  parameters: { size },
  environments: ['env.yaml'],
  readFile: () => environment,
});

test('an environment’s parameters win over -P, with a warning that names its line', () => {
  const launch = launchWith('parameters:\n  size: 12\n', '20');
  expect(inspect(templateWith('number'), launch).outputs).toEqual({ size: 12 });
  expect(lint(templateWith('number'), launch)).toMatchObject([
    {
      rule: 'overridden-parameter',
      severity: 'warning',
      line: 3,
      message: expect.stringContaining('-P size is overridden by env.yaml:2'),
    },
  ]);
});

test.each(['parameter_defaults: {size: 12}', 'parameters: {size: null}'])('-P wins over %s', (text) => {
  const launch = launchWith(text, '20');
  expect(inspect(templateWith('number'), launch).outputs).toEqual({ size: 20 });
  expect(lint(templateWith('number'), launch)).toEqual([]);
});

test.each([
  ['string', 'ab'],
  ['comma_delimited_list', ['a', 'b']],
])('a merge strategy adds the environment’s %s to the value of -P', (type, size) => {
  const launch = launchWith(`${MERGE}parameters: {size: b}`, 'a');
  expect(inspect(templateWith(type), launch).outputs).toEqual({ size });
  expect(lint(templateWith(type), launch)).toMatchObject([{ severity: 'warning' }]);
});

test.each([
  ['comma_delimited_list', 'a', '[b]'],
  ['json', '{}', '{b: 1}'],
  ['number', '3', '2'],
  ['boolean', 'true', 'false'],
])('Heat cannot merge a %s into the text of -P', (type, given, added) => {
  const launch = launchWith(`${MERGE}parameters: {size: ${added}}`, given);
  expect(lint(templateWith(type), launch)).toMatchObject([
    { rule: 'overridden-parameter', severity: 'error' },
  ]);
});

test('a value on trial in the page wins over the environment', () => {
  const { template } = read(templateWith('number'));
  expect(Stack.root(template, launchWith('parameters: {size: 12}', '20')).evaluator.parameter('size')).toBe(
    20,
  );
});

import { expect, test } from 'vitest';
import { finds } from '../../../testing/rules';

const stack = (condition) => `
  parameters:
    env: {type: string, default: test, constraints: [{allowed_values: [test, prod]}]}
    pinned: {type: string, default: a, constraints: [{allowed_values: [a]}]}
    name: {type: string, default: a}
    other: {type: string, default: a}
    size: {type: number, default: 1, constraints: [{range: {min: 1}}]}
    flag: {type: boolean, default: true}
    names: {type: comma_delimited_list, default: []}
  conditions:
    switch: false
    is_a: {equals: [{get_param: name}, a]}
    tested: ${condition}`;

test.each([
  ['{‸equals: [env, prod]}', 'always false: env is plain text here'],
  ['{‸equals: [1, 1]}', 'always true: it reads no parameter'],
  ['{‸equals: [{get_param: env}, production]}', 'the constraints of env'],
  ['{not: {‸equals: [{get_param: size}, 0]}}', 'the constraints of size'],
  ['{‸contains: [{get_param: env}, [dev, stage]]}', 'always false'],
  ['{‸equals: [{get_param: name}, {get_param: name}]}', 'always true'],
  ['{‸and: [is_a, {equals: [{get_param: name}, b]}]}', 'Did you mean or?'],
  ['{‸or: [{not: is_a}, {not: {equals: [{get_param: name}, b]}}]}', 'Did you mean and?'],
  ['{and: [is_a, {‸equals: [a, b]}]}', 'always false'],
])('marks %s', (condition, words) => {
  expect(finds('constant-condition', stack(condition))[0].message).toContain(words);
});

test.each([
  '{equals: [{get_param: env}, prod]}',
  '{equals: [{get_param: pinned}, b]}',
  '{equals: [{get_param: name}, {get_param: other}]}',
  '{equals: [{get_param: env}, {get_param: other}]}',
  '{equals: [{get_param: name}, true]}',
  '{equals: [{get_param: names}, []]}',
  '{equals: [{get_param: OS::stack_name}, a]}',
  '{contains: [a, {get_param: names}]}',
  '{contains: [a, {get_param: name}]}',
  '{and: [switch, is_a]}',
  '{and: [{get_param: flag}, is_a]}',
  '{or: [tested, is_a]}',
])('leaves %s', (condition) => {
  finds('constant-condition', stack(condition));
});

/** Creates stacks on a running Heat before and after their upgrade, and compares their outputs. */
import { setTimeout as pause } from 'node:timers/promises';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { hasHeatServer, startHeatServer } from '../../testing/heat-server';
import { upgrade } from './upgrade';

const FILES = {
  'child.yaml': `heat_template_version: 2016-10-14
outputs:
  text: {value: '{"1": "abc123"}'}
  numbered: {value: {"1": one, "2": [a, b]}}
  list: {value: [a, b]}
`,
};

const valueResource = (properties) => `{type: OS::Heat::Value, properties: {${properties}}}`;
const groupOf = (count, member) =>
  `{type: OS::Heat::ResourceGroup, properties: {count: ${count}, resource_def: ${member}}}`;

const HEAD = `heat_template_version: 2013-05-23
parameters:
  csv: {type: string, default: "a,b,c"}
  size: {type: number, default: 2}
  index: {type: number, default: 1}
  key: {type: string, default: "1"}
  names: {type: comma_delimited_list, default: "a,b"}
  data: {type: json, default: {"1": [a, b], text: '["x"]'}}
  open: {type: json}
resources:
  child: {type: child.yaml}
  text: ${valueResource(`value: '{"1": "abc123"}'`)}
  typed: ${valueResource('type: json, value: {Ref: open}')}
  numbered: ${valueResource('value: {"1": one, "2": two, none: null}')}
  words: ${valueResource('value: [a, b]')}
  given: ${valueResource('value: {Ref: names}')}
  mixed: ${valueResource('value: {Ref: data}')}
  fixed: ${groupOf(2, valueResource('value: {name: "m%index%"}'))}
  sized: ${groupOf('{Ref: size}', valueResource('value: {name: "m%index%"}'))}
outputs:
`;
const template = (values, head = HEAD) =>
  head + values.map((value, index) => `  o${index}: {value: ${value}}\n`).join('');
const upgraded = (text) =>
  upgrade(text, '2021-04-16', { path: 'stack.yaml', readFile: (path) => FILES[path] });

/** With these values, items that the defaults have are absent. */
const SPARSE = { csv: 'a', size: 1, index: -1, key: '7', names: 'a', data: { other: 1 } };

/** Each: the value, and what Heat makes of it with the defaults and with the sparse values. */
const CONVERTED = [
  ['{Fn::Select: ["1", {get_attr: [numbered, value]}]}', 'one', 'one'],
  ['{Fn::Select: [none, {get_attr: [numbered, value]}]}', null, null],
  ['{Fn::Select: [absent, {get_attr: [numbered, value]}]}', '', ''],
  ['{Fn::Select: [{Ref: key}, {get_attr: [numbered, value]}]}', 'one', ''],
  ['{Fn::Select: ["1", {get_attr: [child, numbered]}]}', 'one', 'one'],
  ['{Fn::Select: ["1", {Fn::Select: ["2", {get_attr: [child, numbered]}]}]}', 'b', 'b'],
  ['{Fn::Select: ["1", {get_attr: [child, list]}]}', 'b', 'b'],
  ['{Fn::Select: [5, {get_attr: [child, list]}]}', '', ''],
  ['{Fn::Select: [{Ref: key}, {get_attr: [words, value]}]}', 'b', ''],
  ['{Fn::Select: [{Ref: index}, {get_attr: [words, value]}]}', 'b', 'b'],
  ['{Fn::Select: [1, {get_attr: [given, value]}]}', 'b', ''],
  ['{Fn::Join: ["-", [x, {Fn::Select: [1, {get_attr: [given, value]}]}]]}', 'x-b', 'x-'],
  ['{Fn::Select: ["1", {get_attr: [mixed, value]}]}', ['a', 'b'], ''],
  ['{Fn::Select: [0, {Fn::Select: ["1", {get_attr: [mixed, value]}]}]}', 'a', ''],
  ['{Fn::Select: ["0", {Fn::Select: ["1", {Ref: data}]}]}', 'a', ''],
  ['{Fn::Select: ["1", {Ref: open}]}', 'one', 'one'],
  ['{Fn::Select: [2, {Fn::Split: [",", {Ref: csv}]}]}', 'c', ''],
  ['{Fn::Select: [-2, {Fn::Split: [",", {Ref: csv}]}]}', 'b', ''],
  ['{Fn::Select: [{Ref: index}, {Fn::Split: [",", {Ref: csv}]}]}', 'b', 'a'],
  ['{Fn::Select: [{Ref: index}, [a, b, c]]}', 'b', 'c'],
  ['{Fn::Select: [1, {get_attr: [fixed, value]}]}', { name: 'm1' }, { name: 'm1' }],
  ['{Fn::Select: [2, {get_attr: [fixed, value]}]}', '', ''],
  ['{Fn::Select: [1, {get_attr: [sized, value]}]}', { name: 'm1' }, ''],
  ['{Fn::Select: [name, {Fn::Select: [1, {get_attr: [sized, value]}]}]}', 'm1', ''],
  ['{get_attr: [fixed, value, 1, name]}', 'm1', 'm1'],
  ['{get_attr: [sized, value, 1, name]}', 'm1', null],
  ['{Fn::Select: ["1", {get_attr: [typed, value]}]}', 'one', 'one'],
];

test.each([
  '{Fn::Select: ["1", {get_attr: [text, value]}]}',
  '{Fn::Select: ["1", {get_attr: [child, text]}]}',
  '{Fn::Select: [0, {Fn::Select: [text, {Ref: data}]}]}',
  '{Fn::Select: [0, {Fn::Select: [text, {get_attr: [mixed, value]}]}]}',
  '{Fn::Select: [0, {Fn::Select: [text, {Ref: open}]}]}',
  '{Fn::Select: [0, {Ref: csv}]}',
  '{Fn::Select: ["1", {get_attr: [wait, data]}]}',
  '{Fn::Select: [token, {get_attr: [deployment, result]}]}',
  '{Fn::Select: [token, {get_attr: [elsewhere, output]}]}',
])('refuses %s, which is or may be JSON text', (value) => {
  const more = `  wait: {type: OS::Heat::WaitCondition, properties: {handle: h, timeout: 9}}
  deployment: {type: OS::Heat::SoftwareDeployment, properties: {server: s}}
  elsewhere: {type: missing.yaml}
outputs:`;
  const text = template([value], HEAD.replace('outputs:', more));
  expect(upgraded(text).obstacles).toEqual([
    { line: text.split('\n').length - 1, text: expect.stringContaining('as JSON') },
  ]);
});

test('refuses to hand yaql more items than Heat lets it take', () => {
  const text = template(['{get_attr: [sized, value, 1]}'], HEAD.replace('default: 2', 'default: 201'));
  expect(upgraded(text).obstacles[0].text).toContain('at most 200 items');
});

describe.skipIf(!hasHeatServer)('a running Heat', () => {
  let [server, heat] = [];
  beforeAll(async () => {
    server = await startHeatServer();
    heat = await server.logIn();
  });
  afterAll(() => server?.stop());

  async function outputsOf(name, text, parameters) {
    const request = { stack_name: name, template: text, files: FILES, parameters };
    const { body } = await heat('POST', '/stacks', request);
    if (!body.stack) throw new Error(JSON.stringify(body));
    for (; ; await pause(500)) {
      const { stack } = (await heat('GET', `/stacks/${name}/${body.stack.id}`)).body;
      if (stack.stack_status === 'CREATE_FAILED') throw new Error(stack.stack_status_reason);
      if (stack.stack_status !== 'CREATE_COMPLETE') continue;
      const outputs = stack.outputs.map(({ output_key, output_value, output_error }) => [
        CONVERTED[Number(output_key.slice(1))][0],
        output_error ?? output_value,
      ]);
      return Object.fromEntries(outputs);
    }
  }

  test.each([
    ['defaults', 1, {}],
    ['sparse', 2, SPARSE],
  ])('gives the same outputs before and after, with the %s values', async (name, column, values) => {
    const before = template(CONVERTED.map(([value]) => value));
    const after = upgraded(before);
    expect(after.obstacles).toBeUndefined();
    const parameters = { open: { 1: 'one' }, ...values };
    const expected = Object.fromEntries(CONVERTED.map((row) => [row[0], row[column]]));
    expect(await outputsOf(`${name}-before`, before, parameters)).toEqual(expected);
    expect(await outputsOf(`${name}-after`, after.text, parameters)).toEqual(expected);
  });
});

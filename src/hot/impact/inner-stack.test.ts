import { expect, test } from 'vitest';
import { HEADER } from '../../testing/stacks';
import { changesOf, impactBetween, impactOn } from '../../testing/updates';

const remote = (template) => `${HEADER}resources:
  far: {type: OS::Heat::Stack, properties: {template: ${template}}}
  user: {type: OS::Heat::RandomString, properties: {salt: {get_attr: [far, outputs, secret]}}}
`;
const FILES = {
  'lib/child.yaml': `${HEADER}parameters: {size: {type: number, default: 8}}
description: NAME
resources:
  secret: {type: OS::Heat::RandomString, properties: {salt: {get_file: salt.txt}, length: {get_param: size}}}
  deep: {type: deep/leaf.yaml}
  mapped: {type: My::Thing}
outputs: {secret: {value: {get_attr: [secret, value]}}}
`,
  'lib/salt.txt': 'one',
  'lib/deep/leaf.yaml': `${HEADER}parameters: {depth: {type: number, default: 1}}\noutputs: {o: {value: {get_file: ../../top.txt}}}`,
  'top.txt': 'one',
  'thing.yaml': HEADER,
  'other.txt': 'one',
  'env.yaml': 'resource_registry: {My::Thing: thing.yaml}',
};

function after(changes, template = '{get_file: lib/child.yaml}') {
  const side = (files) => ({ text: remote(template), files, environments: ['env.yaml'] });
  return impactBetween(side(FILES), side({ ...FILES, ...changes }));
}

const withDefault = (name) => ({ 'env.yaml': `${FILES['env.yaml']}\nparameter_defaults: {${name}: 12}` });

test.each([
  ['lib/salt.txt changed', { 'lib/salt.txt': 'two' }],
  ['the parameter size changed from 8 to 12', withDefault('size')],
])('what is in an OS::Heat::Stack, and what reads that, is replaced if %s', (cause, changes) => {
  const impact = after(changes);
  expect(changesOf(impact)).toEqual({ far: 'updated', 'far/secret': 'replaced', user: 'replaced' });
  expect(impactOn(impact, 'user').reasons).toEqual([expect.stringContaining(cause)]);
});

test('it gets its parent’s registry', () => {
  const impact = after({ 'env.yaml': 'resource_registry: {My::Thing: OS::Heat::None}' });
  expect(changesOf(impact)).toEqual({ far: 'updated', 'far/mapped': 'replaced' });
});

/** The template is put together from a value that only the cloud knows, so its resources cannot be compared. */
const UNKNOWN_TEMPLATE =
  '{str_replace: {template: {get_file: lib/child.yaml}, params: {NAME: {get_param: OS::stack_name}}}}';

test.each([
  ['lib/salt.txt changed', { 'lib/salt.txt': 'two' }],
  ['top.txt changed', { 'top.txt': 'two' }],
  ['thing.yaml changed', { 'thing.yaml': `${HEADER}resources: {}` }],
  ['parameter_defaults gives size another value', withDefault('size')],
  ['parameter_defaults gives depth another value', withDefault('depth')],
  ['resource_registry changed', { 'env.yaml': 'resource_registry: {My::Thing: OS::Heat::None}' }],
])('one whose template is not known is at risk, with what reads it, if %s', (cause, changes) => {
  const impact = after(changes, UNKNOWN_TEMPLATE);
  expect(changesOf(impact)).toEqual({ far: 'unknown', user: 'unknown' });
  expect(impactOn(impact, 'far')).toMatchObject({
    mayDestroy: true,
    reasons: [expect.stringContaining(cause)],
  });
});

test('it is unchanged by what it does not read', () => {
  expect(changesOf(after({ 'other.txt': 'two', ...withDefault('unrelated') }))).toEqual({});
});

test('a template that is written in place, or cannot be read, reads defaults too', () => {
  const inline = JSON.stringify(`${HEADER}parameters: {size: {type: number, default: 8}}
resources: {word: {type: OS::Heat::RandomString, properties: {length: {get_param: size}}}}`);
  expect(changesOf(after(withDefault('size'), inline))['far/word']).toBe('replaced');
  expect(changesOf(after(withDefault('unrelated'), inline))).toEqual({});
  expect(changesOf(after(withDefault('unrelated'), '{get_file: absent.yaml}')).far).toBe('unknown');
});

test('it changes in every update if it holds what every update replaces', () => {
  const inline = JSON.stringify(`${HEADER}resources: {h: {type: OS::Heat::UpdateWaitConditionHandle}}`);
  expect(changesOf(after({}, inline))['far/h']).toBe('replaced');
});

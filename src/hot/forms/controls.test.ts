import { expect, test } from 'vitest';
import { property, STACK, templateOf } from '../../testing/forms';
import { childField, controlFor, MASK, parameterField, parameterSummary } from '.';

const template = templateOf(STACK);

test.each([
  [['web', 'name'], undefined, 'text'],
  [['web', 'name'], 'two\nlines', 'script'],
  [['web', 'user_data'], undefined, 'script'],
  [['setup', 'config'], undefined, 'script'],
  [['run', 'config'], undefined, 'text'],
  [['web', 'config_drive'], undefined, 'boolean'],
  [['web', 'config_drive'], 'True', 'text'],
  [['web', 'user_data_format'], 'RAW', 'choice'],
  [['run', 'actions'], undefined, 'choices'],
  [['run', 'actions'], ['CREATE', { get_param: 'label' }], 'list'],
  [['web', 'networks'], null, 'list'],
  [['web', 'networks', 0], undefined, 'map'],
  [['doors', 'rules'], [{ protocol: 'tcp' }], 'rules'],
  [['web', 'name'], { get_param: ['extra', 'a', 0] }, 'reference'],
  [['web', 'name'], { get_attr: ['net', 'name'] }, 'reference'],
  [['web', 'name'], { get_attr: ['net', { get_param: 'label' }] }, 'snippet'],
  [['web', 'networks'], { repeat: {} }, 'snippet'],
  [['web', 'name'], { get_parm: 'label' }, 'snippet'],
  [['web', 'name'], ['a'], 'snippet'],
  [['child', 'x'], { a: [{ get_param: 'label' }] }, 'map'],
  [['child', 'x'], { a: [{ b: 1 }] }, 'snippet'],
])('%j with %j gets the control %s', (place, value, control) => {
  expect(controlFor(template, property(template, ...place), value)).toBe(control);
});

test.each([
  [['packages'], 'list'],
  [['package_update'], 'boolean'],
  [['write_files', 0], 'map'],
  [['write_files', 0, 'content'], 'script'],
  [['power_state', 'mode'], 'choice'],
])('%j of a cloud-config gets the control %s', (steps, control) => {
  const config = templateOf('heat_template_version: rocky\nresources: {init: {type: OS::Heat::CloudConfig}}');
  expect(controlFor(config, property(config, 'init', 'cloud_config', ...steps), undefined)).toBe(control);
});

test('a parameter’s default is data, whatever it looks like', () => {
  const field = childField(parameterField(template, 'label'), 'default');
  expect(controlFor(template, field, { get_param: 'os' })).toBe('snippet');
});

test('shows a parameter’s default, or a part of it, unless it is hidden', () => {
  expect(parameterSummary(template, 'extra', ['a', 0])).toBe('x');
  expect(parameterSummary(template, 'label')).toBeUndefined();
  expect(parameterSummary(template, 'secret', [0])).toBe(MASK);
});

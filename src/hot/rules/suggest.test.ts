import { expect, test } from 'vitest';
import { fixture } from '../../testing/rules';
import { fixAll } from '../lint';

const port = (properties) =>
  `resources: {port: {type: OS::Neutron::Port, properties: {network: a, ${properties}}}}`;
const NAME = '{get_param: OS::stack_name}';

test.each([
  ['heat_template_version: 2018-08-30', '08-30', '08-31'],
  ['heat_template_version: 2016-10-15', '10-15', '10-14'],
  [port(`name: ${NAME.replace('param', 'parm')}`), 'parm', 'param'],
  [port(`name: ${NAME.replace('param', 'parameter')}`), 'parameter', 'param'],
  [port('tags: {str_splt: [x, axb]}'), 'splt', 'split'],
  [port('fixed_ips: [{get_parm: OS::stack_name}]'), 'parm', 'param'],
  ['outputs: {a: {value: {get_parm: OS::stack_name}}}', 'parm', 'param'],
  ['conditions: {a: {equal: [1, 2]}}\noutputs: {b: {value: 1, condition: a}}', 'equal', 'equals'],
])('the misspelling in %j has a fix', (source, wrong, right) => {
  const { text } = fixture(source);
  expect(fixAll(text, {}, { unsafe: true }).text).toBe(text.replace(wrong, right));
});

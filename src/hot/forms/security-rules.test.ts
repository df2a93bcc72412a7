import { expect, test } from 'vitest';
import { property, STACK, templateOf, textOrRefusal } from '../../testing/forms';
import { ruleCell, typeIntoRule } from '.';

const template = templateOf(STACK);
const rulesOf = (of) => of.resources.get('doors').body.properties.rules;
const type = (column, text) =>
  textOrRefusal(STACK, typeIntoRule(property(template, 'doors', 'rules', 0), column, text));

test.each([
  ['ports', '22', { protocol: 'tcp', port_range_min: 22, port_range_max: 22 }],
  ['ports', '80 – 90', { protocol: 'tcp', port_range_min: 80, port_range_max: 90 }],
  ['remote', '::/0', { protocol: 'tcp', remote_ip_prefix: '::/0', ethertype: 'IPv6' }],
  ['protocol', 'UDP', { protocol: 'udp' }],
  ['protocol', 'any', {}],
])('%s %j gives %j', (column, text, rule) => {
  expect(rulesOf(templateOf(type(column, text)))[0]).toEqual(rule);
});

test('refuses what is no port', () => {
  expect(type('ports', 'ssh')).toMatch(/^Give a port/);
  expect(type('ports', '70000')).toBe('It must be 0 to 65535.');
});

test('never lets a function or a remote group be typed over', () => {
  const [, rule] = rulesOf(template);
  expect(ruleCell(template, rule, 'ports')).toEqual({ text: '$none-9', plain: false });
  expect(ruleCell(template, rule, 'remote')).toEqual({ text: 'this group', plain: false });
});

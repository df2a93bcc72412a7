import { expect, test } from 'vitest';
import { a, ref, stack } from '../../testing/compose';
import { property, STACK, templateOf, textOrRefusal } from '../../testing/forms';
import { remoteGroups, ruleCell, typeIntoRule } from '.';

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

test('never lets a function be typed over', () => {
  const [, rule] = rulesOf(template);
  const field = property(template, 'doors', 'rules', 1);
  expect(ruleCell(template, field, rule, 'ports')).toEqual({ text: '$none-9', plain: false });
  const computed = { ...rule, remote_group_id: { get_param: 'label' } };
  expect(ruleCell(template, field, computed, 'remote').plain).toBe(false);
});

const GROUPS = stack({
  doors: a('security-group', 'rules: [{remote_ip_prefix: 10.0.0.0/8}]'),
  web: a('security-group'),
  later: a('security-group', '', 'depends_on: doors'),
  net: a('network'),
});
const firstRule = (text) => property(templateOf(text), 'doors', 'rules', 0);
const typeRemotes = (...typed) =>
  typed.reduce((text, each) => textOrRefusal(text, typeIntoRule(firstRule(text), 'remote', each)), GROUPS);

test.each([
  [['web'], { remote_mode: 'remote_group_id', remote_group_id: ref('web') }],
  [['web', 'doors'], { remote_mode: 'remote_group_id' }],
  [['web', '10.1.0.0/16'], { remote_ip_prefix: '10.1.0.0/16' }],
  [['web', ''], {}],
])('the remotes %j leave %j, and the cell shows the last', (typed, rule) => {
  const text = typeRemotes(...typed);
  expect(rulesOf(templateOf(text))).toEqual([rule]);
  expect(ruleCell(templateOf(text), firstRule(text), rule, 'remote')).toEqual({
    text: typed.at(-1),
    plain: true,
  });
});

test('offers the security groups, and refuses a cycle or any other name', () => {
  expect(remoteGroups(templateOf(GROUPS), firstRule(GROUPS))).toEqual(['doors', 'web', 'later']);
  expect(typeRemotes('later')).toBe('That would make a cycle: doors → later → doors.');
  expect(typeRemotes('net')).toMatch(/^Give a range/);
});

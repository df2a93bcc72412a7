import { expect, test } from 'vitest';
import { finds, fixture } from '../../../testing/rules';

const STACK_ID = '{get_param: OS::stack_id}';
const server = (value) =>
  `{type: OS::Nova::Server, properties: {metadata: {${value ? `metering.server_group: ${value}` : ''}}}}`;
const query = (value, text = '{"=": {"server_group": "ID"}}') =>
  `{str_replace: {template: '${text}', params: {ID: ${value}}}}`;
const stack = (member, alarm, type = 'GnocchiAggregationByResourcesAlarm') => `
  parameters: {unset: {type: string}}
  resources:
    fleet: {type: OS::Heat::AutoScalingGroup, properties: {min_size: 0, max_size: 2, resource: ${member}}}
    alarm: {type: OS::Aodh::${type}, properties: {${alarm}}}`;

test.each([
  [server(), STACK_ID, 'metering.server_group in its metadata'],
  [server('web'), STACK_ID, 'the same value'],
  [server('{get_param: OS::stack_name}'), STACK_ID, 'the same value'],
  [server('web'), 'wbe', 'the same value'],
])('%s is not selected by %s', (member, value, words) => {
  expect(finds('unmatched-alarm', stack(member, `‸query: ${query(value)}`))[0].message).toContain(words);
});

test.each([
  [server(STACK_ID), STACK_ID],
  [server('web'), 'web'],
  [server('{get_param: unset}'), STACK_ID],
  [server('web'), '{get_param: unset}'],
  ['{type: missing.yaml}', STACK_ID],
  ['{type: OS::Heat::None}', STACK_ID],
])('%s may be selected by %s, or is no server', (member, value) => {
  finds('unmatched-alarm', stack(member, `query: ${query(value)}`));
});

test('a nested template has another stack ID', () => {
  const files = { 'node.yaml': fixture(`resources: {vm: ${server(STACK_ID)}}`).text };
  finds('unmatched-alarm', stack('{type: node.yaml}', `‸query: ${query(STACK_ID)}`), { files });
});

test('reads composite and Prometheus alarms', () => {
  const composite = `composite_rule: {operator: or, rules: [{‸query: ${query(STACK_ID)}}]}`;
  finds('unmatched-alarm', stack(server(), composite, 'CompositeAlarm'));
  const prometheus = `‸query: ${query(STACK_ID, 'cpu{server_group=~"ID"}')}`;
  finds('unmatched-alarm', stack(server(), prometheus, 'PrometheusAlarm'));
});

test('reads a query that is a map in list_join', () => {
  const joined = `query: {list_join: ['', [{'=': {server_group: ${STACK_ID}}}]]}`;
  finds('unmatched-alarm', stack(server(), `‸${joined}`));
  finds('unmatched-alarm', stack(server(STACK_ID), joined));
});

test('reads matching_metadata, with any key', () => {
  const matching = (key) => `matching_metadata: {${key}: ${STACK_ID}}`;
  finds('unmatched-alarm', stack(server(STACK_ID), matching('‸metadata.user_metadata.stack'), 'Alarm'));
  finds('unmatched-alarm', stack(server(STACK_ID), matching('metadata.user_metadata.server_group'), 'Alarm'));
});

test('an alarm in a nested template has another stack ID too', () => {
  const alarm = `{type: OS::Aodh::GnocchiAggregationByResourcesAlarm, properties: {metric: cpu, resource_type: instance, threshold: 1, query: ${query(STACK_ID)}}}`;
  const files = { 'alarm.yaml': fixture(`resources: {busy: ${alarm}}`).text };
  const found = finds(
    'nested-template',
    `resources: {vm: ${server(STACK_ID)}, alarms: {type: ‸alarm.yaml}}`,
    { files },
  );
  expect(found[0].message).toContain('busy never fires');
});

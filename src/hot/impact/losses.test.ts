/** Which updates lose data, although Heat may keep the resource or save a part of it. */
import { describe, expect, test } from 'vitest';
import { HEADER } from '../../testing/stacks';
import { changesOf, impactBetween, impactOn, withReplacements } from '../../testing/updates';
import { isAtRisk, outcomeOf } from '.';

const stack = (...resources) =>
  `${HEADER}parameters: {open: {type: json}}\nresources:\n${resources.map((line) => `  ${line}\n`).join('')}`;

describe('an update in place', () => {
  const trove = (databases) =>
    stack(`it: {type: OS::Trove::Instance, properties: {flavor: m, size: 5${databases}}}`);
  const magnum = (count) =>
    stack(`it: {type: OS::Magnum::Cluster, properties: {cluster_template: t, node_count: ${count}}}`);
  const BOTH = ', databases: [{name: orders}, {name: logs}]';

  test.each([
    ['erased', trove(BOTH), trove(', databases: [{name: logs}]'), 'The database orders is dropped'],
    ['erased', trove(BOTH), trove(''), 'The databases orders and logs are dropped'],
    ['unknown', trove(BOTH), trove(', databases: {get_param: open}'), 'If so: Each database'],
    ['updated', trove(', databases: [{name: logs}]'), trove(BOTH), undefined],
    ['erased', magnum(3), magnum(2), 'Some of its nodes are deleted'],
    ['updated', magnum(2), magnum(3), undefined],
  ])('is %s in case %#', (outcome, before, after, loss) => {
    const found = impactOn(impactBetween(before, after), 'it');
    expect(outcomeOf(found)).toBe(outcome);
    expect(found.losses).toEqual(loss ? [expect.stringContaining(loss)] : []);
    expect(isAtRisk(found)).toBe(outcome === 'unknown');
  });
});

describe('a deleted server', () => {
  const VOLUME = 'data: {type: OS::Cinder::Volume, properties: {size: 100}}';
  const deleting = (policy, mapping) =>
    impactBetween(
      stack(
        VOLUME,
        `vm: {type: OS::Nova::Server, deletion_policy: ${policy}, properties: {flavor: m, image: i, block_device_mapping_v2: [${mapping}]}}`,
      ),
      stack(VOLUME),
    );
  const mapped = (flag) =>
    `{volume_id: {get_resource: data}, boot_index: -1, delete_on_termination: ${flag}}`;

  test.each([
    ['Snapshot', mapped(true), true, 'erased'],
    ['Snapshot', mapped(false), false, 'unchanged'],
    ['Snapshot', '{ephemeral_size: 10}', true, 'unchanged'],
    ['Snapshot', '{get_param: open}', true, 'unchanged'],
    ['Delete', mapped(true), true, 'erased'],
    ['Retain', mapped(true), false, 'unchanged'],
  ])('under %s with %s loses data: %s, and leaves the volume %s', (policy, mapping, losesData, volume) => {
    const impact = deleting(policy, mapping);
    expect(impactOn(impact, 'vm').losses.length > 0).toBe(losesData);
    expect(outcomeOf(impactOn(impact, 'data'))).toBe(volume);
  });
});

test.each(['My::Database', 'absent.yaml', 'AWS::CloudFormation::Stack'])(
  'a deleted %s may hold data',
  (type) => {
    expect(impactOn(impactBetween(stack(`it: {type: ${type}}`), HEADER), 'it').losses).toHaveLength(1);
  },
);

test('a yaql expression that reads the clock is not the same twice', () => {
  const text = stack(
    'it: {type: OS::Heat::RandomString, properties: {salt: {yaql: {expression: str(now()), data: {}}}}}',
  );
  expect(changesOf(impactBetween(text, text))).toEqual({ it: 'unknown' });
  const steady = withReplacements(text, ['now()', '1']);
  expect(changesOf(impactBetween(steady, steady))).toEqual({});
});

import { describe, expect, test } from 'vitest';
import { HEADER, stackOf } from '../../testing/stacks';
import { edit, removeMember, resizeGroup } from '.';

const group = (
  properties,
  parameters = '',
) => `${parameters && `parameters:\n  size: ${parameters}\n`}resources:
  web:
    type: OS::Heat::ResourceGroup
    properties:
      resource_def: {type: OS::Heat::None}
      ${properties}
`;
const pool = (sizes) =>
  `resources:\n  web: {type: OS::Heat::AutoScalingGroup, properties: {resource: {type: X}, ${sizes}}}\n`;
const BY_PARAMETER = 'count: {get_param: size}';

function change(text, how, argument, options) {
  let resized = {};
  const done = edit(HEADER + text, (draft) => {
    resized = how(draft, stackOf(text, options).resource('web'), argument);
    return resized.label;
  });
  return done.ok ? { ...resized, text: done.text.slice(HEADER.length) } : { reason: done.reason };
}

describe('resizing', () => {
  test.each([
    [group('count: 2  # for now'), group('count: 4  # for now')],
    [group("count: '2'"), group("count: '4'")],
    [group('index_var: _N_'), group('index_var: _N_\n      count: 4')],
    [group('count: {if: [false, 1, 2]}'), group('count: {if: [false, 1, 4]}')],
    [group(BY_PARAMETER, '{type: number, default: 2}'), group(BY_PARAMETER, '{type: number, default: 4}')],
    [pool('min_size: 1, max_size: 4'), pool('min_size: 1, max_size: 4, desired_capacity: 4')],
  ])('writes where the count comes from: %#', (before, after) => {
    expect(change(before, resizeGroup, 4).text).toBe(after);
  });

  test.each([
    ['has no value', '{type: number}', {}],
    ['is on trial', '{type: number, default: 2}', { parameters: { size: '3' } }],
  ])('only tries a parameter that %s', (_, parameter, options) => {
    const text = group(BY_PARAMETER, parameter);
    expect(change(text, resizeGroup, 4, options)).toMatchObject({
      text,
      tried: { parameter: 'size', value: 4 },
    });
  });

  test('writes to the environment that wins', () => {
    const text = group(BY_PARAMETER, '{type: number, default: 2}');
    const files = {
      a: 'parameters: {size: 1}',
      b: 'parameters:\n  size: 3 # busy\n',
      c: 'parameter_defaults: {size: 9}',
    };
    expect(change(text, resizeGroup, 4, { files, environments: ['a', 'b', 'c'] })).toMatchObject({
      text,
      environment: { path: 'b', text: 'parameters:\n  size: 4 # busy\n' },
      note: 'Set size to 4 in b.',
    });
  });

  test.each([
    [pool('min_size: 1, max_size: 3'), 4, 'max_size, which is 3'],
    [pool('min_size: 1, max_size: 3'), 0, 'min_size, which is 1'],
    [group('count: 1'), 1.5, 'whole number'],
    [group('count: {yaql: {expression: $.data, data: 1}}'), 4, 'computed by yaql'],
    [group("count: '@param:size'"), 4, 'Give that a value'],
    [
      group(BY_PARAMETER, '{type: number, default: 2, constraints: [range: {max: 3}]}'),
      4,
      'must be at most 3',
    ],
  ])('refuses with a reason: %#', (text, count, reason) => {
    expect(change(text, resizeGroup, count).reason).toContain(reason);
  });
});

describe('removing a member', () => {
  const names = (text) => stackOf(text).resource('web').members.names(9);

  test('leaves the others their names', () => {
    const once = change(group('count: 4'), removeMember, '1');
    expect(once.text).toBe(
      group("count: 3\n      removal_policies:\n        - resource_list:\n            - '1'"),
    );
    expect(once.note).toContain('lowered the count to 3');
    expect(names(change(once.text, removeMember, '3').text)).toEqual(['0', '2']);
  });

  test('adds a policy beside one that a parameter feeds', () => {
    const policy = '{resource_list: {get_param: size}}';
    const text = (count, policies) =>
      group(
        `count: ${count}\n      removal_policies: [${policies}]`,
        '{type: comma_delimited_list, default: [0]}',
      );
    expect(change(text(2, policy), removeMember, '2').text).toBe(
      text(1, `${policy}, {resource_list: ['2']}`),
    );
  });

  test('says that Heat makes another if the count cannot be lowered', () => {
    const text = group(BY_PARAMETER, '{type: number, default: 2, constraints: [range: {min: 2}]}');
    const removed = change(text, removeMember, '0');
    expect([names(removed.text), removed.note]).toEqual([
      ['1', '2'],
      expect.stringContaining('makes another'),
    ]);
  });

  test('refuses one that is not there, and a scaling group’s', () => {
    expect(change(group('count: 2'), removeMember, '2').reason).toBe('web has no member 2.');
    expect(change(pool('min_size: 1'), removeMember, '0').reason).toContain('Only a ResourceGroup');
  });
});

test('a member is not removed if another group would shrink with it', () => {
  const text = `${group(BY_PARAMETER, '{type: number, default: 3}')}  db:
    type: OS::Heat::ResourceGroup
    properties: {${BY_PARAMETER}, resource_def: {type: OS::Heat::None}}
`;
  expect(change(text, removeMember, '1').reason).toContain('db takes its size from size too');
});

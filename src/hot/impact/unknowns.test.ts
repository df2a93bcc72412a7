/** What can and cannot be said of values that are not known before deployment. */
import { describe, expect, test } from 'vitest';
import { HEADER } from '../../testing/stacks';
import { changesOf, impactBetween, impactOn, withReplacements } from '../../testing/updates';

const stack = (userData, rest = '') => `${HEADER}parameters:
  one: {type: string}
  two: {type: string}
  list: {type: comma_delimited_list}
  map: {type: json}
conditions:
  big: {equals: [{get_param: one}, big]}
resources:
  db: {type: OS::Nova::Server, properties: {flavor: small, image: debian, networks: [{network: lan}]}}
  web: {type: OS::Nova::Server, properties: {flavor: tiny, user_data: ${userData}}}
${rest}`;

const script = (template, params) => `{str_replace: {template: ${template}, params: {${params}}}}`;
const ONE = '{get_param: one}';
const ADDRESS = '{get_attr: [db, first_address]}';

describe('a property that replaces', () => {
  test.each([
    ['unchanged', script('a X', `X: ${ONE}`), `{list_join: [" ", [a, ${ONE}]]}`],
    ['unchanged', script('a X', `X: ${ONE}`), script('a X', `X: ${ONE}, UNUSED: {get_param: two}`)],
    ['unchanged', '{get_param: [map, a]}', '{get_param: [map, "a"]}'],
    ['unchanged', '{if: [big, a, b]}', '{if: [{equals: [{get_param: one}, big]}, a, b]}'],
    ['unchanged', '{get_file: absent.sh}', '{get_file: ./absent.sh}'],
    ['replaced', script('a X', `X: ${ONE}`), script('b X', `X: ${ONE}`)],
    ['replaced', script('X a X', `X: ${ADDRESS}`), script('X ab X', `X: ${ADDRESS}`)],
    ['replaced', 'a', script('b X', `X: ${ONE}`)],
    ['replaced', script('a X', 'X: {get_param: list}'), script('b X', 'X: {get_param: list}')],
    ['replaced', script('X', `X: [a, ${ONE}]`), script('X', `X: [b, ${ONE}]`)],
    ['replaced', '{list_join: [a, {get_param: list}]}', '{list_join: [b, {get_param: list}]}'],
    ['replaced', '{if: [big, a, b]}', '{if: [big, c, d]}'],
    ['replaced', '{get_resource: db}', 'text'],
    ['unknown', ONE, '{get_param: two}'],
    ['unknown', ONE, 'text'],
    ['unknown', 'a b', script('a X', `X: ${ONE}`)],
    ['unknown', '{get_param: [map, a]}', '{get_param: [map, b]}'],
    ['unknown', '{if: [big, a, b]}', '{if: [big, a, c]}'],
    ['unknown', '{if: [big, a, b]}', '{if: [{not: big}, a, b]}'],
    ['unknown', '{get_file: absent.sh}', '{get_file: other.sh}'],
    ['unknown', script('{get_file: absent.sh}', 'X: a'), script('{get_file: absent.sh}', 'X: b')],
    ['unknown', script(ONE, 'X: a'), script(ONE, 'Y: a')],
    ['replaced', '{yaql: {expression: $.data, data: a}}', '{yaql: {expression: $.data, data: b}}'],
    [
      'unknown',
      '{yaql: {expression: later($.data), data: a}}',
      '{yaql: {expression: later($.data), data: b}}',
    ],
    ['unknown', ADDRESS, '{get_attr: [db, accessIPv4]}'],
  ])('is %s from %s to %s', (change, before, after) => {
    expect(impactOn(impactBetween(stack(before), stack(after)), 'web').change).toBe(change);
    expect(changesOf(impactBetween(stack(after), stack(after)))).toEqual({});
  });
});

describe('a parameter without a value', () => {
  const text = stack(ONE);

  test('is the same on both sides, also under a new name, and that is said', () => {
    const impact = impactBetween(
      text,
      withReplacements(text, ['  one:', '  first:'], ['param: one', 'param: first']),
    );
    expect(changesOf(impact)).toEqual({});
    expect(impact.assumptions).toEqual([expect.stringMatching(/without a value.*: first\.$/)]);
  });

  test('is not the same as a value that only one side has', () => {
    const given = { text, parameters: { one: 'x' } };
    for (const impact of [impactBetween(text, given), impactBetween(given, text)])
      expect(impactOn(impact, 'web')).toMatchObject({
        change: 'unknown',
        mayDestroy: true,
        reasons: [
          expect.stringMatching(/^the parameter one has no value to compare, so web may be replaced/),
        ],
      });
  });

  test('is not taken as renamed when two become one', () => {
    const before = stack(script('X Y', `X: ${ONE}, Y: {get_param: two}`));
    const after = withReplacements(
      before,
      ['  one:', '  both:'],
      ['  two: {type: string}\n', ''],
      ['m: one', 'm: both'],
      ['m: two', 'm: both'],
    );
    expect(changesOf(impactBetween(before, after))).toEqual({ web: 'unknown' });
  });

  test('may be read under a name that is itself unknown', () => {
    const before = withReplacements(stack('{get_param: [{get_param: one}]}'), [
      'two: {type: string}',
      'two: {type: string, default: a}',
    ]);
    expect(changesOf(impactBetween(before, withReplacements(before, ['default: a', 'default: b'])))).toEqual({
      web: 'unknown',
    });
  });
});

describe('an attribute', () => {
  const text = stack(ADDRESS);
  const changesAfter = (...steps) => changesOf(impactBetween(text, withReplacements(text, ...steps)));

  test('stays through an update that does not touch it', () => {
    expect(changesAfter(['flavor: small', 'flavor: large'])).toEqual({ db: 'updated' });
  });

  test('may change with an update that does, or with a replacement', () => {
    expect(changesAfter(['network: lan', 'network: wan'])).toEqual({ db: 'updated', web: 'unknown' });
    expect(changesAfter(['flavor: small', 'flavor: small, key_name: k'])).toEqual({
      db: 'replaced',
      web: 'unknown',
    });
  });

  test('may change with a neighbour', () => {
    const before = stack(
      '{get_attr: [net, subnets, 0]}',
      `  net: {type: OS::Neutron::Net}
  subnet: {type: OS::Neutron::Subnet, properties: {network: {get_resource: net}, cidr: 10.0.0.0/24}}`,
    );
    const impact = impactBetween(before, withReplacements(before, ['10.0.0.0', '10.0.1.0']));
    expect(changesOf(impact)).toEqual({ subnet: 'replaced', web: 'unknown' });
    expect(impactOn(impact, 'web').reasons[0]).toContain(
      'so subnet is replaced, so net’s subnets may change',
    );
  });

  test('that can only update what reads it is no threat, and that one keeps its ID', () => {
    const before = stack(
      '{get_resource: port}',
      `  port: {type: OS::Neutron::Port, properties: {network: a, name: ${ADDRESS}}}`,
    );
    const impact = impactBetween(before, withReplacements(before, ['network: lan', 'network: wan']));
    expect(changesOf(impact)).toEqual({ db: 'updated', port: 'unknown' });
    expect(impactOn(impact, 'port').mayDestroy).toBe(false);
  });
});

test('a policy or a condition that is not known leaves the outcome open', () => {
  const policy = stack(`a, user_data_update_policy: ${ONE}`);
  expect(changesOf(impactBetween(policy, withReplacements(policy, ['data: a', 'data: b'])))).toEqual({
    web: 'unknown',
  });
  const text = stack('a');
  const guarded = withReplacements(text, ['db: {', 'db: {condition: big, ']);
  expect(impactOn(impactBetween(text, guarded), 'db')).toMatchObject({ change: 'unknown', mayDestroy: true });
  expect(
    changesOf(
      impactBetween(
        guarded,
        withReplacements(guarded, ['  big:', '  large:'], ['condition: big', 'condition: large']),
      ),
    ),
  ).toEqual({});
});

test.each(['My::Thing', 'absent.yaml'])(
  '%s is unchanged only as long as nothing about it changes',
  (type) => {
    const text = stack('{get_resource: thing}', `  thing: {type: ${type}, properties: {size: 1}}`);
    expect(changesOf(impactBetween(text, text))).toEqual({});
    expect(impactBetween(text, text).assumptions.join()).toContain(type);
    expect(changesOf(impactBetween(text, withReplacements(text, ['size: 1', 'size: 2'])))).toEqual({
      thing: 'unknown',
      web: 'unknown',
    });
  },
);

test('a file that only one side has may be different', () => {
  const text = stack('{get_file: a.sh}', '  inner: {type: b.yaml}');
  const whole = { text, files: { 'a.sh': 'echo', 'b.yaml': HEADER } };
  for (const impact of [impactBetween(text, whole), impactBetween(whole, text)])
    expect(changesOf(impact)).toEqual({ web: 'unknown', inner: 'unknown' });
});

test('the functions of the first version mean the same as their successors', () => {
  const server = (version, name, zone, data) => `heat_template_version: ${version}
parameters: {one: {type: string}, list: {type: comma_delimited_list}}
resources:
  db: {type: OS::Nova::Server}
  web: {type: OS::Nova::Server, properties: {key_name: ${name}, availability_zone: ${zone}, user_data: ${data}}}`;
  const before = server(
    '2013-05-23',
    '{"Fn::Select": ["1", {"Fn::Split": [",", {Ref: one}]}]}',
    '{"Fn::Select": [0, {Ref: list}]}',
    '{"Fn::Base64": {"Fn::Join": ["", [{Ref: db}, {"Fn::Replace": [{X: {get_attr: [db, networks, a]}}, aX]}]]}}',
  );
  const after = server(
    '2021-04-16',
    `{str_split: [",", ${ONE}, 1]}`,
    '{get_param: [list, 0]}',
    `{list_join: ["", [{get_resource: db}, ${script('aX', 'X: {get_attr: [db, networks, a]}')}]]}`,
  );
  expect(changesOf(impactBetween(before, after))).toEqual({});
});

test.each([
  ['[g, refs, 0]', '[g, refs, 1]'],
  ['[g, refs]', '[g, refs_map]'],
])('%s and %s of a group of unknown size are not taken for the same', (one, other) => {
  const group = `  g: {type: OS::Heat::ResourceGroup, properties: {count: ${ONE}, resource_def: {type: OS::Nova::Server}}}`;
  const [before, after] = [one, other].map((path) => stack(script('X', `X: {get_attr: ${path}}`), group));
  expect(changesOf(impactBetween(before, before))).toEqual({});
  expect(changesOf(impactBetween(before, after)).web).toMatch(/unknown|replaced/);
});

test('a template that is missing may read what an environment changes', () => {
  const text = stack('a', '  inner: {type: absent.yaml}');
  const side = (size) => ({
    text,
    environments: ['e.yaml'],
    files: { 'e.yaml': `parameter_defaults: {size: ${size}}` },
  });
  expect(changesOf(impactBetween(side(1), side(1)))).toEqual({});
  expect(changesOf(impactBetween(side(1), side(2)))).toEqual({ inner: 'unknown' });
});

test.each([
  ['ResourceGroup', 'count: {get_param: one}, resource_def'],
  ['AutoScalingGroup', 'min_size: 1, max_size: 2, resource'],
])('a %s is unchanged by a new name for a property of its member', (type, properties) => {
  const group = (member) =>
    stack(
      'a',
      `  ports: {type: OS::Heat::${type}, properties: {${properties}: {type: OS::Neutron::Port, properties: {${member}}}}}`,
    );
  const changes = (member) => changesOf(impactBetween(group('network_id: lan'), group(member)));
  expect(changes('network: lan')).toEqual({});
  expect(Object.values(changes('network: wan'))).toEqual(['updated', 'replaced']);
});

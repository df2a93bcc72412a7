import { describe, expect, test } from 'vitest';
import { askHeat, hasHeat } from '../../testing/oracle';
import { changesOf, impactBetween } from '../../testing/updates';
import { upgrade } from './upgrade';

const HEAD = `parameters:
  zone: {type: string, default: east}
  index: {type: number, default: 1}
  digit: {type: string, default: "1"}
  names: {type: comma_delimited_list, default: "a,b,c"}
  sizes: {type: json, default: {east: [small, large]}}
resources:
  web: {type: OS::Nova::Server, properties: {flavor: f, image: i}}
  farm:
    type: OS::Heat::ResourceGroup
    properties: {count: 2, resource_def: {type: OS::Heat::RandomString}}
  thinned:
    type: OS::Heat::ResourceGroup
    properties: {removal_policies: [{resource_list: ['0']}], resource_def: {type: OS::Heat::RandomString}}
  probe:
    type: OS::Heat::TestResource
    properties:
      value:`;
const LINE = HEAD.split('\n').length + 1;

/** A template in which `probe` has the value, whose further lines are indented from the margin. */
const holding = (value, version = '2013-05-23') =>
  `heat_template_version: ${version}\n${HEAD}${value.startsWith('\n') ? '' : ' '}${value.replace(/\n(?=.)/g, '\n        ')}\n`;

const CONVERSIONS = [
  ['{Ref: zone}', '{get_param: zone}'],
  ['{Ref: web}  # the server', '{get_resource: web}  # the server'],
  ["{'Fn::Join': ['-', [a, {Ref: zone}]]}", "{'list_join': ['-', [a, {get_param: zone}]]}"],
  ['{Fn::Base64: {Ref: zone}}', '{get_param: zone}'],
  ['\nFn::Base64: |\n  #!/bin/sh\n  date', '|\n#!/bin/sh\ndate'],
  [
    '\nFn::Replace:\n  - $zone: {Ref: zone}  # where\n  - |\n    echo $zone',
    '\nstr_replace:\n  params:\n    $zone: {get_param: zone}  # where\n  template: |\n    echo $zone',
  ],
  ['{Fn::Replace: [{x: 1}, x-ray]}', '{str_replace: {params: {x: 1}, template: x-ray}}'],
  ['{Fn::Select: [1, {Ref: names}]}', '{get_param: [names, 1]}'],
  ['{Fn::Select: [7, {Ref: names}]}', '{get_param: [names, 7]}'],
  ['{Fn::Select: [{Ref: digit}, {Ref: names}]}', '{get_param: [names, {get_param: digit}]}'],
  ['{Fn::Select: [0, {Fn::Select: [east, {Ref: sizes}]}]}', '{get_param: [sizes, east, 0]}'],
  ['{Fn::Select: ["1", [a, b]]}', 'b'],
  ['{Fn::Select: [-1, [a, {Ref: zone}]]}', '{get_param: zone}'],
  ['{Fn::Select: [west, {east: a}]}', '""'],
  ['{Fn::Select: [0, {Fn::Split: [a, {Ref: zone}]}]}', '{str_split: [a, {get_param: zone}, 0]}'],
  [
    '{Fn::Select: [1, {Fn::Split: [a, {Ref: zone}]}]}',
    '{str_split: [a, {list_join: [a, [{get_param: zone}, ""]]}, 1]}',
  ],
  [
    '{list_join: [/, [{Fn::Select: [0, {get_attr: [web, networks, lan]}]}]]}',
    '{list_join: [/, [{get_attr: [web, networks, lan, 0]}]]}',
  ],
  [
    '{Fn::Select: ["0", {Fn::Select: [lan, {get_attr: [web, networks]}]}]}',
    '{list_join: ["", [{get_attr: [web, networks, lan, 0]}]]}',
  ],
  ['{Fn::Select: [k, {Fn::MemberListToMap: [N, V, [.member.0.N=k, .member.0.V=door]]}]}', 'door'],
  ['{get_attr: [farm, value, 1]}', '{get_attr: [farm, resource.1.value]}'],
  ['{Fn::Select: [1, {get_attr: [farm, value]}]}', '{get_attr: [farm, resource.1.value]}'],
  ['{get_attr: [farm, refs_map, "1"]}', '{get_attr: [farm, resource.1]}'],
  ['{get_attr: [farm, refs, 1]}', '{get_attr: [farm, refs, 1]}'],
  ['\nFn::Select:  # first\n  # of all\n  - 0  # none before it\n  - get_param: names  # given', undefined],
];

const BY_YAQL = [
  '{Fn::Select: [{Ref: zone}, {east: a, west: b}]}',
  '{Fn::Select: [{Ref: zone}, {north: a, west: b}]}',
  '{Fn::Select: [{Ref: index}, [a, b]]}',
  '{Fn::Select: [{Ref: digit}, [a]]}',
  '{Fn::Select: [5, {Fn::Split: [a, {Ref: zone}]}]}',
  '{Fn::Select: [0, [a, {Ref: web}]]}',
  '{Fn::Select: [0, {get_attr: [thinned, value]}]}',
];

const upgraded = (text, version = '2021-04-16') => {
  const result = upgrade(text, version);
  expect(result.obstacles).toBeUndefined();
  return result;
};

test.each(CONVERSIONS.filter(([, after]) => after))('converts %j', (before, after) => {
  expect(upgraded(holding(before)).text).toBe(holding(after, '2021-04-16'));
});

test.each(BY_YAQL)('falls back on yaql for %s, where the version has it', (value) => {
  const { text } = upgraded(holding(value));
  expect(text).toContain('{yaql: {expression: ');
  expect(changesOf(impactBetween(holding(value), text))).toEqual({});
  expect(upgrade(holding(value), '2016-04-08').obstacles).toEqual([
    { line: LINE, text: expect.stringContaining('2016-10-14') },
  ]);
});

test.each(CONVERSIONS.map(([value]) => value))('changes no resource by converting %j', (value) => {
  const text = holding(value);
  expect(changesOf(impactBetween(text, upgraded(text).text))).toEqual({});
});

test('keeps the comments on the parts of a call that go', () => {
  const { text } = upgraded(holding(CONVERSIONS.at(-1)[0]));
  expect(text.match(/#.*/g).sort()).toEqual(['# first', '# given', '# none before it', '# of all']);
});

test.skipIf(!hasHeat)('Heat gives each the same value and the same dependencies as before', () => {
  const before = [...CONVERSIONS.map(([value]) => value), ...BY_YAQL].map((value) => holding(value));
  const answers = askHeat([...before, ...before.map((text) => upgraded(text).text)]).map(
    ({ create, properties, dependencies }) => ({ create, properties, dependencies }),
  );
  expect(answers.filter(({ create }) => !create.valid)).toEqual([]);
  expect(answers.slice(before.length)).toEqual(answers.slice(0, before.length));
});

test.each([
  ['{Fn::Select: [0, {Fn::GetAZs: ""}]}', 'Take the zones as a parameter'],
  ['{Fn::MemberListToMap: [N, V, {Ref: names}]}', 'Take the map as a json parameter'],
  ['{Fn::Select: [a, {Ref: zone}]}', 'as JSON'],
  ['{Fn::Select: [0]}', 'Write Fn::Select as'],
  ['{get_attr: [thinned, value, 0]}', 'hands this path to each member of thinned'],
  ['{Ref: nothing}', 'Heat would refuse the result'],
])('refuses %s, with its line and the reason', (value, reason) => {
  const [obstacle] = upgrade(holding(value), 'wallaby').obstacles;
  expect(obstacle.text).toContain(reason);
  expect(obstacle.line).toBeGreaterThan(LINE - 4);
});

describe('what would silently change its meaning', () => {
  const output = (version, body) => `heat_template_version: ${version}\noutputs:\n  o:\n    ${body}\n`;

  test.each([
    ['2015-04-30', 'value: {filter: active}', 'would run it as filter'],
    ['2016-10-14', 'value: {repeat: {for_each: {a: [b]}, template: a, permutations: false}}', 'permutations'],
    ['2016-04-08', 'condition: false\n    value: 1', 'would come into force'],
  ])('is refused: %s %s', (version, body, reason) => {
    expect(upgrade(output(version, body), 'pike').obstacles).toEqual([
      { line: 4, text: expect.stringContaining(reason) },
    ]);
  });

  test('is fine while the target does not know the function either', () => {
    expect(upgrade(output('2015-04-30', 'value: {filter: active}'), 'newton').ok).toBe(true);
  });

  test('is what the author meant, where Heat refuses the plain map', () => {
    const { rewritten } = upgraded(holding('{str_split: [a, bab, 0]}', '2015-04-30'));
    expect(rewritten).toEqual([{ line: LINE, text: expect.stringContaining('becomes a call') }]);
  });
});

test('leaves what the target still has', () => {
  const value = '{Fn::Select: [0, {Ref: names}]}';
  expect(upgraded(holding(value), '2015-04-30').text).toBe(
    holding('{Fn::Select: [0, {get_param: names}]}', '2015-04-30'),
  );
});

test('renames old properties, through aliases, and names the successor of a retired type', () => {
  const text = `heat_template_version: '2015-04-30'
resources:
  a:
    type: OS::Neutron::Port
    properties: &port
      network_id: lan  # shared
      name: &name {Fn::Select: [0, [eth]]}
  b: {type: OS::Neutron::Port, properties: *port}
  pool:
    type: OS::Neutron::LBaaS::Pool
    properties: {lb_algorithm: ROUND_ROBIN, protocol: HTTP, listener: l}
`;
  const result = upgraded(text, 'rocky');
  expect(result.text).toBe(
    text
      .replace('2015-04-30', 'rocky')
      .replace('network_id', 'network')
      .replace('{Fn::Select: [0, [eth]]}', 'eth'),
  );
  expect(result.rewritten.map(({ line }) => line)).toEqual([6, 7]);
  expect(result.advice).toEqual([{ line: 10, text: expect.stringContaining('Use OS::Octavia::Pool.') }]);
});

test('leaves an old property name in a group’s member, and points it out', () => {
  const text = `heat_template_version: 2015-04-30
resources:
  ports:
    type: OS::Heat::ResourceGroup
    properties:
      resource_def: {type: OS::Neutron::Port, properties: {network_id: lan}}
`;
  const result = upgraded(text);
  expect(result.text).toBe(text.replace('2015-04-30', '2021-04-16'));
  expect(result.advice).toEqual([{ line: 6, text: expect.stringContaining('network_id is deprecated') }]);
});

test('keeps JSON as JSON', () => {
  const json = (version, value) =>
    JSON.stringify({ heat_template_version: version, outputs: { o: { value } } }, null, 2);
  const { text } = upgraded(json('2013-05-23', { 'Fn::Replace': [{ a: 'b' }, { 'Fn::Base64': 'a' }] }));
  expect(text).toBe(json('2021-04-16', { str_replace: { params: { a: 'b' }, template: 'a' } }));
});

test.each([
  ['heat_template_version: rocky\n', 'newer than 2016-10-14'],
  ['heat_template_version: 2019-01-01\n', 'no version that Heat has'],
  ['heat_template_version: [\n', ''],
  ['', 'empty'],
])('refuses %j', (text, reason) => {
  expect(upgrade(text, 'newton').obstacles[0].text).toContain(reason);
});

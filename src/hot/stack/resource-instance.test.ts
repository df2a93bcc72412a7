import { describe, expect, test } from 'vitest';
import { HEADER, stackOf } from '../../testing/stacks';
import { Unknown } from '../evaluate';

const NODE = `${HEADER}parameters:
  number: {type: number, default: 7}
  key: {type: string, default: none}
  zones: {type: comma_delimited_list, default: []}
resources:
  box: {type: My::Box, properties: {name: {get_param: key}}}
`;

const group = (properties, rest = '') =>
  `resources:\n  g: {type: OS::Heat::ResourceGroup, properties: {${properties}}}\n${rest}`;
const SERVER = 'resource_def: {type: OS::Nova::Server, properties: {name: web-%index%}}';
const membersOf = (text, name = 'g') => stackOf(text).resource(name).members;

describe('members', () => {
  test.each([
    ['', ['0']],
    ['count: "3"', ['0', '1', '2']],
    ['count: 0', []],
    ['count: 3, removal_policies: [{resource_list: ["1"]}]', ['0', '2', '3']],
    [
      'count: 3, removal_policies: [{resource_list: [2, 0]}, {resource_list: ["0", "01", id]}]',
      ['1', '3', '4'],
    ],
    ['count: 1000000000000', ['0', '1', '2', '3']],
  ])('of a ResourceGroup with {%s}', (properties, names) => {
    expect(membersOf(group(`${SERVER}, ${properties}`)).names(4)).toEqual(names);
  });

  test('get their index in values, and not in keys', () => {
    const members = membersOf(
      group('count: 2, index_var: _N_, resource_def: {type: X, properties: {_N_: [a_N__N_, "%index%"]}}'),
    );
    expect(members.named('1').written).toEqual({ _N_: ['a11', '%index%'] });
    expect(members.typical().written._N_).toEqual([expect.any(Unknown), '%index%']);
  });

  test('past the count are not created, and removed ones are not there', () => {
    const members = membersOf(group(`${SERVER}, count: 2, removal_policies: [{resource_list: [1]}]`));
    expect(['0', '1', '2', '3', 'x'].map((name) => members.named(name)?.isCreated)).toEqual([
      true,
      undefined,
      true,
      false,
      undefined,
    ]);
  });

  test.each([
    ['min_size: 2', 2],
    ['min_size: 2, desired_capacity: 3', 3],
    ['min_size: 1, desired_capacity: 0', 1],
    ['min_size: {get_attr: [g, current_size]}', undefined],
  ])('of a scaling group with {%s}', (sizes, count) => {
    const members = membersOf(`resources:
  g: {type: OS::Heat::AutoScalingGroup, properties: {${sizes}, resource: {type: X, properties: {a: "%index%"}}}}`);
    expect([members.count, members.naming, members.at(0).written]).toEqual([
      count,
      'random',
      { a: '%index%' },
    ]);
  });

  test('of a chain have a type each', () => {
    const members = membersOf(
      'resources: {g: {type: OS::Heat::ResourceChain, properties: {resources: [A, B], resource_properties: {a: 1}}}}',
    );
    expect(members.first(9).map(({ name, type, written }) => [name, type, written])).toEqual([
      ['0', 'A', { a: 1 }],
      ['1', 'B', { a: 1 }],
    ]);
  });

  test('of a deployment group are named after its servers, or the members of their group', () => {
    const text = group(
      `${SERVER}, count: 2, removal_policies: [{resource_list: [0]}]`,
      `  listed: {type: OS::Heat::StructuredDeployments, properties: {servers: {db: id1}, config: c}}
  each: {type: OS::Heat::SoftwareDeploymentGroup, properties: {servers: {get_attr: [g, refs_map]}}}
  loop: {type: OS::Heat::SoftwareDeploymentGroup, properties: {servers: {get_attr: [loop, attributes, x]}}}`,
    );
    expect(membersOf(text, 'listed').first(9)).toMatchObject([
      { name: 'db', type: 'OS::Heat::StructuredDeployment', written: { server: 'id1', config: 'c' } },
    ]);
    expect(membersOf(text, 'each').names(9)).toEqual(['1', '2']);
    expect(membersOf(text, 'loop').count).toBeUndefined();
  });
});

describe('nested stacks', () => {
  const files = { 'lib/node.yaml': NODE, 'env.yaml': 'resource_registry: {My::Box: OS::Nova::Server}' };
  const farm = (properties) =>
    stackOf(
      `parameters: {token: {type: string, default: s3cret, hidden: true}}
${group(`count: 3, resource_def: {type: lib/node.yaml, properties: {${properties}}}`)}`,
      { files, environments: ['env.yaml'] },
    );

  test('get their parent’s values, registry and depth', () => {
    const root = farm('number: "%index%", zones: ["a,b", c], key: null');
    const { evaluator, nesting } = root.find(['g', '2']).nested.stack;
    expect(['number', 'zones', 'key'].map((name) => evaluator.parameter(name))).toEqual([
      2,
      ['a', 'b', 'c'],
      'none',
    ]);
    expect([nesting.path, nesting.depth]).toEqual(['lib/node.yaml', 2]);
    expect(root.find(['g', '2', 'box'])).toMatchObject({
      path: ['g', '2', 'box'],
      builtinType: 'OS::Nova::Server',
    });
  });

  test('know that a value which they are passed is a secret', () => {
    const { evaluator, secrets } = farm('key: {get_param: token}').find(['g', '0']).nested.stack;
    expect(evaluator.parameter('key')).toBe('s3cret');
    expect(['key', 'number'].map((name) => secrets.hasParameter(name))).toEqual([true, false]);
  });

  test('say why they cannot be entered', () => {
    const again = 'resources: {a: {type: again.yaml}, b: {type: absent.yaml}, c: {type: broken.yaml}}';
    const root = stackOf(again, { files: { 'again.yaml': HEADER + again, 'broken.yaml': 'resources: [' } });
    const statusAt = (resourcePath) => root.find([...resourcePath])?.nested.status;
    expect(['b', 'c', 'aaaaa', 'aaaaaa', 'aaaaaaa', 'ax', ''].map(statusAt)).toEqual([
      'missing',
      'unreadable',
      'stack',
      'too-deep',
      undefined,
      undefined,
      undefined,
    ]);
  });
});

import { describe, expect, test } from 'vitest';
import { propagateRename } from './rename';

const HEAD = 'heat_template_version: 2018-08-31\n';
const NODE = `${HEAD}parameters: {size: {type: number}}\noutputs: {address: {value: x}}\n`;
const REGISTRY = 'resource_registry:\n  My::Node: lib/node.yaml\n';

function followed(files, section, from, to, file = 'lib/node.yaml') {
  const all = { 'lib/node.yaml': NODE, 'env.yaml': REGISTRY, 'stack.yaml': HEAD, ...files };
  const project = { files: new Map(Object.entries(all)), root: 'stack.yaml', environments: ['env.yaml'] };
  const done = propagateRename(project, { file, section, from, to });
  return done.ok
    ? { ...Object.fromEntries(done.texts), ...(done.notes.length > 0 && { notes: done.notes }) }
    : done.reason;
}

/** Texts with «» around each word that has to follow, and only those. */
function expectFollows(marked, section, from, to) {
  const spelt = (name) =>
    Object.fromEntries(Object.entries(marked).map(([path, text]) => [path, text.replaceAll('«»', name)]));
  expect(followed(spelt(from), section, from, to)).toEqual(spelt(to));
}

describe('a parameter', () => {
  const renamed = (files, file?) => followed(files, 'parameters', 'gb', 'size', file);

  test('follows in every caller: direct, mapped, in groups and chains, and in files that the root does not use', () => {
    const stack = `${HEAD}resources:
  direct:
    type: lib/node.yaml
    properties:
      «»: 5  # for now
  mapped: {type: My::Node, properties: {«»: 1}}
  other: {type: OS::Heat::None, properties: {gb: 1}}
  either:
    type: My::Node
    properties: {if: [true, {«»: 1}, {map_merge: [{«»: 2}, {}]}]}
  none:
    type: OS::Heat::ResourceGroup
    properties:
      count: 0
      resource_def:
        type: OS::Heat::AutoScalingGroup
        properties: {min_size: 1, max_size: 2, resource: {type: My::Node, properties: {«»: 1}}}
  chain:
    type: OS::Heat::ResourceChain
    properties: {resources: [My::Node, lib/node.yaml], resource_properties: {«»: 1}}
`;
    const spare = `${HEAD}resources: {a: {type: node.yaml, properties: {«»: 1}}}\n`;
    expectFollows({ 'stack.yaml': stack, 'lib/spare.yaml': spare }, 'parameters', 'gb', 'size');
  });

  test('follows in environments, but not where it is the root’s', () => {
    const env = `${REGISTRY}parameters: {gb: 1}
parameter_defaults:
  «»: 2  # agreed
parameter_merge_strategies: {«»: merge}
encrypted_param_names: [«»]
`;
    expectFollows(
      { 'env.yaml': env, 'prod.yaml': 'parameter_defaults: {«»: 9}\n' },
      'parameters',
      'gb',
      'size',
    );
    expect(renamed({ 'env.yaml': 'parameters: {gb: 1}\n' }, 'stack.yaml')).toEqual({
      'env.yaml': 'parameters: {size: 1}\n',
    });
  });

  test('follows in the `parameters` of each environment of its root, applied or not', () => {
    const files = {
      'stack.yaml': `${HEAD}parameters: {gb: {type: number}}\nresources: {a: {type: child.yaml}}\n`,
      'child.yaml': `${HEAD}parameters: {gb: {type: number}}\n`,
      'env/dev.yaml': 'parameters: {gb: 1}\n',
      'lab/stack.yaml': `${HEAD}parameters: {gb: {type: number}}\n`,
      'lab/dev.yaml': 'parameters: {gb: 2}\n',
    };
    // By its folder, env/dev.yaml may be for either root.
    const notes = ['In env/dev.yaml: It sets gb too, and is left as it is.'];
    expect(renamed(files, 'stack.yaml')).toEqual({ notes });
    expect(renamed({ ...files, 'lab/stack.yaml': HEAD, 'lab/dev.yaml': '' }, 'stack.yaml')).toEqual({
      'env/dev.yaml': 'parameters: {size: 1}\n',
    });
    expect(renamed(files, 'lab/stack.yaml')).toEqual({ 'lab/dev.yaml': 'parameters: {size: 2}\n', notes });
  });

  test('leaves a default for another template that has the old name', () => {
    expect(
      renamed({
        'stack.yaml': `${HEAD}parameters: {gb: {type: number}}\n`,
        'env.yaml': 'parameter_defaults:\n  gb: 0x10\n  zone: a\n',
        'prod.yaml': 'parameter_defaults: {gb: 9}\n',
      }),
    ).toEqual({
      'env.yaml': 'parameter_defaults:\n  gb: 0x10\n  size: 0x10\n  zone: a\n',
      notes: [
        'In env.yaml: It keeps gb beside size, for stack.yaml.',
        'In prod.yaml: It sets gb too, and is left as it is.',
      ],
    });
  });

  test.each([
    [{ 'env.yaml': 'parameter_defaults: {size: 2}\n' }, /sets size already/],
    [
      {
        'env.yaml': 'parameter_defaults: {gb: 2}\n',
        'stack.yaml': `${HEAD}parameters: {size: {type: number}}\n`,
      },
      /would also reach stack.yaml/,
    ],
    [
      { 'stack.yaml': `${HEAD}resources: {a: {type: My::Node, properties: {gb: 1, size: 2}}}\n` },
      /passes size already/,
    ],
    [
      {
        'stack.yaml': `${HEAD}resources:
  c: {type: OS::Heat::ResourceChain, properties: {resources: [My::Node, b.yaml], resource_properties: {gb: 1}}}\n`,
      },
      /to other types/,
    ],
  ])('is refused where the stack would change: %#', (files, reason) => {
    expect(renamed(files)).toMatch(reason);
  });

  test('names another template that an environment puts in its place', () => {
    const files = {
      'big.yaml': NODE.replace('size', 'gb'),
      'b.yaml': 'resource_registry: {My::Node: big.yaml}\n',
    };
    expect(renamed(files).notes).toEqual(['big.yaml can stand for My::Node too, and still calls it gb.']);
  });

  test('says where it cannot follow', () => {
    expect(
      renamed({
        'stack.yaml': `${HEAD}resources: {a: {type: lib/node.yaml, properties: {get_param: all}}}\n`,
        'half.yaml': `${HEAD}resources: {a: {type: lib/node.yaml, properties: {gb: \n`,
      }).notes,
    ).toEqual([
      'In stack.yaml: a is computed by get_param, so see whether it passes gb.',
      'half.yaml cannot be read, so see whether it uses gb.',
    ]);
  });
});

test('an output follows along every path of get_attr that ends at it', () => {
  const stack = `${HEAD}resources:
  one: {type: My::Node}
  many: {type: OS::Heat::ResourceGroup, properties: {resource_def: {type: My::Node}}}
  auto: {type: OS::Heat::AutoScalingGroup, properties: {min_size: 1, max_size: 2, resource: {type: My::Node}}}
  tier: {type: tier.yaml}
outputs:
  all:
    value:
      - {get_attr: [one, «», ip]}
      - {get_attr: [many, «»]}
      - {get_attr: [many, attributes, «»]}
      - {get_attr: [many, resource.3.«»]}
      - {get_attr: [many, resource.0, «»]}
      - {get_attr: [auto, outputs_list, «»]}
      - {get_attr: [auto, resource.0.«»]}
      - {get_attr: [tier, resource.node.«»]}
      - {get_attr: [tier, ip]}
      - {get_attr: [many, refs, ip]}
`;
  const tier = `${HEAD}resources: {node: {type: lib/node.yaml}}\noutputs: {ip: {value: {get_attr: [node, «»]}}}\n`;
  expectFollows({ 'stack.yaml': stack, 'tier.yaml': tier }, 'outputs', 'ip', 'address');
});

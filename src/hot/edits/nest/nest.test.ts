import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { nested } from '../../../testing/nesting';
import { read } from '../../model';
import { suggestNesting, withAccessories } from '..';

const STACK = readFileSync('src/testing/web-stack.yaml', 'utf8');
const HEAD = 'heat_template_version: 2018-08-31\n';
const WEB = ['web', 'web_port', 'web_ip', 'disk', 'mount'];

function data(text, request, launch?) {
  const done = nested(text, request, launch);
  if (!done.ok) throw new Error(done.reason);
  return { ...done, parent: read(done.text).template.data, inner: read(done.child.text).template.data };
}

test('moves resources in their author’s words, and touches nothing else', () => {
  const { text, child } = nested(
    `heat_template_version: rocky

parameters:
    size:
        type: number  # in GB
        default: 0x10

resources:
    key: { type: OS::Nova::KeyPair, properties: { name: k } }

    # Holds the uploads.
    disk:
        type: OS::Cinder::Volume
        depends_on: key
        properties:
            size: { get_param: size }  # grows
            name:
                get_resource: key

    last:
        type: OS::Heat::Value
        properties:
            value: { get_resource: disk }  # for the backup job
`,
    { names: ['disk'] },
  );
  expect(text).toBe(`heat_template_version: rocky

parameters:
    size:
        type: number  # in GB
        default: 0x10

resources:
    key: { type: OS::Nova::KeyPair, properties: { name: k } }

    part:
        type: part.yaml
        depends_on: key
        properties:
            size: { get_param: size }
            key: { get_resource: key }

    last:
        type: OS::Heat::Value
        properties:
            value: { get_attr: [part, disk_id] }  # for the backup job
`);
  expect(child.text).toBe(`heat_template_version: rocky

description: Creates disk

parameters:
    size:
        type: number  # in GB
        default: 0x10

    key:
        type: string
        description: The ID of key

resources:
    # Holds the uploads.
    disk:
        type: OS::Cinder::Volume
        properties:
            size: { get_param: size }  # grows
            name:
                get_param: key

outputs:
    disk_id:
        description: The ID of disk
        value: { get_resource: disk }
`);
});

describe('extracting a server', () => {
  const { parent, inner, notes } = data(STACK, { names: WEB, file: 'lib/web.yaml' });

  test('passes a list with commas as json, and carries the other declarations over', () => {
    expect(inner.parameters.labels).toEqual({ type: 'json', default: ['role=web,front', 'cheap'] });
    expect(inner.parameters.flavor).toEqual(parent.parameters.flavor);
  });

  test('passes the stack’s name, hides secrets, and wraps what has no plain type', () => {
    expect(parent.resources.part.properties).toMatchObject({
      parent_stack_name: { get_param: 'OS::stack_name' },
      subnet_dns_nameservers: { value: { get_attr: ['subnet', 'dns_nameservers'] } },
    });
    expect(inner.parameters.secret_value).toMatchObject({ type: 'string', hidden: true });
    expect(inner.resources.web.properties.user_data.str_replace).toEqual({
      template: { get_file: '../scripts/boot.sh' },
      params: {
        $KEY: { get_param: 'secret_value' },
        $DNS: { get_param: ['subnet_dns_nameservers', 'value'] },
      },
    });
  });

  test('keeps every wait, also those that Heat added by itself', () => {
    expect(inner.resources.web.depends_on).toEqual(['web_port']);
    expect(parent.resources.part.depends_on).toEqual(['secret', 'uplink']);
    expect(parent.resources.done.depends_on).toEqual(['part', 'net']);
    expect(notes).toEqual(['part gets a depends_on for uplink, since Heat adds no waits across stacks.']);
  });

  test('takes its conditions along, and leaves a computed step with the caller', () => {
    expect([parent.conditions, inner.conditions]).toEqual([
      undefined,
      { has_disk: { get_param: 'with_disk' } },
    ]);
    expect(parent.outputs.private.value.get_attr).toEqual([
      'part',
      'web_networks',
      { get_attr: ['net', 'name'] },
      0,
    ]);
  });
});

test('a condition that all have becomes the nested stack’s', () => {
  const { parent, inner } = data(STACK, { names: ['disk', 'mount'] });
  expect(parent.resources.part.condition).toBe('has_disk');
  expect([inner.conditions, inner.resources.disk.condition]).toEqual([undefined, undefined]);
});

test('what may not exist is guarded on its way in and out', () => {
  const text = `${HEAD}conditions: {on_: false}
resources:
  a: {type: OS::Heat::None, condition: on_}
  b: {type: OS::Heat::Value, condition: on_, properties: {value: {get_resource: a}}}
  c: {type: OS::Heat::None}
outputs: {b: {condition: on_, value: {get_attr: [b, value]}}}
`;
  const { parent, inner } = data(text, { names: ['b', 'c'] });
  expect(parent.resources.part.properties.a).toEqual({ if: ['on_', { get_resource: 'a' }, ''] });
  expect(inner.outputs.b_value.condition).toBe('on_');
});

describe('a group', () => {
  const { template } = read(STACK);

  test('takes the server’s own port, address and disk, under free names', () => {
    expect(withAccessories(template, ['web']).toSorted()).toEqual(WEB.toSorted());
    expect(suggestNesting(template, ['web'], true, (file) => file === 'web.yaml')).toMatchObject({
      name: 'web_group',
      file: 'web_2.yaml',
    });
  });

  test('numbers its servers, gives their IDs as refs, and is read through its first member', () => {
    const { parent, inner, notes } = data(STACK, { names: WEB, name: 'web', count: 3 });
    expect(parent.resources.web.properties).toMatchObject({
      count: 3,
      resource_def: { type: 'part.yaml', properties: { web_name: 'web-%index%' } },
    });
    expect(inner.outputs['OS::stack_id']).toEqual({ value: { get_resource: 'web' } });
    expect(parent.outputs.address.value.get_attr).toEqual(['web', 'resource.0.web_ip_floating_ip_address']);
    expect(notes.at(-1)).toBe('address, private will read the group’s first member.');
  });

  test('takes the server’s pool member along, and can scale', () => {
    const text = `${HEAD}resources:
  nic: {type: OS::Neutron::Port, properties: {network: lan}}
  s: {type: OS::Nova::Server, properties: {networks: [{port: {get_resource: nic}}]}}
  member: {type: OS::Octavia::PoolMember, properties: {pool: p, address: {get_attr: [nic, fixed_ips, 0, ip_address]}}}
`;
    const names = withAccessories(read(text).template, ['s']);
    expect(names).toEqual(['s', 'nic', 'member']);
    expect(data(text, { names, count: 2, scales: true }).parent.resources.part).toEqual({
      type: 'OS::Heat::AutoScalingGroup',
      properties: { min_size: 2, max_size: 4, resource: { type: 'part.yaml' } },
    });
  });

  test('cannot scale if something reads one of its servers', () => {
    expect(nested(STACK, { names: WEB, count: 2, scales: true }).reason).toMatch(/no lasting member to read/);
  });

  test('keeps its index out of values that only look like one', () => {
    const text = `${HEAD}parameters: {pattern: {type: string, default: n%index%}}
resources: {s: {type: OS::Nova::Server, properties: {name: {get_param: pattern}}}}\n`;
    expect(data(text, { names: ['s'], count: 2 }).parent.resources.part.properties).toMatchObject({
      index_var: '%member%',
      resource_def: { properties: { index: '%member%' } },
    });
  });
});

describe('it is refused', () => {
  const stack = (resources) => `${HEAD}resources: {${resources}}\n`;
  const value = (data) => stack(`a: {type: OS::Heat::Value, properties: {value: ${data}}}`);
  const a = { names: ['a'] };

  test.each([
    [STACK, { names: ['net', 'uplink'] }, /cycle: uplink → subnet → net .* Move subnet too/],
    [STACK, { names: ['net', 'web_port'] }, /Heat makes web_port wait for subnet by itself/],
    [STACK, { names: ['web'], name: 'flavor' }, /taken by the parameter/],
    [STACK, { names: ['web'], file: 'web.yml' }, /ends in .yaml or .template/],
    [STACK, { names: ['web'], file: './stack.yaml' }, /a file named stack.yaml already/],
    [STACK, { names: [] }, /Select the resources/],
    [STACK, { names: ['web'], count: 0 }, /whole number/],
    [STACK, { names: ['web'], count: 2 }, /the same web.networks\[0\].port/],
    [
      stack('a: {type: OS::Neutron::Port, properties: {mac_address: x}}'),
      { ...a, count: 2 },
      /same a.mac_address/,
    ],
    [value('{resource_facade: metadata}'), a, /resource_facade/],
    [value('{get_resource: gone}'), a, /gone, which is not there/],
    [value('{get_param: [{get_param: OS::stack_name}]}'), a, /computes the name/],
    [value('"@param:size"'), a, /heatit/],
    [
      stack(
        'a: {type: OS::Heat::WaitConditionHandle}, w: {type: OS::Heat::WaitCondition, properties: {handle: {get_resource: a}}}',
      ),
      a,
      /w only finds a in its own stack/,
    ],
  ])('%#: $2', (text, request, reason) => {
    expect(nested(text, request).reason).toMatch(reason);
  });

  test('where the registry maps a resource by its name', () => {
    const readFile = (path) =>
      path === 'env.yaml'
        ? 'resource_registry: {resources: {a: {OS::Heat::Value: OS::Heat::None}}}'
        : undefined;
    expect(nested(value(1), a, { environments: ['env.yaml'], readFile }).reason).toMatch(
      /maps a to OS::Heat::None/,
    );
  });
});

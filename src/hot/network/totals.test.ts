import { expect, test } from 'vitest';
import { filesIn } from '../../testing/project';
import { HEADER, stackOf } from '../../testing/stacks';
import { totalsOf } from '.';

const NODE = `${HEADER}parameters:
  index: {type: number, default: 0}
  flavors: {type: json, default: [small, small, small]}
  public: {type: boolean, default: false}
conditions: {public: {get_param: public}}
resources:
  port: {type: OS::Neutron::Port, properties: {network: lan}}
  ip: {type: OS::Neutron::FloatingIP, condition: public, properties: {floating_network: ext}}
  disk: {type: OS::Cinder::Volume, properties: {size: '10'}}
  box:
    type: OS::Nova::Server
    properties:
      flavor: {get_param: [flavors, {get_param: index}]}
      networks: [{port: {get_resource: port}}, {network: storage}]
      block_device_mapping_v2: [{image: debian, volume_size: 5}, {volume_id: {get_resource: disk}}]
`;
const files = {
  'node.yaml': NODE,
  'env.yaml': 'resource_registry: {My::Node: node.yaml}\nparameter_defaults: {public: true}',
};
const group = (count, member) =>
  `{type: OS::Heat::ResourceGroup, properties: {count: ${count}, resource_def: ${member}}}`;
const total = (text, options) => totalsOf(stackOf(text, { files, ...options }));
const reasons = (notes) => notes.map(({ text }) => text);

test('adds up a tree with its environments and the values on trial', () => {
  const text = `parameters: {size: {type: number, default: 1}}
resources:
  farm: ${group('{get_param: size}', '{type: My::Node}')}
  old: {type: OS::Nova::Server, external_id: abc}
  off: {type: node.yaml, condition: false}`;
  expect(total(text, { environments: ['env.yaml'], parameters: { size: '3' } })).toEqual({
    file: '',
    servers: [{ flavor: 'small', count: 3 }],
    ports: 6,
    implicitPorts: 3,
    floatingIps: 3,
    networks: 0,
    subnets: 0,
    routers: 0,
    securityGroups: 0,
    securityRules: 0,
    loadBalancers: 0,
    volumes: 6,
    gigabytes: 45,
    gaps: [],
    growth: [],
  });
});

test('counts shop as a real cloud built it', () => {
  const project = Object.fromEntries(filesIn('examples/shop'));
  const text = project['stack.yaml'].replace(/^heat_template_version.*\n/m, '');
  expect(total(text, { files: project, environments: ['env/prod.yaml'] })).toMatchObject({
    servers: [
      { flavor: 'm1.medium', count: 3 },
      { flavor: 'm1.small', count: 2 },
      { flavor: 'm1.large', count: 1 },
    ],
    ...{ ports: 7, floatingIps: 2, networks: 2, subnets: 2, routers: 1, loadBalancers: 1 },
    ...{ securityGroups: 4, securityRules: 13, volumes: 1, gigabytes: 200, gaps: [] },
  });
});

test('tells members apart where their index decides', () => {
  const member = '{type: node.yaml, properties: {index: "%index%", flavors: [big, small, small]}}';
  expect(total(`resources: {farm: ${group(3, member)}}`).servers).toEqual([
    { flavor: 'small', count: 2 },
    { flavor: 'big', count: 1 },
  ]);
});

test('multiplies huge groups', () => {
  const member = '{type: node.yaml, properties: {index: "%index%"}}';
  const totals = total(`resources: {farm: ${group(1_000_000, group(1_000_000, member))}}`);
  expect(totals).toMatchObject({ servers: [{ flavor: undefined, count: 1e12 }], ports: 2e12 });
});

test('counts a chain’s links, and a scaling group at its first size', () => {
  const totals = total(`resources:
  steps: {type: OS::Heat::ResourceChain, properties: {resources: [node.yaml, OS::Heat::None, node.yaml]}}
  pool: {type: OS::Heat::AutoScalingGroup, properties: {min_size: 2, max_size: 5, resource: {type: node.yaml}}}`);
  expect(totals.servers).toEqual([{ flavor: 'small', count: 4 }]);
  expect(reasons(totals.growth)).toEqual(['pool starts with 2 and may grow to 5.']);
});

test('says what it cannot count, once, and only where that matters', () => {
  const totals = total(`parameters: {size: {type: number}, secret: {type: string, hidden: true, default: x}}
resources:
  open: ${group('{get_param: size}', '{type: node.yaml}')}
  idle: ${group('{get_param: size}', '{type: OS::Heat::None}')}
  lost: ${group(9, '{type: absent.yaml}')}
  none: ${group(0, '{type: absent.yaml}')}
  odd: {type: My::Node}
  maybe: {type: OS::Neutron::Port, condition: {equals: [{get_param: size}, 1]}}
  disk: {type: OS::Cinder::Volume, properties: {size: {get_param: size}}}
  box: {type: OS::Nova::Server, properties: {flavor: {get_param: secret}, networks: [{network: lan}]}}`);
  expect(totals).toMatchObject({ servers: [{ flavor: undefined, count: 1 }], ports: 1, volumes: 1 });
  expect(reasons(totals.gaps)).toEqual([
    'open has a count that is not known yet: give `size` a value.',
    'lost/0 uses absent.yaml, which is missing.',
    'odd is of type My::Node, which no environment maps.',
    'maybe has a condition that is not known yet: give `size` a value.',
    'disk has a size that is not known yet: give `size` a value.',
  ]);
});

test('ends in a template that includes itself many times over', () => {
  const callers = Array.from({ length: 30 }, (_, index) => `r${index}: {type: again.yaml}`);
  const text = `resources: {port: {type: OS::Neutron::Port}, ${callers.join(', ')}}`;
  const { ports, gaps } = total(text, { files: { 'again.yaml': HEADER + text } });
  expect(ports).toBeGreaterThan(1000);
  expect(gaps[0].text).toContain('limit of 5 levels');
  expect(gaps.at(-1).text).toContain('limit on how much is looked at');
});

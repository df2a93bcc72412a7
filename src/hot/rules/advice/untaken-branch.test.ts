import { expect, test } from 'vitest';
import { finds } from '../../../testing/rules';

const stack = (rest) => `
  parameters:
    range: {type: string, default: ''}
    size: {type: number, default: 0}
    tag: {type: string, default: ''}
    tags: {type: comma_delimited_list}
    secret: {type: string, default: hunter2, hidden: true}
  conditions:
    ranged: {not: {equals: [{get_param: range}, '']}}
    plain: {not: ranged}
  ${rest}`;
const resource = (type, properties, more = '') =>
  stack(`resources: {a: {type: OS::${type}, ${more}properties: {${properties}}}}`);

test.each([
  ['Neutron::Net', 'tags: {‸list_concat: [[a], {if: [ranged, b, []]}]}', 'When ranged is true: list_concat'],
  [
    'Neutron::Net',
    'tags: {‸list_concat: [{get_param: tags}, {if: [ranged, {get_param: tag}, []]}]}',
    'is text',
  ],
  ['Neutron::Net', 'tags: {if: [plain, [], ‸b]}', 'When plain is false: tags must be a list'],
  ['Neutron::Net', "name: {if: [ranged, {‸list_join: ['', [1]]}, a]}", 'list_join'],
  ['Neutron::Subnet', 'network: a, cidr: {if: [ranged, ‸10.0.0.0/33, 10.0.0.0/8]}', 'an address range'],
  [
    'Neutron::Subnet',
    'network: a, cidr: {if: [ranged, ‸{get_param: secret}, 10.0.0.0/8]}',
    'an address range',
  ],
  ['Neutron::Port', 'network: a, fixed_ips: {if: [ranged, [{‸adress: a}], []]}', 'no fixed_ips[0].adress'],
  ['Nova::Server', 'image: a, flavor: a, networks: {if: [plain, [{network: a}], ‸[]]}', 'names no network'],
  ['Cinder::Volume', 'size: 1, metadata: {copies: {if: [ranged, ‸2, one]}}', 'Cinder takes only text'],
  ['Neutron::Port', "network: a, qos_policy: {if: [plain, gold, ‸'']}", 'Name the QoS policy'],
  ['Heat::CloudConfig', 'cloud_config: {packages: {if: [ranged, ‸nginx, []]}}', 'cloud-init wants'],
  ['Neutron::Router', 'distributed: true, ha: {if: [ranged, ‸true, false]}', 'exclude each other'],
  [
    'Heat::ResourceGroup',
    'resource_def: {type: OS::Neutron::Net, properties: {tags: {if: [ranged, ‸b, []]}}}',
    'must be a list',
  ],
])('%s with %s', (type, properties, words) => {
  const [{ message }] = finds('untaken-branch', resource(type, properties));
  expect(message).toContain(words);
  expect(message).not.toContain('hunter2');
});

test.each([
  ['Neutron::Subnet', 'network: a, cidr: {if: [ranged, {get_param: range}, 10.0.0.0/8]}'],
  ['Cinder::Volume', 'size: {if: [ranged, {get_param: size}, 1]}'],
  ['Cinder::Volume', 'size: {if: [ranged, 2, 1]}, metadata: {copies: 2}'],
  ['Neutron::Port', 'network: {if: [ranged, {get_param: range}, a]}'],
  ['Neutron::Net', "name: {if: [ranged, {str_split: ['/', {get_param: range}, 1]}, a]}"],
  ['Neutron::Router', 'distributed: {if: [plain, true, false]}, ha: {if: [ranged, true, false]}'],
  ['Neutron::Net', "tags: b, name: {if: [ranged, a, {list_join: ['', [1]]}]}"],
  ['Neutron::Net', 'tags: {if: [false, b, []]}'],
  [
    'Heat::ResourceGroup',
    "resource_def: {type: OS::Cinder::Volume, properties: {size: {if: [ranged, '1%index%', 1]}}}",
  ],
])('leaves %s with %s', (type, properties) => {
  finds('untaken-branch', resource(type, properties));
});

test('looks into a resource and an output that are turned off', () => {
  finds('untaken-branch', resource('Neutron::Router', 'distributed: true, ‸ha: true', 'condition: ranged, '));
  finds('untaken-branch', stack("outputs: {a: {condition: ranged, value: {‸str_split: [',', a, 1]}}}"));
});

test('an ID of the wrong kind in the other branch', () => {
  const resources = `resources: {lan: {type: OS::Neutron::Net}, lb: {type: OS::Octavia::LoadBalancer, properties: {vip_subnet: {if: [ranged, ‸{get_resource: lan}, a]}}}}`;
  expect(finds('untaken-branch', stack(resources))[0].message).toContain('the ID of the network lan');
});

test('a reference that stays when its resource is turned off, unless its own conditions rule that out', () => {
  finds(
    'untaken-branch',
    `
    parameters: {stage: {type: string, default: live}, extra: {type: boolean, default: true}}
    conditions:
      live: {equals: [{get_param: stage}, live]}
      shared: {not: {equals: [{get_param: stage}, local]}}
      local: {not: shared}
      extra: {get_param: extra}
    resources:
      a: {type: OS::Heat::None, condition: shared}
      b: {type: OS::Heat::None, condition: shared}
      c: {type: OS::Heat::None, condition: shared}
      implied: {type: OS::Heat::None, condition: live, properties: {a: {get_resource: a}}}
      guarded: {type: OS::Heat::None, depends_on: a, properties: {a: {if: [local, x, {get_resource: a}]}}}
      bare: {type: OS::Heat::None, properties: {b: {get_resource: ‸b}}}
    outputs:
      other: {condition: extra, value: {get_attr: [‸c, name]}}`,
  );
});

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

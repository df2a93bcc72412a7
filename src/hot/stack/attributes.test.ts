import { describe, expect, test } from 'vitest';
import { filesIn } from '../../testing/project';
import { HEADER, stackOf } from '../../testing/stacks';
import { argumentsOf, attributeReadBy, isKnown, resourceWithId, termOf, Unknown } from '../evaluate';
import { read } from '../model';
import { Stack } from '.';
import { outputOf } from './attributes';

/** Writes IDs and attributes as text, so that a value can be compared as a whole. */
function shown(value) {
  if (isKnown(value)) return value;
  if (Array.isArray(value)) return value.map(shown);
  if (!(value instanceof Unknown))
    return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, shown(part)]));
  const attribute = attributeReadBy(value);
  if (attribute) return `<${attribute.resource.join('/')}.${attribute.path.join('.')}>`;
  return `<${resourceWithId(value)?.join('/') ?? termOf(value)?.name}>`;
}

const NODE = `${HEADER}parameters:
  name: {type: string, default: plain}
  ids: {type: comma_delimited_list, default: []}
  token: {type: string, default: s3cret, hidden: true}
resources:
  box: {type: OS::Nova::Server, properties: {name: {get_param: name}}}
outputs:
  OS::stack_id: {value: {get_resource: box}}
  name: {value: {get_attr: [box, name]}}
  address: {value: {get_attr: [box, first_address]}}
  ids: {value: {get_param: ids}}
  login: {value: {user: admin, password: {get_param: token}}}
  never: {condition: false, value: 1}
`;

const RESOURCES = `parameters: {extra: {type: json}}
resources:
  net: {type: OS::Neutron::Net}
  subnet: {type: OS::Neutron::Subnet, properties: {network: {get_resource: net}, cidr: 10.0.0.0/24}}
  key: {type: OS::Nova::KeyPair, properties: {name: mine}}
  old: {type: OS::Neutron::Net, external_id: abc}
  nothing: {type: OS::Heat::None}
  size: {type: OS::Heat::Value, properties: {type: number, value: "5"}}
  one: {type: node.yaml, properties: {name: solo, ids: [{get_resource: net}, "a,b"]}}
  joined: {type: node.yaml, properties: {ids: {list_join: [",", [{get_resource: net}, x]]}}}
  many:
    type: OS::Heat::ResourceGroup
    properties: {count: 2, resource_def: {type: node.yaml, properties: {name: n%index%}}}
  open:
    type: OS::Heat::ResourceGroup
    properties: {count: {get_attr: [net, mtu]}, resource_def: {type: node.yaml}}
  scaled:
    type: OS::Heat::AutoScalingGroup
    properties: {min_size: 2, max_size: 3, resource: {type: node.yaml}}
  chain: {type: OS::Heat::ResourceChain, properties: {resources: [node.yaml], resource_properties: {name: link}}}
  far: {type: OS::Heat::Stack, properties: {template: {get_file: node.yaml}, parameters: {name: away}}}
`;

function outputFor(expression, resources = RESOURCES) {
  const stack = stackOf(`${resources}outputs: {o: {value: ${expression}}}`, { files: { 'node.yaml': NODE } });
  return { value: outputOf(stack, 'o'), isSecret: stack.secrets.isAt(['outputs', 'o', 'value']) };
}

test.each([
  ['{get_resource: net}', '<net>'],
  ['{get_resource: key}', 'mine'],
  ['{get_resource: old}', 'abc'],
  ['{get_resource: one}', '<one/box>'],
  ['{get_resource: far}', '<far>'],
  ['{get_attr: [subnet, cidr]}', '10.0.0.0/24'],
  ['{get_attr: [net, name]}', '<net.name>'],
  ['{get_attr: [nothing, anything]}', null],
  ['{get_attr: [size, value]}', 5],
  ['{get_attr: [one, name]}', 'solo'],
  ['{get_attr: [one, never]}', null],
  ['{get_attr: [one, address]}', '<one/box.first_address>'],
  ['{get_attr: [one, resource.box, networks, private, 0]}', '<one/box.networks.private.0>'],
  ['{get_attr: [one, ids]}', ['<net>', 'a', 'b']],
  ['{get_attr: [one, ids, "1"]}', null],
  ['{get_attr: [joined, ids]}', ['<net>', 'x']],
  ['{get_attr: [many, name]}', ['n0', 'n1']],
  ['{get_attr: [many, refs]}', ['<many/0/box>', '<many/1/box>']],
  ['{get_attr: [many, attributes, name]}', { 0: 'n0', 1: 'n1' }],
  ['{get_attr: [many, resource.1.name]}', 'n1'],
  ['{get_attr: [scaled, outputs_list, name]}', ['plain', 'plain']],
  ['{get_attr: [scaled, outputs, name]}', '<members>'],
  ['{get_attr: [chain, name]}', ['link']],
  ['{get_attr: [far, outputs, name]}', 'away'],
  ['{get_attr: [far, outputs, address]}', '<far/box.first_address>'],
])('%s gives %j', (expression, expected) => {
  expect(shown(outputFor(expression).value)).toEqual(expected);
});

test('a group of unknown size gives one term for each member', () => {
  const [, each] = argumentsOf('each', outputFor('{get_attr: [open, refs]}').value);
  expect(shown(each)).toBe('<open/*/box>');
});

test('a merge with an unknown map keeps the entries that it cannot override', () => {
  const { value } = outputFor('{map_merge: [{a: 1}, {get_param: extra}, {b: 2}]}');
  expect(shown(value.clues.entries)).toEqual({ a: '<select>', b: 2 });
});

test.each([
  ['{get_attr: [one, login]}', true],
  ['{get_attr: [one, login, password]}', true],
  ['{get_attr: [one, login, user]}', false],
  ['{get_attr: [many, login]}', true],
  ['{get_attr: [far, outputs]}', true],
  ['{get_attr: [many, name]}', false],
])('%s is a secret: %s', (expression, expected) => {
  expect(outputFor(expression).isSecret).toBe(expected);
});

describe('resources that read each other', () => {
  const link = (name, next) =>
    `  ${name}: {type: OS::Heat::Value, properties: {value: {get_attr: [${next}, value]}}}\n`;

  test('in a cycle are unknown', () => {
    const { value } = outputFor('{get_attr: [a, value]}', `resources:\n${link('a', 'b')}${link('b', 'a')}`);
    expect(value).toBeInstanceOf(Unknown);
  });

  test('in a long chain keep the value and its secrecy', () => {
    const links = Array.from({ length: 3000 }, (_, index) => link(`v${index}`, `v${index + 1}`));
    const resources = `parameters: {p: {type: string, default: end, hidden: true}}
resources:\n${links.join('')}  v3000: {type: OS::Heat::Value, properties: {value: {get_param: p}}}\n`;
    expect(outputFor('{get_attr: [v0, value]}', resources)).toEqual({ value: 'end', isSecret: true });
  });
});

test('in the shop, IDs and values cross every kind of nesting', () => {
  const files = filesIn('examples/shop');
  const launch = { path: 'stack.yaml', environments: ['env/prod.yaml'], readFile: (path) => files.get(path) };
  const shop = Stack.root(read(files.get('stack.yaml')).template, launch);
  const valuesAt = (path) => shown(shop.find(path.split('/')).values);
  expect(valuesAt('web/2/server')).toMatchObject({ name: 'web-2', networks: [{ network: '<nets/front>' }] });
  expect(valuesAt('db/from_clients')).toMatchObject({ remote_group: '<web_rules>' });
  expect(valuesAt('cache/server')).toMatchObject({ image: 'cirros', networks: [{ network: '<nets/data>' }] });
  expect(valuesAt('web_rules').rules[0].remote_ip_prefix).toBe('10.0.1.0/24');
  expect(outputOf(shop, 'web_names')).toEqual(['WEB-0', 'WEB-1', 'WEB-2']);
});

import { expect, test } from 'vitest';
import { a, stack, templateOf } from '../../testing/compose';
import { inContext, Stack } from '../stack';
import { connections } from '.';

const strings = (...names) => Object.fromEntries(names.map((name) => [name, '{type: string}']));
const constrained = (type, name) => `{type: ${type}, constraints: [{custom_constraint: ${name}}]}`;
const FILES = {
  'uses.yaml': stack(
    {
      nic: a('port', 'security_groups: [$firewall]'),
      node: a('server', 'key_name: $login'),
      mount: a('OS::Cinder::VolumeAttachment', 'instance_uuid: $host, volume_id: $data'),
      link: a('router-interface', 'router: $uplink'),
      member: a('OS::Octavia::PoolMember', 'pool: $backends'),
    },
    { parameters: strings('firewall', 'login', 'host', 'data', 'uplink', 'backends') },
  ),
  'outer.yaml': stack({ inner: a('uses.yaml', 'login: $outer_key') }, { parameters: strings('outer_key') }),
  'declares.yaml': stack(
    {},
    {
      parameters: {
        walls: constrained('comma_delimited_list', 'neutron.security_group'),
        pair: constrained('string', 'nova.keypair'),
        home: constrained('string', 'neutron.network'),
      },
    },
  ),
};

function offered(app, type) {
  const root = Stack.root(templateOf(stack({ app, it: a(type) })), { readFile: (path) => FILES[path] });
  const { plans, reason } = connections(inContext(root), { resource: 'it' }, { resource: 'app' });
  return reason ?? plans.map(({ label }) => label);
}

test.each([
  ['uses.yaml', 'security-group', 'Sets app.firewall to it'],
  ['uses.yaml', 'server', 'Sets app.host to it'],
  ['uses.yaml', 'volume', 'Sets app.data to it'],
  ['uses.yaml', 'router', 'Sets app.uplink to it'],
  ['uses.yaml', 'OS::Nova::KeyPair', 'Sets app.login to it'],
  ['uses.yaml', 'OS::Octavia::Pool', 'Sets app.backends to it'],
  ['outer.yaml', 'OS::Nova::KeyPair', 'Sets app.outer_key to it'],
  ['declares.yaml', 'security-group', 'Adds it to app.walls'],
  ['declares.yaml', 'OS::Nova::KeyPair', 'Sets app.pair to it'],
  ['declares.yaml', 'network', 'Sets app.home to it'],
])('%s takes a %s', (file, type, label) => {
  expect(offered(a(file), type)).toEqual([label]);
});

test('what fits no parameter can only wait', () => {
  expect(offered(a('uses.yaml'), 'OS::Heat::RandomString')[0]).toBe('Makes it wait for app');
});

test('the members of a group share a key pair, but no volume', () => {
  const group = a('group', 'resource_def: {type: uses.yaml}');
  expect(offered(group, 'OS::Nova::KeyPair')).toEqual(['Sets app.login to it']);
  expect(offered(group, 'volume')).toBe('app is a group, and its members cannot share one volume.');
});

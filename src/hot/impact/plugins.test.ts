/** Edits to cloud types, each decided by Heat's own update code as well as here. */
import { spawnSync } from 'node:child_process';
import { beforeAll, describe, expect, test } from 'vitest';
import { hasHeat } from '../../testing/oracle';
import { changesOf, impactBetween, withReplacements } from '../../testing/updates';

const STACK = `heat_template_version: 2021-04-16
parameters:
  size: {type: string, default: m1.small}
  range: {type: string, default: 10.0.0.0/24}
  stage: {type: string, default: test}
conditions:
  live: {equals: [{get_param: stage}, live]}
resources:
  net: {type: OS::Neutron::Net, properties: {name: lan}}
  subnet:
    type: OS::Neutron::Subnet
    properties: {network: {get_resource: net}, cidr: {get_param: range}, dns_nameservers: [9.9.9.9]}
  router:
    type: OS::Neutron::Router
    properties: {external_gateway_info: {network: public}}
  uplink:
    type: OS::Neutron::RouterInterface
    properties: {router: {get_resource: router}, subnet: {get_resource: subnet}}
  guard:
    type: OS::Neutron::SecurityGroup
    properties: {rules: [{protocol: tcp, port_range_min: 22, port_range_max: 22}]}
  rule:
    type: OS::Neutron::SecurityGroupRule
    properties: {security_group: {get_resource: guard}, protocol: icmp}
  port:
    type: OS::Neutron::Port
    properties:
      network: {get_resource: net}
      fixed_ips: [{subnet: {get_resource: subnet}}]
      security_groups: [{get_resource: guard}]
  address:
    type: OS::Neutron::FloatingIP
    properties: {floating_network: public, port_id: {get_resource: port}}
  key: {type: OS::Nova::KeyPair, properties: {name: deploy, public_key: AAAA}}
  secret: {type: OS::Heat::RandomString, properties: {length: 16}}
  zone: {type: OS::Heat::Value, properties: {value: east}}
  boot: {type: OS::Heat::SoftwareConfig, properties: {config: {get_file: boot.sh}}}
  web:
    type: OS::Nova::Server
    properties:
      image: debian-12
      flavor: {get_param: size}
      availability_zone: {get_attr: [zone, value]}
      networks: [{port: {get_resource: port}}]
      config_drive: true
      user_data_format: SOFTWARE_CONFIG
      user_data: {get_resource: boot}
  db:
    type: OS::Nova::Server
    properties:
      image: debian-11
      flavor: {if: [live, m1.xlarge, m1.tiny]}
      networks: [{network: storage}]
      user_data:
        str_replace:
          template: echo PASS > /etc/pass
          params: {PASS: {get_attr: [secret, value]}}
  disk: {type: OS::Cinder::Volume, properties: {size: 10}}
  mount:
    type: OS::Cinder::VolumeAttachment
    properties: {instance_uuid: {get_resource: db}, volume_id: {get_resource: disk}}
  setup: {type: OS::Heat::SoftwareConfig, properties: {group: script, config: apt update}}
  run:
    type: OS::Heat::SoftwareDeployment
    properties: {server: {get_resource: web}, config: {get_resource: setup}}
  backup: {type: OS::Cinder::Volume, condition: live, properties: {size: 50}}
  pause: {type: OS::Heat::Delay, properties: {min_wait: 1}}
  archive: {type: AWS::EC2::Volume, properties: {AvailabilityZone: east, Size: 5}}
  nothing: {type: OS::Heat::None, properties: {any: thing}}
`;
const FILES = { 'boot.sh': 'echo one\n' };

const onWeb = (line) => ['      config_drive: true\n', `      config_drive: true\n      ${line}\n`];
const onPort = (line) => ['      fixed_ips:', `      ${line}\n      fixed_ips:`];
const WEB_REPLACED = { web: 'replaced', run: 'replaced' };
const DB_REPLACED = { db: 'replaced', mount: 'updated' };
const PORT_REPLACED = { port: 'replaced', address: 'updated', web: 'updated' };
const SUBNET_REPLACED = { subnet: 'replaced', uplink: 'replaced', port: 'updated' };
const NET_REPLACED = { net: 'replaced', ...SUBNET_REPLACED, ...PORT_REPLACED };

/** A name, what changes, and the replacements in the text or the new side's options. */
const EDITS = [
  ['nothing', {}],
  ['a comment and quotes', {}, ['name: lan}}', "name: 'lan'}}  # ours"]],
  ['a renamed parameter', {}, ['  range:', '  cidr:'], ['get_param: range', 'get_param: cidr']],
  ['a parameter written out', {}, ['{get_param: size}', 'm1.small']],
  ['a number as text', {}, ['size: 10', 'size: "10"']],
  ['a boolean as text', {}, ['config_drive: true', 'config_drive: "True"']],
  ['a default written out', {}, onWeb('flavor_update_policy: RESIZE')],
  [
    'an old name on a port',
    {},
    ['      network: {get_resource: net}', '      network_id: {get_resource: net}'],
  ],
  ['an old name in a list', {}, ['[{subnet:', '[{subnet_id:']],
  [
    'old names on an interface',
    {},
    ['{router: {get_resource: router}, subnet:', '{router_id: {get_resource: router}, subnet_id:'],
  ],
  ['an old name on a server', {}, ['{network: storage}', '{uuid: storage}']],
  ['a renamed key of str_replace', {}, ['PASS', '$word']],
  ['a newer type name', {}, ['OS::Neutron::Net,', 'OS::Quantum::Net,']],
  ['a placeholder’s properties', {}, ['any: thing', 'any: other']],
  ['a network’s name', { net: 'updated' }, ['name: lan', 'name: wan']],
  ['a network’s project', NET_REPLACED, ['name: lan', 'name: lan, tenant_id: other']],
  ['a range', SUBNET_REPLACED, ['10.0.0.0/24', '10.1.0.0/24']],
  ['a range by its parameter', SUBNET_REPLACED, { parameters: { range: '10.2.0.0/24' } }],
  ['name servers', { subnet: 'updated' }, ['9.9.9.9', '1.1.1.1']],
  ['a gateway', { router: 'updated' }, ['{network: public}', '{network: other}']],
  [
    'a router’s kind',
    { router: 'replaced', uplink: 'replaced' },
    ['{external_gateway_info:', '{ha: true, external_gateway_info:'],
  ],
  ['a group’s rules', { guard: 'updated' }, ['port_range_max: 22', 'port_range_max: 23']],
  ['a rule of its own', { rule: 'replaced' }, ['icmp', 'udp']],
  ['a MAC address', PORT_REPLACED, onPort('mac_address: fa:16:3e:00:00:01')],
  ['a port that is always replaced', PORT_REPLACED, onPort('replacement_policy: REPLACE_ALWAYS')],
  ['a port’s name', { port: 'updated' }, onPort('name: front')],
  ['a floating network', { address: 'replaced' }, ['floating_network: public', 'floating_network: other']],
  ['a public key', { key: 'replaced' }, ['AAAA', 'BBBB']],
  ['a flavor', { web: 'updated' }, { parameters: { size: 'm1.large' } }],
  ['a flavor that replaces', WEB_REPLACED, ['m1.small', 'm1.large'], onWeb('flavor_update_policy: REPLACE')],
  ['only the policy', { web: 'updated' }, onWeb('image_update_policy: REPLACE')],
  ['an image', { web: 'updated' }, ['debian-12', 'debian-13']],
  ['an image that replaces', WEB_REPLACED, ['debian-12', 'debian-13'], onWeb('image_update_policy: REPLACE')],
  ['a key name', WEB_REPLACED, onWeb('key_name: deploy')],
  ['an empty list for none', WEB_REPLACED, onWeb('scheduler_hints: {}')],
  ['a property taken out', WEB_REPLACED, ['      config_drive: true\n', '']],
  ['a server’s own metadata', { web: 'updated' }, onWeb('metadata: {role: web}')],
  ['a server’s network', { db: 'updated' }, ['storage', 'backup']],
  ['a value that a server reads', { zone: 'updated', ...WEB_REPLACED }, ['value: east', 'value: west']],
  ['a file', { boot: 'replaced', ...WEB_REPLACED }, { files: { 'boot.sh': 'echo two\n' } }],
  [
    'a file that is ignored',
    { boot: 'replaced', web: 'updated' },
    onWeb('user_data_update_policy: IGNORE'),
    { files: { 'boot.sh': '' } },
  ],
  [
    'a file that rebuilds',
    { boot: 'replaced', web: 'updated' },
    onWeb('user_data_update_policy: REBUILD'),
    { files: { 'boot.sh': '#' } },
  ],
  ['a script around a secret', DB_REPLACED, ['/etc/pass', '/etc/word']],
  ['a secret’s length', { secret: 'replaced', ...DB_REPLACED }, ['length: 16', 'length: 32']],
  ['a condition', { db: 'updated', backup: 'added' }, { parameters: { stage: 'live' } }],
  ['a larger volume', { disk: 'updated' }, ['size: 10', 'size: 20']],
  ['a volume’s zone', { disk: 'replaced', mount: 'updated' }, ['size: 10', 'size: 10, availability_zone: b']],
  ['a renamed volume', { disk: 'deleted', data: 'added', mount: 'updated' }, ['disk', 'data']],
  ['a resource’s description', { disk: 'updated' }, ['  disk: {', '  disk: {description: Ours, ']],
  ['a resource’s metadata', { disk: 'updated' }, ['  disk: {', '  disk: {metadata: {a: 1}, ']],
  ['a deployed script', { setup: 'replaced', run: 'updated' }, ['apt update', 'apt upgrade']],
  [
    'a signal transport',
    { run: 'replaced' },
    ['config: {get_resource: setup}', 'config: {get_resource: setup}, signal_transport: NO_SIGNAL'],
  ],
  ['a type', { nothing: 'replaced' }, ['OS::Heat::None, properties: {any: thing}', 'OS::Heat::RandomString']],
  ['a delay', { pause: 'replaced' }, ['min_wait: 1', 'min_wait: 2']],
  ['an immutable property', { archive: 'fails' }, ['Size: 5}', 'Size: 6}']],
];

const cases = EDITS.map(([name, changes, ...steps]) => ({
  name,
  changes,
  before: { text: STACK, files: FILES },
  after: {
    text: withReplacements(STACK, ...steps.filter(Array.isArray)),
    files: FILES,
    ...steps.find((step) => !Array.isArray(step)),
  },
}));

test.each(cases)('$name', ({ before, after, changes }) => {
  expect(changesOf(impactBetween(before, after))).toEqual(changes);
});

describe.skipIf(!hasHeat)('Heat’s own update code', () => {
  let decisions = [];
  beforeAll(() => {
    const run = spawnSync('/usr/bin/python3', ['tools/update-oracle.py'], {
      input: JSON.stringify(cases),
      encoding: 'utf8',
    });
    if (run.status !== 0) throw new Error(run.stderr);
    decisions = JSON.parse(run.stdout);
  });

  // Heat goes through the motions of an update when only the spelling of a definition differs.
  const IDLE = ['unchanged', 'updated with nothing to do'];

  test.each(cases.map((each, index) => ({ ...each, index })))('agrees on $name', ({ changes, index }) => {
    const changed = Object.entries(decisions[index]).filter(([, decision]) => !IDLE.includes(decision));
    expect(Object.fromEntries(changed)).toEqual(changes);
  });
});

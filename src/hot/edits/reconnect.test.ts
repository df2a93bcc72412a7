import { describe, expect, test } from 'vitest';
import { cloudFaults } from '../../testing/cloud-faults';
import { a, edited, end, propertiesOf, ref, stack, templateOf, wireId } from '../../testing/compose';
import {
  DISK,
  DMZ,
  EDGE,
  existing,
  FIREWALL,
  LAN,
  NIC,
  ROUTED,
  SCRIPT,
  server,
  WEB,
} from '../../testing/sample-resources';
import { reconnections } from '.';

const move = (text, [from, to], kept, other) =>
  reconnections(templateOf(text), wireId(text, from, to), end(kept), end(other));
const moved = (text, ...gesture) => edited(text, move(text, ...gesture).plans[0].intent);

const SPARE_DISK = { spare: a('volume', 'size: 2') };
const SERVERS = { web: server(), db: server() };

/** Each: the resources, the wire, the end that stays, the new end, and the resources that change. */
test.each(
  Object.entries({
    'a port moves to another network': [
      { ...LAN, ...DMZ, ...NIC },
      ['nic', 'lan'],
      'nic',
      'dmz',
      { nic: a('port', 'network: <dmz>') },
    ],
    'a port moves to a stand-in': [
      { ...LAN, ...NIC },
      ['nic', 'lan'],
      'nic',
      existing('network', 'old'),
      { nic: a('port', 'network: old') },
    ],
    'a port moves to another server': [
      { ...LAN, ...NIC, ...WEB, db: server() },
      ['web', 'nic'],
      'nic',
      'db',
      { web: server(), db: WEB.web },
    ],
    'a first network stays first, and direct, without its old address': [
      { ...LAN, web: server('networks: [{uuid: old, fixed_ip: 192.0.2.4}, {network: other}]') },
      ['web', 'old'],
      'web',
      'lan',
      { web: server('networks: [{uuid: <lan>}, {network: other}]') },
    ],
    'a boot disk stays the boot disk': [
      {
        ...DISK,
        ...SPARE_DISK,
        web: server('block_device_mapping_v2: [{volume_id: <data>, boot_index: 0}]'),
      },
      ['web', 'data'],
      'web',
      'spare',
      { web: server('block_device_mapping_v2: [{volume_id: <spare>, boot_index: 0}]') },
    ],
    'an attribute inside a function is read from the other resource': [
      { ...SERVERS, app: server('name: {list_join: [., [app, {get_attr: [web, name]}]]}') },
      ['app', 'web'],
      'app',
      'db',
      { app: server('name: {list_join: [., [app, {get_attr: [db, name]}]]}') },
    ],
    'a wait stays a wait, even for something that it could be wired to': [
      { ...DISK, ...FIREWALL, web: server('', 'depends_on: [data]') },
      ['web', 'data'],
      'web',
      'firewall',
      { web: server('', 'depends_on: [firewall]') },
    ],
    'the waits of a network and of its subnet move together': [
      {
        ...DISK,
        ...FIREWALL,
        lan: a('network', '', 'depends_on: data'),
        low: a('subnet', 'network: <lan>', 'depends_on: data'),
      },
      ['lan', 'data'],
      'lan',
      'firewall',
      {
        lan: a('network', '', 'depends_on: firewall'),
        low: a('subnet', 'network: <lan>', 'depends_on: firewall'),
      },
    ],
    'a wait keeps its direction': [
      { ...DISK, web: server('', 'depends_on: data'), db: server() },
      ['web', 'data'],
      'data',
      'db',
      { web: server(), db: server('', 'depends_on: data') },
    ],
    'a reference to nothing is mended': [
      { ...LAN, ...NIC, web: server('networks: [{port: <gone>}]') },
      ['web', 'gone'],
      'web',
      'nic',
      WEB,
    ],
    'a deployment prepares its new server': [
      { ...SERVERS, ...SCRIPT, install: a('deployment', 'server: <web>, config: <script>') },
      ['install', 'web'],
      'install',
      'db',
      {
        db: server('user_data_format: SOFTWARE_CONFIG'),
        install: a('deployment', 'server: <db>, config: <script>'),
      },
    ],
  }),
)('%s', (_, [resources, wire, kept, other, changed]) => {
  expect(templateOf(moved(stack(resources), wire, kept, other)).data).toEqual(
    templateOf(stack({ ...resources, ...changed })).data,
  );
});

test('a floating IP that moves is routed afresh', () => {
  const ip = a('floating-ip', 'floating_network: public, port_id: <nic>', 'depends_on: edge_lan');
  const text = moved(
    stack({ ...ROUTED, ...DMZ, ...NIC, outer: a('port', 'network: <dmz>'), ip }),
    ['ip', 'nic'],
    'ip',
    'outer',
  );
  expect(templateOf(text).resources.get('ip').body.depends_on).toBe('edge_dmz_interface');
  expect(cloudFaults(text)).toEqual([]);
});

test('only the name changes, and its comment and place stay', () => {
  const text = (network) => `${stack({ ...LAN, ...DMZ })}  nic:
    type: OS::Neutron::Port
    properties:
      # Keep this off the office network.
      network: { get_resource: ${network} }  # see above
      name: first
`;
  expect(moved(text('lan'), ['nic', 'lan'], 'nic', 'dmz')).toBe(text('dmz'));
});

test.each([
  [{ ...LAN, ...NIC }, ['nic', 'lan'], 'nic', 'lan', 'The wire already ends there.'],
  [{ ...LAN, ...NIC, ...DISK }, ['nic', 'lan'], 'nic', 'data', 'This wire cannot end there.'],
  [
    { ...LAN, ...DMZ, ...NIC, web: server('networks: [{port: {get_resource: nic}}]') },
    ['web', 'dmz'],
    'web',
    'lan',
    'Heat adds this wait by itself. Nothing in the template causes it.',
  ],
  [
    { web: server('networks: [{network: one}, {network: two}]') },
    ['web', 'one'],
    'web',
    existing('network', 'two'),
    'web and two are already connected.',
  ],
  [
    { ...LAN, ...NIC, ...WEB, db: server('networks: [{port: old}]') },
    ['db', 'old'],
    'db',
    'nic',
    'nic already belongs to web.',
  ],
  [
    { ...DISK, web: server('', 'depends_on: data'), db: server('', 'depends_on: web') },
    ['web', 'data'],
    'web',
    'db',
    'That would make a cycle: web → db → web.',
  ],
])('refuses with a reason (%#)', (resources, wire, kept, other, reason) => {
  expect(move(stack(resources), wire, kept, other)).toEqual({ plans: [], reason });
});

describe('in a file with comments and old property names', () => {
  const TEXT = `${stack({ ...LAN, ...DMZ, ...EDGE, ...FIREWALL, spare: a('router'), db: server() })}  link:
    type: OS::Neutron::RouterInterface
    properties:
      router_id: { get_resource: edge }  # the only way out
      subnet_id: { get_resource: lan_subnet }  # office
  nic:
    type: OS::Neutron::Port
    depends_on: [ lan_subnet ]  # for DHCP
    properties:
      # Keep this off the office network.
      network_id: { Ref: lan }  # see above
      name: first
  web:
    type: OS::Nova::Server
    properties:
      networks:
      - uuid:
          get_param: old  # first
      - network: other
      security_groups:
      - default
      - { get_resource: firewall }  # ours
  child:
    type: child.yaml
    properties:
      net: { get_resource: lan }  # both
      subnet: { get_resource: lan_subnet }
`.replace('2021-04-16', '2013-05-23\nparameters: {old: {type: string}}');

  test.each([
    [['link', 'edge'], 'spare', ['get_resource: edge }', 'get_resource: spare }']],
    [['link', 'lan'], 'dmz', ['lan_subnet }  # office', 'dmz_subnet }  # office']],
    [['link', 'lan'], 'dmz_subnet', ['lan_subnet }  # office', 'dmz_subnet }  # office']],
    [['nic', 'lan'], 'dmz', ['Ref: lan', 'Ref: dmz'], ['[ lan_subnet ]', '[ dmz_subnet ]']],
    [['web', '$old'], 'dmz', ['get_param: old', 'get_resource: dmz']],
    [['child', 'lan'], 'dmz', ['lan }  # both', 'dmz }  # both'], ['lan_subnet }\n', 'dmz_subnet }\n']],
  ])('moving the end of %j to %s changes only names', (wire, other, ...replacements) => {
    const expected = replacements.reduce((text, [from, to]) => text.replace(from, to), TEXT);
    expect(moved(TEXT, wire, wire[0], other)).toBe(expected);
  });

  test('a first network that becomes a subnet stays first', () => {
    const { networks } = propertiesOf(
      edited(TEXT, move(TEXT, ['web', '$old'], 'web', 'dmz_subnet').plans.at(-1).intent),
      'web',
    );
    expect(networks).toEqual([{ subnet: ref('dmz_subnet') }, { network: 'other' }]);
  });

  test('a moved start takes the comment beside it along', () => {
    const text = `${TEXT}  app:\n    type: OS::Nova::Server\n    properties:\n      security_groups:\n      - default\n`;
    const line = '      - { get_resource: firewall }  # ours\n';
    expect(moved(text, ['web', 'firewall'], 'firewall', 'app')).toBe(text.replace(line, '') + line);
  });
});

test('a rule keeps its own group when the wire to its remote group moves', () => {
  const rule = (remote) => a('security-rule', `security_group: <firewall>, remote_group: <${remote}>`);
  const groups = { ...FIREWALL, one: a('security-group'), two: a('security-group') };
  expect(moved(stack({ ...groups, rule: rule('one') }), ['rule', 'one'], 'rule', 'two')).toBe(
    stack({ ...groups, rule: rule('two') }),
  );
});

test('the gateway of a router cannot be moved to a private network', () => {
  expect(move(stack({ ...LAN, ...EDGE }), ['edge', 'public'], 'edge', 'lan').reason).toContain(
    'lan is a private network',
  );
});

test('an alias gives way to the new name, and its anchor stays', () => {
  const ports = (network) => ({
    one: a('port', 'network: &net <lan>'),
    two: a('port', `network: ${network}`),
  });
  expect(moved(stack({ ...LAN, ...DMZ, ...ports('*net') }), ['two', 'lan'], 'two', 'dmz')).toBe(
    stack({ ...LAN, ...DMZ, ...ports('<dmz>') }),
  );
});

import { expect, test } from 'vitest';
import { a, add, edited, stack, templateOf, wire, wireId, wiresOf } from '../../testing/compose';
import {
  BOUND,
  DISK,
  DMZ,
  EDGE,
  FIREWALL,
  FLAGS,
  groupOf,
  IP,
  LAN,
  NIC,
  ROUTED,
  SCRIPT,
  server,
  WEB,
} from '../../testing/sample-resources';
import { disconnect, edit } from '.';

const cut = (text, from, to) => edit(text, disconnect(wireId(text, from, to)));

/** Each: the other resources, the one that the wire starts from, where it ends, and that one afterwards. */
test.each(
  Object.entries({
    'the last entry takes its list': [{ ...LAN, ...NIC }, WEB.web, 'nic', server()],
    'other entries stay': [
      LAN,
      server('networks: [{network: <lan>}, {network: old}]'),
      'lan',
      server('networks: [{network: old}]'),
    ],
    'an address goes with its network': [
      {},
      server('networks: [{uuid: old, fixed_ip: 192.0.2.4}]'),
      'old',
      server(),
    ],
    'a floating IP leaves the port beside it': [
      { ...LAN, ...NIC, ...IP },
      server('networks: [{port: <nic>, floating_ip: <ip>}]'),
      'ip',
      WEB.web,
    ],
    'a port takes the floating IP beside it': [
      { ...LAN, ...NIC, ...IP },
      server('networks: [{port: <nic>, floating_ip: <ip>}]'),
      'nic',
      server(),
    ],
    'a network leaves the port beside it': [
      { ...LAN, ...NIC },
      server('networks: [{network: <lan>, port: <nic>}]'),
      'lan',
      WEB.web,
    ],
    'a disk goes with its device name': [
      DISK,
      server('block_device_mapping_v2: [{volume_id: <data>, device_name: vdb}]'),
      'data',
      server(),
    ],
    'a fixed address goes with its port': [
      { ...LAN, ...NIC },
      a('floating-ip', 'floating_network: public, port_id: <nic>, fixed_ip_address: 10.0.1.5'),
      'nic',
      IP.ip,
    ],
    'a gateway goes whole': [
      {},
      a('router', 'external_gateway_info: {network: public, enable_snat: true}'),
      'public',
      a('router'),
    ],
    'every cause goes': [
      LAN,
      a('port', 'name: n, network: <lan>, fixed_ips: [{subnet: <lan_subnet>}]', 'depends_on: lan_subnet'),
      'lan',
      a('port', 'name: n'),
    ],
    'other waits stay': [
      { ...FIREWALL, ...DISK },
      server('', 'depends_on: [firewall, data]'),
      'firewall',
      server('', 'depends_on: [data]'),
    ],
    'a required map stays, empty': [
      { web: server() },
      a('deployment-group', 'servers: {one: <web>}'),
      'web',
      a('deployment-group', 'servers: {}'),
    ],
    'a part goes with its file name': [
      SCRIPT,
      a('multipart', 'parts: [{config: <script>, filename: run.sh}]'),
      'script',
      a('multipart'),
    ],
    'both branches of an if stay lists': [
      FIREWALL,
      server('security_groups: {if: [wanted, [<firewall>], [<firewall>, open]]}'),
      'firewall',
      server('security_groups: {if: [wanted, [], [open]]}'),
    ],
    'a group’s member': [LAN, groupOf(server('networks: [{network: <lan>}]')), 'lan', groupOf(server())],
    'a reference to nothing': [{}, server('security_groups: [<gone>]'), 'gone', server()],
  }),
)('%s', (_, [others, before, to, after]) => {
  const { text } = cut(stack({ ...others, subject: before }, FLAGS), 'subject', to);
  expect(templateOf(text).data).toEqual(templateOf(stack({ ...others, subject: after }, FLAGS)).data);
});

test('restores the bytes from before a wire', () => {
  const before = edited(
    '',
    add('network'),
    add('server'),
    add('port'),
    add('security-group'),
    wire('port', 'network'),
    wire('server', 'network'),
  );
  for (const ends of [
    ['server', 'port'],
    ['port', 'security_group'],
    ['security_group', 'network'],
  ])
    expect(cut(edited(before, wire(...ends)), ...ends).text).toBe(before);
});

test('says when it leaves a required property open, which the next wire fills', () => {
  const before = stack({ ...ROUTED, ...DMZ });
  const { text, label } = cut(before, 'edge_lan', 'lan');
  expect(label).toBe('Disconnects edge_lan from lan, which leaves edge_lan.subnet to be filled in');
  expect(edit(text, wire('edge', 'dmz'))).toMatchObject({
    label: 'Sets edge_lan.subnet to dmz_subnet',
    added: [],
  });
});

test('takes a parameter that it added and nothing uses now, but none of the user’s', () => {
  expect(templateOf(cut(edited('', add('router')), 'router', '$public_net').text).parameters.size).toBe(0);
  const own = stack(
    { web: server('networks: [{network: $net}]') },
    { parameters: { net: '{type: string}' } },
  );
  expect([...templateOf(cut(own, 'web', '$net').text).parameters.keys()]).toEqual(['net']);
});

test('removes several wires from one list at once', () => {
  const text = stack({ web: server('networks: [{network: one}, {network: two}, {network: three}]') });
  const result = edit(text, disconnect(wireId(text, 'web', 'one'), wireId(text, 'web', 'three')));
  expect([result.label, wiresOf(result.text)]).toEqual(['Removes 2 wires', ['web attachment two']]);
});

test('refuses what it cannot take out, and says why', () => {
  const text = stack({
    ...EDGE,
    ...LAN,
    ...NIC,
    ...BOUND,
    web: server('name: {list_join: [., [web, {get_attr: [nic, name]}]]}'),
  });
  expect(cut(text, 'web', 'nic').reason).toBe(
    'This wire comes from inside a function, at web.name.list_join[1][1]. Remove it there.',
  );
  expect(cut(text, 'ip', 'edge').reason).toBe(
    'Heat adds this wait by itself. Nothing in the template causes it.',
  );
  expect(edit(text, disconnect('no such wire')).reason).toBe('That wire is no longer there.');
});

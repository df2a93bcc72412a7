import { describe, expect, test } from 'vitest';
import { a, stack } from '../../../testing/compose';
import { finds, fixes } from '../../../testing/rules';
import { DMZ, groupOf, IP, LAN, NIC, ROUTED, server, WEB } from '../../../testing/sample-resources';

const OPEN = {
  parameters: { open: '{type: string}' },
  conditions: { maybe: '{equals: [{get_param: open}, a]}' },
};
const rules = (...list) => stack({ firewall: a('security-group', `rules: [{${list.join('}, {')}}]`) }, OPEN);
const ports = (min, max) => `port_range_min: ${min}, port_range_max: ${max}`;

describe('subnet-layout', () => {
  const subnet = (more) => stack({ s: a('subnet', `network: lan, ${more}`) }, OPEN);
  const pools = (...list) =>
    `cidr: 10.0.0.0/24, allocation_pools: [${list.map(([start, end]) => `{start: ${start}, end: ${end}}`).join(', ')}]`;

  test.each([
    ['cidr: 10.0.0.0/24, gateway_ip: ‸10.0.1.1', 'outside'],
    ['cidr: 10.0.0.0/24, gateway_ip: ‸10.0.0.255', 'broadcast'],
    ["cidr: ‸'fd00::/64'", 'ip_version to 6'],
    ['cidr: ‸10.0.0.0/31', 'DHCP'],
    ['cidr: $open, dns_nameservers: [1.1.1.1, ‸dns.example.org]', 'name server'],
    [pools(['10.0.0.9', '‸10.0.1.9']), 'outside'],
    [pools(['‸10.0.0.0', '10.0.0.9']), 'network address'],
    [pools(['‸10.0.0.9', '10.0.0.5']), 'after its end'],
    [pools(['‸10.0.0.9', '10.0.0.20'], ['10.0.0.2', '10.0.0.9']), 'overlaps'],
    [pools(['‸10.0.0.1', '10.0.0.9']), 'default gateway 10.0.0.1'],
    [`${pools(['10.0.0.2', '10.0.0.9'])}, gateway_ip: ‸10.0.0.5`, 'in the pool'],
  ])('marks %s', (properties, words) => {
    expect(finds('subnet-layout', subnet(properties))[0].message).toContain(words);
  });

  test.each([
    pools(['10.0.0.2', '10.0.0.9'], ['10.0.0.10', '10.0.0.254'], ['$open', '10.0.0.5']),
    `${pools(['10.0.0.1', '10.0.0.9'])}, gateway_ip: null`,
    `${pools(['10.0.0.1', '10.0.0.9'])}, gateway_ip: $open`,
    'cidr: $open, gateway_ip: 10.0.0.1',
    "cidr: 'fd00::/64', ip_version: 6, gateway_ip: 'fe80::1'",
  ])('leaves %s', (properties) => {
    finds('subnet-layout', subnet(properties));
  });
});

describe('subnet-overlap', () => {
  const other = (network, cidr, keys) => ({
    other: a('subnet', `network: <${network}>, cidr: ${cidr}`, keys),
  });
  const link = { link: a('router-interface', 'router: <edge>, subnet: <other>') };

  test('on one network, or one router', () => {
    finds('subnet-overlap', stack({ ...LAN, ...other('lan', '‸10.0.1.128/25') }));
    finds('subnet-overlap', stack({ ...ROUTED, ...DMZ, ...other('dmz', '‸10.0.1.0/24'), ...link }));
  });

  test('not on networks that never meet, nor if one may not exist', () => {
    finds('subnet-overlap', stack({ ...ROUTED, ...DMZ, ...other('dmz', '10.0.1.0/24') }));
    finds('subnet-overlap', stack({ ...LAN, ...other('lan', '10.0.1.0/24', 'condition: maybe') }, OPEN));
  });
});

describe('fixed-address', () => {
  const port = (entry, keys) => a('port', `network: <lan>, fixed_ips: [{${entry}}]`, keys);

  test.each([
    ['outside', { p: port('subnet: <lan_subnet>, ip_address: ‸10.0.2.5') }],
    ['outside', { web: server('networks: [{network: <lan>, fixed_ip: ‸10.0.2.5}]') }],
    ['outside', { lb: a('OS::Octavia::LoadBalancer', 'vip_subnet: <lan_subnet>, vip_address: ‸10.0.2.5') }],
    ['broadcast', { p: port('ip_address: ‸10.0.1.255') }],
    ['as the gateway', { p: port('ip_address: ‸10.0.1.1') }],
    [
      'taken by p',
      {
        p: port('ip_address: 10.0.1.5'),
        web: server('networks: [{subnet: <lan_subnet>, fixed_ip: ‸10.0.1.5}]'),
      },
    ],
    ['every member', { g: groupOf(port('ip_address: ‸10.0.1.5')) }],
    ['every member', { g: a('group', `count: 90, resource_def: ${port('ip_address: ‸10.0.1.5')}`) }],
    ['not on lan', { ...DMZ, p: port('subnet: ‸<dmz_subnet>') }],
  ])('%s', (words, resources) => {
    expect(finds('fixed-address', stack({ ...ROUTED, ...resources }))[0].message).toContain(words);
  });

  test.each([
    ['a gateway that no router takes', { p: port('ip_address: 10.0.1.1') }],
    ['an address with the index in it', { g: groupOf(port('ip_address: 10.0.1.1%index%')) }],
    [
      'a twin that may not exist',
      { p: port('ip_address: 10.0.1.5'), q: port('ip_address: 10.0.1.5', 'condition: maybe') },
    ],
    [
      'a subnet with an unknown range',
      { more: a('subnet', 'network: <lan>, cidr: $open'), p: port('ip_address: 10.9.9.9') },
    ],
    [
      'a nested template that may add a subnet',
      { more: a('more.yaml', 'net: <lan>'), p: port('ip_address: 10.9.9.9') },
    ],
  ])('not %s', (_, resources) => {
    finds('fixed-address', stack({ ...LAN, ...resources }, OPEN));
  });
});

test('used-twice marks the second claim on a port or subnet, if both are sure to exist', () => {
  const user = (mark, keys) => server(`networks: [{port: ${mark}<nic>}]`, keys);
  const second = a('router-interface', 'router: other, subnet: ‸<lan_subnet>');
  finds('used-twice', stack({ ...ROUTED, ...NIC, ...WEB, db: user('‸'), second }));
  finds('used-twice', stack({ ...LAN, ...NIC, group: groupOf(user('‸')) }));
  finds('used-twice', stack({ ...LAN, ...NIC, ...WEB, db: user('', 'condition: maybe') }, OPEN));
});

describe('floating-ip-race', () => {
  const link = (port, keys) => a('floating-ip-association', `floatingip_id: <ip>, port_id: ${port}`, keys);
  const routed = (resources) => stack({ ...ROUTED, ...NIC, ...IP, ...resources });

  test.each([
    [undefined, 'depends_on: edge_lan'],
    ['depends_on: edge', 'depends_on: [edge, edge_lan]'],
    ['depends_on: [edge]', 'depends_on: [edge, edge_lan]'],
  ])('adds to %s', (before, after) => {
    fixes(
      'floating-ip-race',
      routed({ link: link('‸<nic>', before) }),
      routed({ link: link('<nic>', after) }),
    );
  });

  test('follows the port of a server or load balancer', () => {
    finds(
      'floating-ip-race',
      routed({
        web: server('networks: [{port: <nic>, floating_ip: ‸<other>}]'),
        other: IP.ip,
        db: server('networks: [{network: <lan>}]'),
        link: link('‸{get_attr: [db, addresses, lan, 0, port]}'),
        lb: a('OS::Octavia::LoadBalancer', 'vip_subnet: <lan_subnet>'),
        vip: a('floating-ip', 'floating_network: public, port_id: ‸{get_attr: [lb, vip_port_id]}'),
      }),
    );
  });

  test('a floating IP’s own port_id does not wait either, unless the port names its subnet', () => {
    const ip = (mark) => a('floating-ip', `floating_network: public, port_id: ${mark}<nic>`);
    const nic = (entry) => a('port', `network: <lan>, fixed_ips: [{${entry}}]`);
    finds('floating-ip-race', routed({ ip: ip('‸') }));
    finds('floating-ip-race', routed({ ip: ip('‸'), nic: nic('ip_address: 10.0.1.5') }));
    finds('floating-ip-race', routed({ ip: ip(''), nic: nic('subnet: <lan_subnet>') }));
  });

  test('sees the interface of a router outside the stack', () => {
    const outer = a('router-interface', 'router: existing, subnet: <lan_subnet>');
    finds('floating-ip-race', stack({ ...LAN, ...NIC, ...IP, outer, link: link('‸<nic>') }));
  });

  test('offers no fix that would make a cycle', () => {
    const edge_lan = a('router-interface', 'router: <edge>, subnet: <lan_subnet>', 'depends_on: link');
    expect(finds('floating-ip-race', routed({ edge_lan, link: link('‸<nic>') }))[0].fix).toBeUndefined();
  });

  test.each([
    [
      'the port names its subnet',
      { nic: a('port', 'network: <lan>, fixed_ips: [{subnet: <lan_subnet>}]'), link: link('<nic>') },
    ],
    ['the port waits', { nic: a('port', 'network: <lan>', 'depends_on: edge_lan'), link: link('<nic>') }],
    ['the port is on another network', { nic: a('port', 'network: elsewhere'), link: link('<nic>') }],
  ])('not when %s', (_, resources) => {
    finds('floating-ip-race', routed(resources));
  });
});

describe('invalid-security-rule', () => {
  test.each([
    [ports('‸80', 80), 'without a protocol'],
    [`protocol: tcp, ${ports('‸90', 80)}`, 'Swap'],
    [`protocol: UDP, ${ports('‸0', 65535)}`, 'port 0'],
    ['protocol: 6, port_range_min: ‸80', 'both ends'],
    [`protocol: icmp, ${ports(1, '‸65535')}`, 'above 255'],
    ['protocol: icmp, port_range_max: ‸0', 'without a type'],
    [`protocol: vrrp, ${ports('‸1', 2)}`, 'Remove them'],
    ['protocol: ‸http', 'no protocol http'],
    ["remote_ip_prefix: ‸'::/0'", 'ethertype to IPv6'],
    ['protocol: ‸ipv6-icmp', 'ethertype to IPv6'],
  ])('marks %s', (rule, words) => {
    expect(finds('invalid-security-rule', rules(rule))[0].message).toContain(words);
  });

  test('leaves what Neutron takes, and what is unknown', () => {
    finds(
      'invalid-security-rule',
      rules(
        `protocol: icmp, ${ports(8, 0)}`,
        `protocol: sctp, ${ports(1, 65535)}`,
        'protocol: 112',
        "ethertype: IPv6, protocol: icmp, remote_ip_prefix: '::/0'",
        `protocol: $open, ${ports(9, 1)}`,
        `protocol: tcp, ${ports('$open', 1)}`,
      ),
    );
  });

  test('checks a rule that is a resource, unless Heat refuses it', () => {
    const rule = (range) => stack({ rule: a('security-rule', `security_group: web, ${range}`) });
    finds('invalid-security-rule', rule(ports('‸0', 80)));
    finds('invalid-security-rule', rule(ports(90, 80)));
  });
});

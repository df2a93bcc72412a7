import { a, stack } from './compose';
import { DMZ, EDGE, FIREWALL, groupOf, IP, LAN, NIC, ROUTED } from './sample-resources';

/**
 * Small stacks that Heat's offline checks accept, by the launch rule that must mark each `‸`. A case has words of the
 * message, the resources, and any nested files. The names are those of `tools/openstack-server --image debian --flavor small`.
 */

const ON_PRIVATE = 'networks: [{network: private}]';
const bare = (more, keys = '') => a('server', `flavor: small, ${more}`, keys);
const server = (more, keys = '') =>
  bare(`image: debian, ${more.includes('networks') ? more : `${ON_PRIVATE}, ${more}`}`, keys);
const port = (more, keys = '') =>
  a('port', more.includes('network:') ? more : `network: private, ${more}`, keys);
const subnet = (more) => ({ lan: a('network'), range: a('subnet', `network: <lan>, ${more}`) });
const ipv6 = (more, cidr = "'fd00::/64'") => subnet(`ip_version: 6, cidr: ${cidr}, ${more}`);
const volume = (more = 'size: 1') => a('volume', more);
const disks = (...list) => `block_device_mapping_v2: [{${list.join('}, {')}}]`;
const attach = (host, disk, keys = '') =>
  a('volume-attachment', `instance_uuid: ${host}, volume_id: ${disk}`, keys);
const bound = (target, more = '') =>
  a('floating-ip', `floating_network: public, port_id: ${target}${more}`, 'depends_on: edge_lan');
const route = (destination, hop) =>
  a('OS::Neutron::ExtraRoute', `router_id: <edge>, destination: ${destination}, nexthop: ${hop}`);
const trunk = (parent, ...subports) => {
  const entries = subports.map(
    ([id, name]) => `{segmentation_type: vlan, segmentation_id: ${id}, port: ${name}}`,
  );
  return a('OS::Neutron::Trunk', `port: ${parent}, sub_ports: [${entries.join(', ')}]`);
};
const keyPair = (more) => a('OS::Nova::KeyPair', more);
const KEY = "public_key: 'ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAECAwQFBgcICQoLDA0ODxAREhMUFRYXGBkaGxwdHh8g'";
const LONG = 'x'.repeat(256);
const LAUNCH_CONFIG = {
  config: a('AWS::AutoScaling::LaunchConfiguration', 'ImageId: debian, InstanceType: small'),
};
const OF_CONFIG = 'LaunchConfigurationName: <config>, AvailabilityZones: [nova]';
const OPEN_LAN = { ...LAN, lan: a('network', 'port_security_enabled: false') };

const BALANCER = { lb: a('load-balancer', 'vip_subnet: private-subnet') };
const listener = (protocol, more = 'protocol_port: 80') =>
  a('listener', `loadbalancer: <lb>, protocol: ${protocol}, ${more}`);
const pool = (protocol, more = 'loadbalancer: <lb>', algorithm = 'ROUND_ROBIN') =>
  a('pool', `protocol: ${protocol}, lb_algorithm: ${algorithm}, ${more}`);
const behind = (front, back) => ({
  ...BALANCER,
  front: listener(front),
  back: pool(back, 'listener: <front>'),
});
const pooled = (protocol, more) => ({ ...BALANCER, back: pool(protocol), ...more });
const persisting = (protocol, how) => ({
  ...BALANCER,
  back: pool(protocol, `loadbalancer: <lb>, session_persistence: {${how}}`),
});
const monitor = (more, target = '<back>') =>
  a(
    'health-monitor',
    `pool: ${target}, timeout: 1, max_retries: 2, ${more.includes('delay') ? '' : 'delay: 5, '}${more}`,
  );
const member = (address) => a('pool-member', `pool: <back>, protocol_port: 80, address: ${address}`);
const policy = (more) => a('OS::Octavia::L7Policy', `listener: <front>, ${more}`);
const l7Rule = (more) => ({
  ...BALANCER,
  front: listener('HTTP'),
  policy: policy('action: REJECT'),
  rule: a('OS::Octavia::L7Rule', `l7policy: <policy>, ${more}`),
});

const nested = (parameters, resources, outputs = {}) =>
  stack(resources, {
    ...(parameters.length > 0 && {
      parameters: Object.fromEntries(parameters.map((name) => [name, '{type: string}'])),
    }),
    ...(Object.keys(outputs).length > 0 && {
      outputs: Object.fromEntries(
        Object.entries(outputs).map(([name, id]) => [name, `{value: {get_resource: ${id}}}`]),
      ),
    }),
  });
export const LAUNCH_FILES = {
  'firewall.yaml': nested([], FIREWALL, { group: 'firewall' }),
  'named-firewall.yaml': nested([], FIREWALL, { 'OS::stack_id': 'firewall' }),
  'host.yaml': nested(['net'], { nic: port('network: $net') }, { nic: 'nic' }),
  'guarded.yaml': nested(['net'], { nic: port('network: $net, security_groups: [default]') }),
  'pinned.yaml': nested(['net', 'address'], {
    nic: port('network: $net, fixed_ips: [{ip_address: $address}]'),
  }),
  'public.yaml': nested(['net'], {
    nic: port('network: $net'),
    ip: a('floating-ip', 'floating_network: public, port_id: <nic>'),
  }),
  'range.yaml': nested(['net', 'cidr'], { range: a('subnet', 'network: $net, cidr: $cidr') }),
  'routed.yaml': nested([], ROUTED, { net: 'lan' }),
  'route.yaml': nested(['router'], {
    route: route('10.7.0.0/16', '10.0.1.9').replace('{get_resource: edge}', '{get_param: router}'),
  }),
  'user.yaml': nested(['nic'], { host: server('networks: [{port: $nic}]') }),
  'config.yaml': nested(
    [],
    { config: a('cloud-config', 'cloud_config: {packages: [git]}') },
    { id: 'config' },
  ),
  'offline.yaml': nested([], { host: bare('image: debian') }),
};

/** Marks the type, which is where a fault inside a nested file is shown. */
const faulty = (file, properties, keys = '') => a(file, properties, keys).replace(file, `‸${file}`);
const AFTER_SUBNET = 'depends_on: lan_subnet';

export const REFUSED = {
  'outdated-request': [
    ['names no network', { '‸web': bare('image: debian') }],
    ['names no network', { web: bare('image: debian, networks: ‸[]') }],
    ['This goes for web and db', { '‸web': bare('image: debian'), db: bare('image: debian') }],
    ['offline.yaml:3', { one: faulty('offline.yaml'), two: a('offline.yaml') }],
    ['SubnetId', { '‸web': a('AWS::EC2::Instance', 'ImageId: debian, InstanceType: small') }],
    ['can name none', { ...LAUNCH_CONFIG, '‸all': a('OS::Heat::InstanceGroup', `${OF_CONFIG}, Size: 1`) }],
    [
      'VPCZoneIdentifier',
      {
        ...LAUNCH_CONFIG,
        '‸all': a('AWS::AutoScaling::AutoScalingGroup', `${OF_CONFIG}, MinSize: 1, MaxSize: 1`),
      },
    ],
    ['write_files', { web: server('personality: ‸{/etc/motd: hello}') }],
    ['public_key', { '‸key': keyPair('name: made, save_private_key: true') }],
  ],
  'refused-request': [
    ['255 characters', { web: server(`name: ‸${LONG}`) }],
    ['space', { web: server("name: ‸'web '") }],
    ['a tag', { web: server('tags: [web, ‸tier/front]') }],
    ['a tag', { web: server('networks: [{network: private, tag: ‸a/b}]') }],
    ['IDs of volumes', { data: volume('size: 1, scheduler_hints: {same_host: ‸other}') }],
    [
      'root disk',
      { data: volume(), web: server(''), mount: attach('<web>', '<data>, mountpoint: ‸/dev/vda') },
    ],
    ['reservation', { web: server('reservation_id: ‸r-1') }],
    ['metadata key', { web: server('metadata: {tier/name: ‸web}') }],
    ['different_host', { web: server('scheduler_hints: {different_host: ‸[db]}') }],
    ['volume_size', { web: bare(`${ON_PRIVATE}, ${disks('image: ‸debian')}`) }],
    ['gap', { data: volume(), web: server(disks('volume_id: <data>, boot_index: ‸2')) }],
    [
      'root disk',
      { data: volume(), web: server(disks('volume_id: <data>, boot_index: -1, device_name: ‸vda')) },
    ],
    ['this name', { key: keyPair(`name: ‸a/b, ${KEY}`) }],
    ['no SSH public key', { key: keyPair('name: path, public_key: ‸/home/me/.ssh/id_rsa.pub') }],
    [
      'anti-affinity',
      { near: a('OS::Nova::ServerGroup', 'policies: [affinity], rules: ‸{max_server_per_host: 2}') },
    ],
    ['is empty', { nic: port('fixed_ips: [‸{}]') }],
    ['MAC', { nic: port("mac_address: ‸'00:00:00:00:00:00'") }],
    ['twice', { nic: port('allowed_address_pairs: [{ip_address: 10.1.1.1}, ‸{ip_address: 10.1.1.1}]') }],
    [
      '5 name servers',
      subnet(`cidr: 10.3.0.0/24, dns_nameservers: ‸[${[1, 2, 3, 4, 5, 6].map((n) => `10.0.0.${n}`)}]`),
    ],
    ['enable_dhcp', ipv6('ipv6_address_mode: ‸slaac, enable_dhcp: false')],
    [
      'segmentation_id',
      {
        p: port(''),
        q: port(''),
        r: port(''),
        trunk: trunk('<p>', [5, '<q>'], [5, '<r>']).replace('}, {seg', '}, ‸{seg'),
      },
    ],
    ['in quotes', { data: volume('size: 1, metadata: {copies: ‸2}') }],
    ['/dev/vdb', { data: volume(), web: server(''), mount: attach('<web>', '<data>, mountpoint: ‸vdb') }],
    [
      'url_path and expected_codes on a TCP',
      pooled('TCP', { probe: monitor("type: TCP, url_path: ‸/up, expected_codes: '200'") }),
    ],
    ['only a path', pooled('HTTP', { probe: monitor('type: HTTP, url_path: ‸health') })],
    ['these codes', pooled('HTTP', { probe: monitor("type: HTTP, expected_codes: ‸'200-204,301'") })],
    ['below 3', pooled('UDP', { probe: monitor('type: UDP-CONNECT, delay: ‸2') })],
    ['for a pool', pooled('‸TERMINATED_HTTPS')],
    ['UDP pool', persisting('UDP', 'type: ‸HTTP_COOKIE')],
    ['only with the type', persisting('HTTP', 'type: HTTP_COOKIE, cookie_name: ‸session')],
    ['separators', persisting('HTTP', 'type: APP_COOKIE, cookie_name: ‸my session')],
    ['for a listener', { ...BALANCER, front: listener('‸PROXY') }],
    [
      'TERMINATED_HTTPS',
      {
        ...BALANCER,
        front: listener('HTTPS', 'protocol_port: 443, default_tls_container_ref: ‸certificate'),
      },
    ],
    ['metadata service', pooled('HTTP', { host: member('‸169.254.169.254') })],
    [
      'whole URL',
      {
        ...BALANCER,
        front: listener('HTTP'),
        policy: policy('action: REDIRECT_TO_URL, redirect_url: ‸example.org'),
      },
    ],
    ['in a key', l7Rule('type: HEADER, compare_type: EQUAL_TO, key: ‸X Tier, value: a')],
    ['semicolon', l7Rule('type: COOKIE, compare_type: EQUAL_TO, key: a, value: ‸a;b')],
    ['regular expression', l7Rule("type: PATH, compare_type: REGEX, value: ‸'*.png'")],
    ['FILE_TYPE', l7Rule('type: FILE_TYPE, compare_type: ‸ENDS_WITH, value: png')],
    ['spaces', l7Rule('type: PATH, compare_type: EQUAL_TO, value: ‸/a b')],
  ],
  'balancer-mismatch': [
    ['TCP pool behind the HTTP listener', behind('HTTP', '‸TCP')],
    ['Use UDP', behind('UDP', '‸HTTP')],
    [
      'HTTP pool behind the HTTPS',
      { ...pooled('‸HTTP'), front: listener('HTTPS', 'protocol_port: 443, default_pool: <back>') },
    ],
    ['PING monitor on a UDP pool', pooled('UDP', { probe: monitor('type: ‸PING') })],
    ['UDP-CONNECT monitor on a TCP pool', pooled('TCP', { probe: monitor('type: ‸UDP-CONNECT') })],
    ['amphora', { ...BALANCER, back: pool('TCP', undefined, '‸SOURCE_IP_PORT') }],
    [
      'L7 policies',
      {
        ...pooled('HTTP'),
        front: listener('‸TCP'),
        policy: policy('action: REDIRECT_TO_POOL, redirect_pool: <back>'),
      },
    ],
    ['L7 policies', { ...BALANCER, front: listener('‸TCP'), policy: policy('action: REJECT') }],
    [
      'IPv4 address',
      {
        ...LAN,
        lb: a('load-balancer', 'vip_subnet: <lan_subnet>'),
        front: listener('TCP', "protocol_port: 80, allowed_cidrs: [‸'::/0']"),
      },
    ],
    [
      'one load balancer',
      {
        ...BALANCER,
        other: BALANCER.lb,
        back: pool('TCP', 'loadbalancer: ‸<other>'),
        front: listener('TCP', 'protocol_port: 80, default_pool: <back>'),
      },
    ],
    [
      'taken by front',
      { ...BALANCER, front: listener('HTTP'), second: listener('TCP', 'protocol_port: ‸80') },
    ],
    [
      'monitor from probe',
      pooled('TCP', { probe: monitor('type: TCP'), second: monitor('type: PING', '‸<back>') }),
    ],
    [
      'default_pool already',
      {
        ...pooled('HTTP'),
        front: listener('HTTP', 'protocol_port: 80, default_pool: <back>'),
        second: pool('HTTP', 'listener: ‸<front>'),
      },
    ],
    [
      'mix versions',
      {
        ...LAN,
        ...behind('UDP', 'UDP'),
        lb: a('load-balancer', 'vip_subnet: <lan_subnet>'),
        host: member("‸'fd00::5'"),
      },
    ],
    ['default pool from back', { ...behind('HTTP', 'HTTP'), second: pool('HTTP', 'listener: ‸<front>') }],
    ['every member', pooled('HTTP', { hosts: groupOf(member('‸10.0.0.9')) })],
  ],
  'port-security': [
    ['security groups', { nic: port('port_security_enabled: false, security_groups: ‸[default]') }],
    ['off on lan', { ...OPEN_LAN, ...FIREWALL, nic: port('network: <lan>, security_groups: ‸[<firewall>]') }],
    [
      'address pairs',
      { ...OPEN_LAN, nic: port('network: <lan>, allowed_address_pairs: [{ip_address: ‸10.0.1.5}]') },
    ],
    [
      'for web',
      {
        ...OPEN_LAN,
        ...FIREWALL,
        web: server('networks: [{network: <lan>}], security_groups: ‸[<firewall>]'),
      },
    ],
    [
      'for web',
      { ...OPEN_LAN, web: server('networks: [{subnet: <lan_subnet>}], security_groups: ‸[default]') },
    ],
    ['guarded.yaml:5', { ...OPEN_LAN, host: faulty('guarded.yaml', 'net: <lan>', AFTER_SUBNET) }],
  ],
  'subnet-layout': [
    ['only a /64', ipv6('ipv6_address_mode: slaac', "‸'fd00::/80'")],
    ['only a /64', ipv6('ipv6_ra_mode: dhcpv6-stateless', "‸'fd00::/56'")],
    ['in an IPv4 subnet', subnet("cidr: 10.3.0.0/24, dns_nameservers: [‸'2001:db8::53']")],
    ['second time', subnet('cidr: 10.3.0.0/24, dns_nameservers: [10.0.0.2, ‸10.0.0.2]')],
    ['"" as a name server', subnet("cidr: 10.3.0.0/24, dns_nameservers: [‸'']")],
    [
      'only IPv4 routes',
      subnet("cidr: 10.3.0.0/24, host_routes: [‸{destination: '::/0', nexthop: 10.3.0.9}]"),
    ],
    ['no range for hosts', subnet('cidr: ‸127.0.1.0/24')],
  ],
  'subnet-overlap': [
    ['range.yaml:6', { ...LAN, more: faulty('range.yaml', 'net: <lan>, cidr: 10.0.1.128/25') }],
  ],
  'fixed-address': [
    [
      'their own addresses',
      {
        ...ipv6('ipv6_address_mode: slaac'),
        nic: port("network: <lan>, fixed_ips: [{ip_address: ‸'fd00::5'}]"),
      },
    ],
    [
      'their own addresses',
      {
        ...ipv6('ipv6_address_mode: slaac'),
        nic: port("network: <lan>, device_owner: 'compute:nova', fixed_ips: [{ip_address: ‸'fd00::5'}]"),
      },
    ],
    ['pinned.yaml:6', { ...LAN, host: faulty('pinned.yaml', 'net: <lan>, address: 10.0.2.5', AFTER_SUBNET) }],
    [
      'taken by one/nic',
      {
        ...LAN,
        one: a('pinned.yaml', 'net: <lan>, address: 10.0.1.5', AFTER_SUBNET),
        two: faulty('pinned.yaml', 'net: <lan>, address: 10.0.1.5', AFTER_SUBNET),
      },
    ],
  ],
  'host-bits': [
    [
      'Write 10.4.0.0/24',
      subnet('cidr: 10.3.0.0/24, host_routes: [{destination: ‸10.4.0.5/24, nexthop: 10.3.0.9}]'),
    ],
    ['refuses the route', { ...ROUTED, route: route('‸10.4.0.5/24', '10.0.1.9') }],
  ],
  'no-free-address': [
    ['no subnet', { '‸lan': a('network'), web: server('networks: [{network: <lan>}]') }],
    ['no subnet', { '‸lan': a('network'), ...NIC, web: server('networks: [{port: <nic>}]') }],
    [
      'has 1 address to give out, and the stack needs 2',
      {
        lan: a('network'),
        '‸range': a('subnet', 'network: <lan>, cidr: 10.3.0.0/30'),
        nics: groupOf(port('network: <lan>, fixed_ips: [{subnet: <range>}]')),
      },
    ],
  ],
  'empty-id': [
    ['empty port_id', { ip: a('floating-ip', "floating_network: public, port_id: ‸''") }],
    ['Name the network', { edge: a('router', "external_gateway_info: {network: ‸''}") }],
    ['Name the security group', { nic: port("security_groups: [‸'']") }],
    ['Name the subnet', { web: server("networks: [{network: private, subnet: ‸''}]") }],
    ['Name the volume type', { data: volume('size: 1, volume_type: ‸null') }],
    ['Name the listener', { ...BALANCER, back: pool('TCP', "loadbalancer: <lb>, listener: ‸''") }],
    ['The parameter net is empty', { host: faulty('host.yaml', "net: ''") }],
  ],
  'wrong-id': [
    [
      'no ID',
      { data: volume(), web: server('name: web-1'), mount: attach('‸web-1', '<data>', 'depends_on: web') },
    ],
    [
      'no ID',
      {
        nic: port('name: named'),
        ip: a('floating-ip', 'floating_network: public, port_id: ‸named', 'depends_on: nic'),
      },
    ],
    [
      'no ID',
      {
        ...IP,
        nic: port('name: linked'),
        link: a('floating-ip-association', 'floatingip_id: <ip>, port_id: ‸linked', 'depends_on: nic'),
      },
    ],
    [
      'no ID',
      { nic: port(''), link: a('floating-ip-association', 'port_id: <nic>, floatingip_id: ‸198.18.0.9') },
    ],
    ['no ID', { web: server('scheduler_hints: {group: ‸apart}') }],
    [
      'subnet, but this is the ID of the network lan',
      { ...LAN, lb: a('load-balancer', 'vip_subnet: ‸<lan>') },
    ],
    [
      'network, but this is the ID of the subnet',
      { ...LAN, web: server('networks: [{network: ‸<lan_subnet>}]') },
    ],
    [
      'port, but this is the ID of the server',
      { web: server(''), ip: a('floating-ip', 'floating_network: public, port_id: ‸<web>') },
    ],
    ['an address, but', pooled('HTTP', { web: server(''), host: member('‸<web>') })],
    [
      'an address, but',
      { ...LAN, firewall: a('security-group', 'rules: [{remote_ip_prefix: ‸<lan_subnet>}]') },
    ],
    [
      'attribute is the ID of a network',
      { ...LAN, lb: a('load-balancer', 'vip_subnet: ‸{get_attr: [lan_subnet, network_id]}') },
    ],
    [
      'attribute is an address',
      {
        ...IP,
        nic: port(''),
        link: a(
          'floating-ip-association',
          'port_id: <nic>, floatingip_id: ‸{get_attr: [ip, floating_ip_address]}',
        ),
      },
    ],
    ['get_attr: [rules, group]', { rules: a('firewall.yaml'), nic: port('security_groups: [‸<rules>]') }],
    ['an address, but', { nic: port(''), ...subnet('cidr: 10.3.0.0/24, dns_nameservers: [‸<nic>]') }],
    [
      'the router interface',
      { ...ROUTED, other: a('router-gateway', 'router_id: ‸<edge_lan>, network: public') },
    ],
    ['is a name', { data: volume(), web: server(''), mount: attach('‸{get_attr: [web, name]}', '<data>') }],
    ['holds the members', { nics: groupOf(port('')), web: server('networks: [{port: ‸<nics>}]') }],
    ['Use get_resource', { ...FIREWALL, nic: port('security_groups: [‸firewall]') }],
    ['host.yaml:7', { ...LAN, host: faulty('host.yaml', 'net: <lan_subnet>') }],
  ],
  'missing-wait': [
    [
      'no depends_on helps',
      { key: keyPair(`name: own, ${KEY}`), web: server('key_name: ‸own', 'depends_on: key') },
    ],
    ['only the name of lan', { ...LAN, lan: a('network', 'name: office'), nic: port('network: ‸office') }],
  ],
  'floating-ip-binding': [
    ['No router', { ...LAN, ...NIC, ip: a('floating-ip', 'floating_network: public, port_id: ‸<nic>') }],
    ['no gateway', { ...ROUTED, edge: a('router'), ...NIC, ip: bound('‸<nic>') }],
    [
      'no IPv4 address',
      { ...ipv6('name: six'), ...NIC, ip: a('floating-ip', 'floating_network: public, port_id: ‸<nic>') },
    ],
    [
      'several IPv4',
      {
        ...ROUTED,
        nic: port('network: <lan>, fixed_ips: [{ip_address: 10.0.1.5}, {ip_address: 10.0.1.6}]'),
        ip: bound('‸<nic>'),
      },
    ],
    ['does not ask for', { ...ROUTED, ...NIC, ip: bound('‸<nic>', ', fixed_ip_address: 10.0.1.6') }],
    [
      'does not ask for',
      {
        ...ROUTED,
        nic: port('network: <lan>, fixed_ips: [{ip_address: 10.0.1.5}]'),
        ip: bound('‸<nic>', ', fixed_ip_address: 10.0.1.6'),
      },
    ],
    ['also gets ip', { ...ROUTED, ...NIC, ip: bound('<nic>'), second: bound('‸<nic>') }],
  ],
  'router-connection': [
    [
      'no gateway address',
      {
        ...EDGE,
        ...subnet('cidr: 10.3.0.0/24, gateway_ip: null'),
        link: a('router-interface', 'router: <edge>, subnet: ‸<range>'),
      },
    ],
    [
      'ipv6_ra_mode',
      {
        ...EDGE,
        ...ipv6('ipv6_address_mode: slaac'),
        link: a('router-interface', 'router: <edge>, subnet: ‸<range>'),
      },
    ],
    [
      'an interface already',
      { ...ROUTED, ...NIC, link: a('router-interface', 'router: <edge>, port: ‸<nic>') },
    ],
    ['not an external', { ...LAN, edge: a('router', 'external_gateway_info: ‸{network: <lan>}') }],
    ['not an external', { ...LAN, ip: a('floating-ip', 'floating_network: ‸<lan>') }],
    ['itself', { ...ROUTED, '‸route': route('10.7.0.0/16', '10.0.1.1') }],
    ['on no subnet', { ...ROUTED, ...DMZ, '‸route': route('10.7.0.0/16', '10.0.2.9') }],
  ],
  'duplicate-security-rule': [
    [
      'its own rules',
      {
        firewall: a('security-group', 'rules: [{protocol: tcp}]'),
        '‸rule': a('security-rule', 'security_group: <firewall>, remote_ip_prefix: 0.0.0.0/0'),
      },
    ],
    [
      'from rule',
      {
        ...FIREWALL,
        rule: a('security-rule', 'security_group: <firewall>'),
        '‸second': a('security-rule', 'security_group: <firewall>, protocol: 6'),
      },
    ],
  ],
  'volume-source': [
    ['is empty', { data: volume(), web: bare(`${ON_PRIVATE}, ${disks('volume_id: ‸<data>')}`) }],
    [
      'is empty',
      {
        data: volume(),
        web: bare(`${ON_PRIVATE}, block_device_mapping: [{device_name: vda, volume_id: ‸<data>}]`),
      },
    ],
    ['at least 2', { data: volume('size: 2'), copy: volume('source_volid: <data>, size: ‸1') }],
  ],
  'used-twice': [
    [
      'nic is already given to web',
      { nic: port(''), web: server('networks: [{port: <nic>}, {port: ‸<nic>}]') },
    ],
    [
      'user.yaml:5',
      { nic: port(''), one: a('user.yaml', 'nic: <nic>'), two: faulty('user.yaml', 'nic: <nic>') },
    ],
    [
      'ordinary type',
      {
        data: volume(),
        web: server(''),
        db: server(''),
        one: attach('<web>', '<data>'),
        two: attach('<db>', '‸<data>', 'depends_on: one'),
      },
    ],
    [
      'own mountpoint',
      {
        web: server(''),
        data: volume(),
        logs: volume(),
        one: attach('<web>', '<data>, mountpoint: /dev/vdb'),
        two: attach('<web>', '<logs>, mountpoint: ‸/dev/vdb'),
      },
    ],
    ['own name', { keys: groupOf(keyPair(`name: ‸shared, ${KEY}`)) }],
    ['own mac_address', { nics: groupOf(port("mac_address: ‸'fa:16:3e:00:00:72'")) }],
    ['given to one', { nic: port(''), one: trunk('<nic>'), two: trunk('‸<nic>') }],
  ],
};

/** The cloud of `tools/openstack-server` takes these, or takes them only if a race goes well. */
export const RISKY = {
  'missing-wait': [
    [
      'nodes/* does not wait for the subnet lan_subnet',
      { ...LAN, nodes: groupOf(server('networks: [‸{network: <lan>}]')) },
    ],
    ['Add depends_on: lan_subnet to host', { ...LAN, '‸host': a('host.yaml', 'net: <lan>') }],
    [
      'Add depends_on: more to nic',
      { lan: a('network'), more: a('range.yaml', 'net: <lan>, cidr: 10.3.0.0/24'), '‸nic': NIC.nic },
    ],
    [
      'only the name',
      { firewall: a('security-group', 'name: by-name'), nic: port('security_groups: [‸by-name]') },
    ],
    [
      'Add depends_on: trunk to web',
      { nic: port(''), trunk: trunk('<nic>'), web: server('networks: [{port: ‸<nic>}]') },
    ],
    [
      'turn that dependency around',
      {
        nic: port(''),
        trunk: trunk('<nic>').replace('Trunk,', 'Trunk, depends_on: web,'),
        web: server('networks: [{port: ‸<nic>}]'),
      },
    ],
    [
      'Add depends_on: key to nodes',
      { key: keyPair(`name: late, ${KEY}`), nodes: groupOf(server('key_name: ‸late')) },
    ],
    ['next hop', { ...ROUTED, '‸routes': a('route.yaml', 'router: <edge>') }],
  ],
  'floating-ip-race': [
    [
      'Add depends_on: edge_lan to host',
      { ...ROUTED, '‸host': a('public.yaml', 'net: <lan>', AFTER_SUBNET) },
    ],
    [
      'Add depends_on: edge_lan to ip',
      {
        ...ROUTED,
        host: a('host.yaml', 'net: <lan>', AFTER_SUBNET),
        ip: a('floating-ip', 'floating_network: public, port_id: ‸{get_attr: [host, nic]}'),
      },
    ],
    [
      'its gateway',
      {
        ...ROUTED,
        edge: a('router'),
        out: a('router-gateway', 'router_id: <edge>, network: public'),
        '‸host': a('public.yaml', 'net: <lan>', 'depends_on: edge_lan'),
      },
    ],
  ],
  'wrong-id': [
    [
      'takes a config',
      { setup: a('config.yaml'), web: server('user_data_format: RAW, user_data: ‸<setup>') },
    ],
    [
      'get_attr: [setup, id]',
      { setup: a('config.yaml'), all: a('multipart', 'parts: [{config: ‸<setup>}]') },
    ],
    [
      'the ID of the group',
      {
        nics: groupOf(port('')),
        grow: a(
          'OS::Heat::ScalingPolicy',
          'auto_scaling_group_id: ‸<nics>, adjustment_type: exact_capacity, scaling_adjustment: 1',
        ),
      },
    ],
  ],
  'host-bits': [
    ['taken as all of 10.3.0.0/24', subnet('cidr: ‸10.3.0.5/24')],
    ['/32 for one host', { firewall: a('security-group', 'rules: [{remote_ip_prefix: ‸203.0.113.7/0}]') }],
  ],
  'used-twice': [
    [
      'given to web',
      { p: port(''), q: port(''), trunk: trunk('<p>', [5, '‸<q>']), web: server('networks: [{port: <q>}]') },
    ],
  ],
};

/** These resemble the faults above, and launch. No launch rule may report them. */
export const SOUND = [
  { web: server("key_name: '', networks: [{network: private, port: ''}]") },
  { web: server('networks: [{allocate_network: none}]') },
  { key: keyPair(`name: by-id, ${KEY}`), web: server('key_name: <key>') },
  {
    key: keyPair(`name: early, ${KEY}`),
    nodes: groupOf(server('key_name: early')).replace('properties', 'depends_on: key, properties'),
  },
  { ...LAN, lan: a('network', 'name: read'), nic: port('network: {get_attr: [lan, name]}') },
  { data: volume(), web: server(disks('volume_id: <data>, boot_index: 1')) },
  { data: volume('size: 1, image: debian'), web: bare(`${ON_PRIVATE}, ${disks('volume_id: <data>')}`) },
  { key: keyPair(`name: me@example.org, ${KEY}`) },
  {
    apart: a('OS::Nova::ServerGroup', 'rules: {max_server_per_host: 2}'),
    web: server('scheduler_hints: {group: <apart>}'),
  },
  { ...OPEN_LAN, web: server('networks: [{network: <lan>}], security_groups: [default]') },
  {
    ...OPEN_LAN,
    ...FIREWALL,
    nic: port('network: <lan>, port_security_enabled: true, security_groups: [<firewall>]'),
  },
  { nic: port('port_security_enabled: false, security_groups: []') },
  {
    ...ipv6('ipv6_address_mode: dhcpv6-stateful', "'FD00:0::/80'"),
    nic: port("network: <lan>, fixed_ips: [{ip_address: 'fd00::5'}]"),
  },
  { rules: a('named-firewall.yaml'), nic: port('security_groups: [<rules>]') },
  {
    firewall: a('security-group', 'name: firewall'),
    nic: port('security_groups: [firewall]', 'depends_on: firewall'),
  },
  {
    firewall: a('security-group', 'rules: [{protocol: tcp}, {protocol: tcp}]'),
    rule: a('security-rule', 'security_group: <firewall>, protocol: udp'),
  },
  { nets: a('routed.yaml'), host: a('public.yaml', 'net: {get_attr: [nets, net]}') },
  { ...ROUTED, host: a('public.yaml', 'net: <lan>', 'depends_on: edge_lan') },
  { ...LAN, nodes: groupOf(server('networks: [{subnet: <lan_subnet>}]')) },
  { ...ROUTED, route: route('0.0.0.0/0', '10.0.1.9') },
  { ...EDGE, route: route('10.7.0.0/16', '198.18.0.9') },
  { nic: port(''), trunk: trunk('<nic>'), web: server('networks: [{port: {get_attr: [trunk, port_id]}}]') },
  {
    ...behind('TCP', 'HTTP'),
    udp: listener('UDP'),
    probe: monitor("type: HTTP, url_path: '/up?full=1', expected_codes: '200, 202'"),
  },
  persisting('HTTP', 'type: APP_COOKIE, cookie_name: JSESSIONID'),
];

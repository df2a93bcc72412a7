/** Updates that were made on a real cloud. `«old→new»` marks what changes. `npm run record-updates` makes them again. */

const resource = (type) => (name, properties, rest) =>
  `  ${name}: {type: ${type}, properties: {${properties}}${rest ? `, ${rest}` : ''}}\n`;
const ref = (name) => `{get_resource: ${name}}`;

const net = resource('OS::Neutron::Net');
const subnet = (name, properties, rest) =>
  resource('OS::Neutron::Subnet')(name, `network: ${ref('net')}, ${properties}`, rest);
const port = (name, properties = '', rest = 'depends_on: lan') =>
  resource('OS::Neutron::Port')(name, `network: ${ref('net')}, ${properties}`, rest);
const server = (name, properties, rest) =>
  resource('OS::Nova::Server')(name, `flavor: m1.tiny, ${properties}`, rest);
const volume = resource('OS::Cinder::Volume');
const attachment = (name, host, disk, rest) =>
  resource('OS::Cinder::VolumeAttachment')(
    name,
    `instance_uuid: ${ref(host)}, volume_id: ${ref(disk)}`,
    rest,
  );
const routerInterface = resource('OS::Neutron::RouterInterface');
const floatingIp = (name, properties) =>
  resource('OS::Neutron::FloatingIP')(name, `floating_network: public, ${properties}`, 'depends_on: uplink');
const rule = (name, properties) =>
  resource('OS::Neutron::SecurityGroupRule')(name, `security_group: ${ref('firewall')}, ${properties}`);
const balancer = (properties = '') =>
  resource('OS::Octavia::LoadBalancer')('lb', `vip_subnet: ${ref('lan')}, ${properties}`);
const listener = (properties, name = 'front') =>
  resource('OS::Octavia::Listener')(name, `loadbalancer: ${ref('lb')}, ${properties}`);
const pool = (properties, name = 'pool') =>
  resource('OS::Octavia::Pool')(name, `lb_algorithm: ROUND_ROBIN, ${properties}`);
const member = (properties) =>
  resource('OS::Octavia::PoolMember')('member', `pool: ${ref('pool')}, ${properties}`);
const monitor = (properties) =>
  resource('OS::Octavia::HealthMonitor')(
    'monitor',
    `pool: ${ref('pool')}, delay: 5, timeout: 5, max_retries: 3, ${properties}`,
  );

const NET = net('net', '');
const LAN = NET + subnet('lan', 'cidr: 10.1.0.0/24');
const router = (properties = 'external_gateway_info: {network: public}', name = 'router') =>
  resource('OS::Neutron::Router')(name, properties);
const UPLINK = routerInterface('uplink', `router: ${ref('router')}, subnet: ${ref('lan')}`);
const ROUTED = LAN + router() + UPLINK;
const BOUND = port('nic') + floatingIp('address', `port_id: ${ref('nic')}`);
const GATEWAY_GOES = LAN + router('«external_gateway_info: {network: public}→»') + UPLINK;
const FIREWALL = resource('OS::Neutron::SecurityGroup')('firewall', '');
const PRIVATE = 'image: cirros, networks: [{network: private}]';
const ON_PORT = `image: cirros, networks: [{port: ${ref('nic')}}]`;
const NEW_SCRIPT = 'user_data: «a→b»';
const NEW_MAC = "mac_address: 'fa:16:3e:00:00:0«1→2»'";
const ROOT_DISK = volume('disk', 'size: 1, image: cirros');
const BOOTS = `networks: [{network: private}], block_device_mapping_v2: [{volume_id: ${ref('disk')}}]`;
const FRONT = LAN + balancer() + listener('protocol: HTTP, protocol_port: 80');
const POOL = FRONT + pool(`protocol: HTTP, listener: ${ref('front')}`);
const fixed = (address) => `fixed_ips: [{ip_address: ${address}}]`;

const AS_USER = {
  'server: new script': server('vm', `${PRIVATE}, ${NEW_SCRIPT}`),
  'server: new script, on its own port':
    LAN + port('nic', fixed('10.1.0.9')) + server('vm', `${ON_PORT}, ${NEW_SCRIPT}`),
  'server: new script, with a fixed address':
    LAN +
    server('vm', `image: cirros, networks: [{network: ${ref('net')}, fixed_ip: 10.1.0.9}], ${NEW_SCRIPT}`),
  'server: new script, with a fixed address on a subnet':
    LAN +
    server('vm', `image: cirros, networks: [{subnet: ${ref('lan')}, fixed_ip: 10.1.0.9}], ${NEW_SCRIPT}`),
  'server: new script and new fixed address':
    LAN +
    server('vm', `image: cirros, networks: [{subnet: ${ref('lan')}, fixed_ip: 10.1.0.«8→9»}], ${NEW_SCRIPT}`),
  'server: new fixed address':
    LAN + server('vm', `image: cirros, networks: [{subnet: ${ref('lan')}, fixed_ip: 10.1.0.«8→9»}]`),
  'server: new script, booted from a volume': ROOT_DISK + server('vm', `${BOOTS}, ${NEW_SCRIPT}`),
  'server: ignored script, booted from a volume':
    ROOT_DISK + server('vm', `${BOOTS}, ${NEW_SCRIPT}, user_data_update_policy: IGNORE`),
  'server: new key, with a volume in the old mapping':
    volume('disk', 'size: 1') +
    server(
      'vm',
      `${PRIVATE}, «→key_name: demo, »block_device_mapping: [{device_name: vdb, volume_id: ${ref('disk')}}]`,
    ),
  'server: new script and new boot volume':
    volume('disk', 'size: 1, image: cirros, «→availability_zone: nova»') +
    server('vm', `${BOOTS}, ${NEW_SCRIPT}`),
  'server: new script, booted from a volume that Nova makes': server(
    'vm',
    `networks: [{network: private}], block_device_mapping_v2: [{image: cirros, volume_size: 1, delete_on_termination: true}], ${NEW_SCRIPT}`,
  ),
  'server: new script, with an attachment':
    volume('disk', 'size: 1') + server('vm', `${PRIVATE}, ${NEW_SCRIPT}`) + attachment('mount', 'vm', 'disk'),
  'server: mapping becomes an attachment':
    volume('disk', 'size: 1') +
    server('vm', `${PRIVATE}«, block_device_mapping: [{device_name: vdb, volume_id: ${ref('disk')}}]→»`) +
    `«→${attachment('mount', 'vm', 'disk')}»`,
  'server: attachment becomes a mapping':
    volume('disk', 'size: 1') +
    server('vm', `${PRIVATE}«→, block_device_mapping: [{device_name: vdb, volume_id: ${ref('disk')}}]»`) +
    `«${attachment('mount', 'vm', 'disk')}→»`,
  'server: renamed, booted from a volume': ROOT_DISK + server('«vm→host»', BOOTS),
  'server: renamed, on its own port': LAN + port('nic') + server('«vm→host»', ON_PORT),
  'server: renamed, on its own port, with an attachment':
    LAN +
    port('nic') +
    volume('disk', 'size: 1') +
    server('«vm→host»', ON_PORT) +
    attachment('mount', '«vm→host»', 'disk'),
  'server: new script, with a floating IP':
    ROUTED +
    port('nic') +
    server('vm', `${ON_PORT}, ${NEW_SCRIPT}`) +
    floatingIp('address', `port_id: ${ref('nic')}`),
  'server: larger flavor': resource('OS::Nova::Server')('vm', `${PRIVATE}, flavor: m1.«tiny→small»`),
  'server: its address goes to a port':
    LAN +
    `«→${port('nic', fixed('10.1.0.9'))}»` +
    server(
      'vm',
      `image: cirros, networks: [{«subnet: ${ref('lan')}, fixed_ip: 10.1.0.9→port: ${ref('nic')}»}]`,
    ),
  'server: its port goes to a new server':
    LAN +
    port('nic') +
    server('vm', `image: cirros, networks: [{«port: ${ref('nic')}→network: private»}]`) +
    `«→${server('other', ON_PORT, 'depends_on: vm')}»`,
  'server: new script, on the parent port of a trunk':
    LAN +
    port('nic') +
    resource('OS::Neutron::Trunk')('trunk', `port: ${ref('nic')}`) +
    server('vm', `${ON_PORT}, ${NEW_SCRIPT}`, 'depends_on: trunk'),
  'server: in a group, new script, with fixed addresses':
    LAN +
    resource('OS::Heat::ResourceGroup')(
      'fleet',
      `count: 2, resource_def: {type: OS::Nova::Server, properties: {flavor: m1.tiny, image: cirros, networks: [{subnet: ${ref('lan')}, fixed_ip: 10.1.0.1%index%}], ${NEW_SCRIPT}}}`,
    ),
  'key pair: replaced under its name': resource('OS::Nova::KeyPair')(
    'key',
    "name: replaced, public_key: 'ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA «a→b»'",
  ),

  'port: replaced, with a fixed address': LAN + port('nic', `${fixed('10.1.0.9')}, ${NEW_MAC}`),
  'port: replaced under a server':
    LAN + port('nic', `${fixed('10.1.0.9')}, ${NEW_MAC}`) + server('vm', ON_PORT),
  'port: always replaced, with a fixed MAC address':
    LAN + port('nic', "mac_address: 'fa:16:3e:00:00:01', replacement_policy: REPLACE_ALWAYS"),
  'port: renamed, with a fixed address': LAN + port('«nic→eth»', fixed('10.1.0.9')),
  'port: renamed under a server, with a fixed address':
    LAN +
    port('«nic→eth»', fixed('10.1.0.9')) +
    server('vm', `image: cirros, networks: [{port: ${ref('«nic→eth»')}}]`),
  'port: renamed under a server':
    LAN + port('«nic→eth»') + server('vm', `image: cirros, networks: [{port: ${ref('«nic→eth»')}}]`),
  'port: new address': LAN + port('nic', fixed('10.1.0.«8→9»')) + server('vm', ON_PORT),
  'port: two swap addresses': LAN + port('one', fixed('10.1.0.«8→9»')) + port('two', fixed('10.1.0.«9→8»')),
  'port: takes an address after another gives it up':
    LAN + port('one', fixed('10.1.0.«8→7»')) + port('two', fixed('10.1.0.«9→8»'), 'depends_on: [lan, one]'),
  'port: takes an address before another gives it up':
    LAN + port('one', fixed('10.1.0.«8→7»'), 'depends_on: [lan, two]') + port('two', fixed('10.1.0.«9→8»')),
  'port: replaced, with a floating IP':
    ROUTED + port('nic', NEW_MAC) + floatingIp('address', `port_id: ${ref('nic')}`),
  'port: new address, with a floating IP':
    ROUTED + port('nic', fixed('10.1.0.«8→9»')) + floatingIp('address', `port_id: ${ref('nic')}`),
  'port: port security goes off': LAN + port('nic', '«→port_security_enabled: false»'),
  'port: port security goes off with its groups':
    LAN +
    FIREWALL +
    port('nic', `«security_groups: [${ref('firewall')}]→security_groups: [], port_security_enabled: false»`),
  'port: port security goes off, and its groups are left out':
    LAN + FIREWALL + port('nic', `«security_groups: [${ref('firewall')}]→port_security_enabled: false»`),
  'port: new vnic type under a server':
    LAN + port('nic', "«→'binding:vnic_type': direct»") + server('vm', ON_PORT),

  'subnet: widened': NET + subnet('lan', 'cidr: 10.1.0.0/«24→23»'),
  'subnet: narrowed': NET + subnet('lan', 'cidr: 10.1.0.0/«24→25»'),
  'subnet: moved': NET + subnet('lan', 'cidr: 10.«1→2».0.0/24'),
  'subnet: widened on a new network':
    net('net', '«→availability_zone_hints: []»') + subnet('lan', 'cidr: 10.1.0.0/«24→23»'),
  'subnet: new IPv6 mode':
    NET + subnet('lan', "ip_version: 6, cidr: 'fd00:1::/64'«→, ipv6_address_mode: slaac»"),
  'subnet: moved, under a port that names it':
    NET + subnet('lan', 'cidr: 10.«1→2».0.0/24') + port('nic', `fixed_ips: [{subnet: ${ref('lan')}}]`),
  'subnet: moved, under a port that names the network':
    NET + subnet('lan', 'cidr: 10.«1→2».0.0/24') + port('nic'),
  'subnet: moved, under a server that names it':
    NET +
    subnet('lan', 'cidr: 10.«1→2».0.0/24') +
    server('vm', `image: cirros, networks: [{subnet: ${ref('lan')}}]`),
  'subnet: moved, under a server that names the network':
    NET +
    subnet('lan', 'cidr: 10.«1→2».0.0/24') +
    server('vm', `image: cirros, networks: [{network: ${ref('net')}}]`),
  'subnet: moved, on a router': NET + subnet('lan', 'cidr: 10.«1→2».0.0/24') + router() + UPLINK,
  'subnet: renamed': NET + subnet('«lan→range»', 'cidr: 10.1.0.0/24'),
  'subnet: renamed, under a port':
    NET +
    subnet('«lan→range»', 'cidr: 10.1.0.0/24') +
    port('nic', `fixed_ips: [{subnet: ${ref('«lan→range»')}}]`, ''),
  'subnet: new gateway':
    NET +
    subnet(
      'lan',
      'cidr: 10.1.0.0/24, allocation_pools: [{start: 10.1.0.10, end: 10.1.0.99}], gateway_ip: 10.1.0.«1→254»',
    ),
  'subnet: new gateway in the default pool':
    NET + subnet('lan', 'cidr: 10.1.0.0/24, gateway_ip: 10.1.0.«1→254»'),
  'subnet: new gateway, on a router':
    NET +
    subnet(
      'lan',
      'cidr: 10.1.0.0/24, allocation_pools: [{start: 10.1.0.10, end: 10.1.0.99}], gateway_ip: 10.1.0.«1→254»',
    ) +
    router() +
    UPLINK,
  'subnet: new name servers and pool':
    NET +
    subnet(
      'lan',
      'cidr: 10.1.0.0/24«→, dns_nameservers: [10.1.0.2], allocation_pools: [{start: 10.1.0.10, end: 10.1.0.99}]»',
    ) +
    port('nic', fixed('10.1.0.200')),
  'network: renamed, on a router':
    net('«net→wire»', '') +
    resource('OS::Neutron::Subnet')('lan', `network: ${ref('«net→wire»')}, cidr: 10.1.0.0/24`) +
    router() +
    UPLINK,
  'router: renamed':
    LAN +
    router('', '«router→edge»') +
    routerInterface('uplink', `router: ${ref('«router→edge»')}, subnet: ${ref('lan')}`),
  'router: interface renamed':
    LAN + router() + routerInterface('«uplink→link»', `router: ${ref('router')}, subnet: ${ref('lan')}`),
  'router: loses its gateway': GATEWAY_GOES + port('nic'),
  'router: loses its gateway under a floating IP': GATEWAY_GOES + BOUND,
  'router: loses its gateway with the floating IP': `${GATEWAY_GOES + port('nic')}«${floatingIp('address', `port_id: ${ref('nic')}`)}→»`,
  'router: loses its interface under a floating IP': `${LAN + router()}«${UPLINK}→${resource('OS::Heat::None')('uplink', '')}»${BOUND}`,
  'router: loses its interface with the floating IP': `${LAN + router() + port('nic')}«${UPLINK + floatingIp('address', `port_id: ${ref('nic')}`)}→»`,
  'floating IP: replaced on its port':
    ROUTED + port('nic') + floatingIp('address', `port_id: ${ref('nic')}, value_specs: {description: «a→b»}`),
  'floating IP: moves to another port':
    ROUTED + port('one') + port('two') + floatingIp('address', `port_id: ${ref('«one→two»')}`),
  'floating IP: renamed': ROUTED + port('nic') + floatingIp('«address→door»', `port_id: ${ref('nic')}`),
  'subnet: another is added, and a port moves to it':
    NET +
    `«${subnet('lan', 'cidr: 10.1.0.0/24')}→${subnet('wide', 'cidr: 10.2.0.0/23')}»` +
    port('nic', `fixed_ips: [{subnet: ${ref('«lan→wide»')}}]`, ''),
  'subnet: moved, under a balancer': NET + subnet('lan', 'cidr: 10.«1→2».0.0/24') + balancer(),
  'subnet: moved, under a port with a new fixed address':
    NET + subnet('lan', 'cidr: 10.«1→2».0.0/24') + port('nic', fixed('10.«1→2».0.9')),
  'subnet: moved, under a replaced server':
    NET +
    subnet('lan', 'cidr: 10.«1→2».0.0/24') +
    server('vm', `image: cirros, networks: [{network: ${ref('net')}}], ${NEW_SCRIPT}`),
  'trunk: renamed':
    LAN + port('nic') + resource('OS::Neutron::Trunk')('«trunk→bundle»', `port: ${ref('nic')}`),
  'security group: renamed under a port':
    LAN +
    resource('OS::Neutron::SecurityGroup')('«firewall→wall»', '') +
    port('nic', `security_groups: [${ref('«firewall→wall»')}]`),
  'rule: new description':
    FIREWALL + rule('ssh', 'port_range_min: 22, port_range_max: 22, description: «a→b»'),
  'rule: new port': FIREWALL + rule('ssh', 'port_range_min: 22, port_range_max: «22→23»'),
  'rule: anywhere is spelt out':
    FIREWALL + rule('ssh', 'port_range_min: 22, port_range_max: 22«→, remote_ip_prefix: 0.0.0.0/0»'),

  'volume: grows': volume('disk', 'size: «1→2»'),
  'volume: shrinks': volume('disk', 'size: «2→1»'),
  'volume: grows while attached':
    volume('disk', 'size: «1→2»') + server('vm', PRIVATE) + attachment('mount', 'vm', 'disk'),
  'volume: grows while booted from': volume('disk', 'size: «1→2», image: cirros') + server('vm', BOOTS),
  'volume: made read-only while booted from':
    volume('disk', 'size: 1, image: cirros«→, read_only: true»') + server('vm', BOOTS),
  'volume: replaced while attached':
    volume('disk', 'size: 1«→, image: cirros»') + server('vm', PRIVATE) + attachment('mount', 'vm', 'disk'),
  'volume: moves to another server':
    volume('disk', 'size: 1') +
    server('one', PRIVATE) +
    server('two', PRIVATE) +
    attachment('mount', '«one→two»', 'disk'),
  'volume: attachment renamed':
    volume('disk', 'size: 1') + server('vm', PRIVATE) + attachment('«mount→plug»', 'vm', 'disk'),

  'balancer: replaced': `${LAN + balancer('«→vip_address: 10.1.0.9»')}${listener('protocol: HTTP, protocol_port: 80')}`,
  'balancer: replaced, with a fixed address': LAN + balancer('vip_address: 10.1.0.9«→, provider: amphora»'),
  'balancer: new address': LAN + balancer('vip_address: 10.1.0.«8→9»'),
  'listener: new port': LAN + balancer() + listener('protocol: HTTP, protocol_port: «80→81»'),
  'listener: new protocol': LAN + balancer() + listener('protocol: «HTTP→TCP», protocol_port: 80'),
  'listener: from TCP to UDP': LAN + balancer() + listener('protocol: «TCP→UDP», protocol_port: 53'),
  'listener: new port, with its pool':
    LAN +
    balancer() +
    listener('protocol: HTTP, protocol_port: «80→81»') +
    pool(`protocol: HTTP, listener: ${ref('front')}`),
  'listener: new port, with a default pool':
    LAN +
    balancer() +
    pool(`protocol: HTTP, loadbalancer: ${ref('lb')}`) +
    listener(`protocol: HTTP, protocol_port: «80→81», default_pool: ${ref('pool')}`),
  'pool: new protocol': FRONT + pool(`protocol: «HTTP→PROXY», listener: ${ref('front')}`),
  'pool: new protocol, without a listener':
    LAN + balancer() + pool(`protocol: «HTTP→TCP», loadbalancer: ${ref('lb')}`),
  'member: new port': POOL + member('address: 10.1.0.9, protocol_port: «80→81»'),
  'member: new monitor port': POOL + member('address: 10.1.0.9, protocol_port: 80«→, monitor_port: 81»'),
  'member: new weight': POOL + member('address: 10.1.0.9, protocol_port: 80«→, weight: 2»'),
  'listener: renamed, with its pool':
    LAN +
    balancer() +
    listener('protocol: HTTP, protocol_port: 80', '«front→door»') +
    pool(`protocol: HTTP, listener: ${ref('«front→door»')}`),
  'pool: renamed': FRONT + pool(`protocol: HTTP, listener: ${ref('front')}`, '«pool→farm»'),
  'monitor: new type': POOL + monitor('type: «TCP→HTTP»'),
  'monitor: new path': POOL + monitor('type: HTTP, url_path: /«a→b»'),
};

const flavor = resource('OS::Nova::Flavor');
const AS_ADMINISTRATOR = {
  'flavor: replaced under its name': flavor('size', 'name: replaced, vcpus: 1, ram: «64→128»'),
  'flavor: replaced without a name': flavor('size', 'vcpus: 1, ram: «64→128»'),
  'floating IP: replaced, with a fixed address': resource('OS::Neutron::FloatingIP')(
    'address',
    'floating_network: public, floating_ip_address: 198.18.15.200, value_specs: {description: «a→b»}',
  ),
};

const templateOf = (resources, side) =>
  `heat_template_version: 2021-04-16\nresources:\n${resources.replace(/«([^→]*)→([^»]*)»/g, side)}`;

export const REAL_UPDATES = Object.entries({ ...AS_USER, ...AS_ADMINISTRATOR }).map(([name, resources]) => ({
  name,
  before: templateOf(resources, '$1'),
  after: templateOf(resources, '$2'),
  needsAdministrator: name in AS_ADMINISTRATOR,
}));

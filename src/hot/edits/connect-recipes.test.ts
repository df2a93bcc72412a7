import { describe, expect, test } from 'vitest';
import { a, edited, stack, templateOf, wire } from '../../testing/compose';
import { askHeat, hasHeat } from '../../testing/oracle';
import {
  DMZ,
  EDGE,
  existing,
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
import { edit } from '.';

/** Each: the resources, the wire, its label, and what each resource that it adds or changes is then like. */
const WRITES = {
  'a server and a network get a port': [
    { ...LAN, web: server() },
    ['web', 'lan'],
    'Adds port web_port',
    { web: server('networks: [{port: <web_port>}]'), web_port: a('port', 'network: <lan>') },
  ],
  'a server and a subnet get a port with an address in it': [
    { ...LAN, web: server() },
    ['web', 'lan_subnet'],
    'Adds port web_port',
    {
      web: server('networks: [{port: <web_port>}]'),
      web_port: a('port', 'network: <lan>, fixed_ips: [{subnet: <lan_subnet>}]'),
    },
  ],
  'a second network comes second': [
    { ...LAN, ...DMZ, ...NIC, ...WEB },
    ['web', 'dmz'],
    'Adds port web_port',
    { web: server('networks: [{port: <nic>}, {port: <web_port>}]'), web_port: a('port', 'network: <dmz>') },
  ],
  'a port takes over the security groups of its server, on every network': [
    {
      ...LAN,
      ...NIC,
      web: server('networks: [{network: old, fixed_ip: 192.0.2.4}], security_groups: [open]'),
    },
    ['web', 'nic'],
    'Adds nic to web.networks, and moves the security groups of web to its ports',
    {
      nic: a('port', 'network: <lan>, security_groups: [open]'),
      web: server('networks: [{port: <web_port>}, {port: <nic>}]'),
      web_port: a('port', 'network: old, fixed_ips: [{ip_address: 192.0.2.4}], security_groups: [open]'),
    },
  ],
  'a port that moves leaves its addresses behind': [
    {
      ...LAN,
      ...DMZ,
      nic: a('port', 'network: <lan>, fixed_ips: [{subnet: <lan_subnet>}, {ip_address: 10.0.1.9}]'),
    },
    ['nic', 'dmz'],
    'Changes nic.network to dmz, and drops its old fixed_ips (lan_subnet, 10.0.1.9)',
    { nic: a('port', 'network: <dmz>') },
  ],
  'a port follows a subnet to its network': [
    { ...LAN, ...DMZ, ...NIC },
    ['nic', 'dmz_subnet'],
    'Moves nic to dmz_subnet and its network',
    { nic: a('port', 'network: <dmz>, fixed_ips: [{subnet: <dmz_subnet>}]') },
  ],
  'a subnet that moves takes its ports along': [
    {
      ...LAN,
      ...DMZ,
      nic: a('port', 'network: <lan>, fixed_ips: [{subnet: <lan_subnet>}]'),
      idle: a('port', 'network: <lan>'),
    },
    ['lan_subnet', 'dmz'],
    'Changes lan_subnet.network to dmz, and moves nic with it',
    {
      lan_subnet: a('subnet', 'network: <dmz>, cidr: 10.0.1.0/24'),
      nic: a('port', 'network: <dmz>, fixed_ips: [{subnet: <lan_subnet>}]'),
    },
  ],

  'a floating IP waits for the interface that is there': [
    { ...ROUTED, ...NIC, ...IP },
    ['ip', 'nic'],
    'Sets ip.port_id to nic',
    { ip: a('floating-ip', 'floating_network: public, port_id: <nic>', 'depends_on: edge_lan') },
  ],
  'a floating IP gets a subnet, a router and an interface where there are none': [
    { lan: a('network'), ...NIC, ...IP },
    ['ip', 'nic'],
    'Sets ip.port_id to nic, and adds lan_subnet, router and router_lan_interface to reach it',
    {
      ip: a('floating-ip', 'floating_network: public, port_id: <nic>', 'depends_on: router_lan_interface'),
      lan_subnet: LAN.lan_subnet,
      router: EDGE.edge,
      router_lan_interface: a('router-interface', 'router: <router>, subnet: <lan_subnet>'),
    },
  ],
  'a floating IP gives its router a gateway': [
    { ...ROUTED, edge: a('router'), ...NIC, ...IP },
    ['ip', 'nic'],
    'Sets ip.port_id to nic, and gives edge a gateway',
    { ...EDGE, ip: a('floating-ip', 'floating_network: public, port_id: <nic>', 'depends_on: edge_lan') },
  ],
  'a floating IP keeps its port in the subnet that is routed': [
    { ...ROUTED, spare: a('subnet', 'network: <lan>, cidr: 10.0.9.0/24'), ...NIC, ...IP },
    ['ip', 'nic'],
    'Sets ip.port_id to nic, and keeps nic in lan_subnet',
    {
      nic: a('port', 'network: <lan>, fixed_ips: [{subnet: <lan_subnet>}]'),
      ip: a('floating-ip', 'floating_network: public, port_id: <nic>', 'depends_on: edge_lan'),
    },
  ],
  'a floating IP turns a direct attachment into a port': [
    { web: server('networks: [{network: old}]'), ...IP },
    ['ip', 'web'],
    'Adds web_port. Sets ip.port_id to web_port',
    {
      web: server('networks: [{port: <web_port>}]'),
      web_port: a('port', 'network: old'),
      ip: a('floating-ip', 'floating_network: public, port_id: <web_port>'),
    },
  ],
  'a floating IP follows its port to another network': [
    {
      ...ROUTED,
      ...DMZ,
      ...NIC,
      ip: a('floating-ip', 'floating_network: public, port_id: <nic>', 'depends_on: edge_lan'),
    },
    ['nic', 'dmz'],
    'Changes nic.network to dmz, and adds edge_dmz_interface to reach it, and updates the depends_on of ip',
    {
      nic: a('port', 'network: <dmz>'),
      ip: a('floating-ip', 'floating_network: public, port_id: <nic>', 'depends_on: edge_dmz_interface'),
      edge_dmz_interface: a('router-interface', 'router: <edge>, subnet: <dmz_subnet>'),
    },
  ],
  'a floating IP comes to wait for an interface that is added later': [
    { ...LAN, ...EDGE, ...NIC, ip: a('floating-ip', 'floating_network: public, port_id: <nic>') },
    ['edge', 'lan'],
    'Adds router interface edge_lan_interface',
    {
      ip: a('floating-ip', 'floating_network: public, port_id: <nic>', 'depends_on: edge_lan_interface'),
      edge_lan_interface: ROUTED.edge_lan,
    },
  ],
  'an existing floating IP gets an association': [
    { ...ROUTED, ...NIC, ...WEB },
    [existing('floating-ip', 'reserved'), 'web'],
    'Adds floating IP association nic_ip_association',
    {
      nic_ip_association: a(
        'floating-ip-association',
        'floatingip_id: reserved, port_id: <nic>',
        'depends_on: edge_lan',
      ),
    },
  ],
  'a floating IP goes to the address of a load balancer': [
    { ...ROUTED, ...IP, balancer: a('OS::Octavia::LoadBalancer', 'vip_subnet: <lan_subnet>') },
    ['ip', 'balancer'],
    'Sets ip.port_id to balancer',
    {
      ip: a(
        'floating-ip',
        'floating_network: public, port_id: {get_attr: [balancer, vip_port_id]}',
        'depends_on: edge_lan',
      ),
    },
  ],

  'an external network becomes a gateway': [
    { edge: a('router'), ...IP },
    ['edge', existing('network', 'public')],
    'Makes public the gateway of edge',
    EDGE,
  ],
  'an existing private network gets an interface, on a subnet that is asked for': [
    { ...EDGE, nic: a('port', 'network: office_net') },
    ['edge', existing('network', 'office_net')],
    'Adds router interface edge_office_interface',
    { edge_office_interface: a('router-interface', 'router: <edge>, subnet: $office_subnet') },
  ],

  'a security group goes on a server without a port': [
    { web: server(), ...FIREWALL },
    ['firewall', 'web'],
    'Adds firewall to the security groups of web',
    { web: server('security_groups: [<firewall>]') },
  ],
  'a security group goes on every port, and a direct attachment becomes one': [
    { ...LAN, ...NIC, web: server('networks: [{port: <nic>}, {network: old}]'), ...FIREWALL },
    ['firewall', 'web'],
    'Adds web_port. Adds firewall to the security groups of nic and web_port',
    {
      nic: a('port', 'network: <lan>, security_groups: [<firewall>]'),
      web: server('networks: [{port: <nic>}, {port: <web_port>}]'),
      web_port: a('port', 'network: old, security_groups: [<firewall>]'),
    },
  ],
  'a volume gets an attachment, under the conditions of both ends': [
    { web: server('', 'condition: wanted'), data: a('volume', 'size: 1', 'condition: liked') },
    ['data', 'web'],
    'Adds volume attachment data_attachment',
    {
      data_attachment: a(
        'volume-attachment',
        'volume_id: <data>, instance_uuid: <web>',
        'condition: {and: [liked, wanted]}',
      ),
    },
    FLAGS,
  ],
  'an attachment that lacks its server is completed': [
    { web: server(), data: a('volume', 'size: 1'), mount: a('volume-attachment', 'volume_id: <data>') },
    ['data', 'web'],
    'Sets mount.instance_uuid to web',
    { mount: a('volume-attachment', 'volume_id: <data>, instance_uuid: <web>') },
  ],

  'a config gets a deployment': [
    { web: server(), ...SCRIPT },
    ['script', 'web'],
    'Adds software deployment deploy_script, and sets user_data_format',
    {
      web: server('user_data_format: SOFTWARE_CONFIG'),
      deploy_script: a('deployment', 'config: <script>, server: <web>'),
    },
  ],
  'a structured config gets a structured deployment': [
    { tree: a('OS::Heat::StructuredConfig') },
    ['tree', existing('server', 'old')],
    'Adds software deployment deploy_tree',
    { deploy_tree: a('OS::Heat::StructuredDeployment', 'config: <tree>, server: old') },
  ],
  'a deployment becomes structured for a structured config': [
    { tree: a('OS::Heat::StructuredConfig'), install: a('deployment', 'server: old') },
    ['tree', 'install'],
    'Sets install.config to tree, and makes the deployment structured',
    { install: a('OS::Heat::StructuredDeployment', 'server: old, config: <tree>') },
  ],
  'a user_data_format from a parameter stays': [
    { web: server('user_data_format: $format'), install: a('deployment', 'server: old') },
    ['install', 'web'],
    'Changes install.server to web',
    { install: a('deployment', 'server: <web>') },
    { parameters: { format: '{type: string, default: SOFTWARE_CONFIG}' } },
  ],
  'a deployment group gets an entry under a free key': [
    { web: server('user_data_format: SOFTWARE_CONFIG'), all: a('deployment-group', 'servers: {web: old}') },
    ['all', 'web'],
    'Adds web to all.servers',
    { all: a('deployment-group', 'servers: {web: old, web_2: <web>}') },
  ],
  'a cloud-config joins the multipart that the server boots with': [
    {
      web: server('user_data_format: RAW, user_data: <boot>'),
      boot: a('multipart'),
      users: a('cloud-config'),
    },
    ['users', 'web'],
    'Adds users as a part of boot',
    { boot: a('multipart', 'parts: [{config: <users>}]') },
  ],

  'a property takes what its constraint accepts': [
    { web: server(), key: a('OS::Nova::KeyPair', 'name: deploy, public_key: abc') },
    ['key', 'web'],
    'Sets web.key_name to key',
    { web: server('key_name: <key>') },
  ],
  'so does an entry of a list': [
    { ...LAN, box: a('OS::Zun::Container', 'image: nginx') },
    ['box', 'lan'],
    'Adds lan to box.networks',
    { box: a('OS::Zun::Container', 'image: nginx, networks: [{network: <lan>}]') },
  ],

  'the old name network_id stays': [
    { ...LAN, nic: a('port', 'network_id: old') },
    ['nic', 'lan'],
    'Changes nic.network_id to lan',
    { nic: a('port', 'network_id: <lan>') },
  ],
  'the old name subnet_id stays': [
    { ...LAN, link: a('router-interface', 'router_id: old, subnet_id: old') },
    ['link', 'lan_subnet'],
    'Changes link.subnet_id to lan_subnet',
    { link: a('router-interface', 'router_id: old, subnet_id: <lan_subnet>') },
  ],
  'the old name port_id goes when a subnet replaces it': [
    { ...LAN, link: a('router-interface', 'router_id: old, port_id: old') },
    ['link', 'lan'],
    'Sets link.subnet to lan_subnet, in place of its port',
    { link: a('router-interface', 'router_id: old, subnet: <lan_subnet>') },
  ],
  'old names lead to the interface to wait for': [
    {
      lan: a('OS::Quantum::Net'),
      ...EDGE,
      lan_subnet: a('subnet', 'network_id: {Ref: lan}, cidr: 10.0.1.0/24'),
      edge_lan: a('router-interface', 'router_id: {Ref: edge}, subnet_id: {Ref: lan_subnet}'),
      nic: a('port', 'network_id: <lan>'),
      ip: a('floating-ip', 'floating_network_id: public'),
    },
    ['ip', 'nic'],
    'Sets ip.port_id to nic',
    { ip: a('floating-ip', 'floating_network_id: public, port_id: <nic>', 'depends_on: edge_lan') },
    { version: '2013-05-23' },
  ],

  'a group of servers is attached directly': [
    { ...LAN, farm: groupOf(server()) },
    ['farm', 'lan'],
    'Attaches every member of farm to lan, and makes farm wait for lan_subnet',
    { farm: groupOf(server('networks: [{network: <lan>}]'), 'depends_on: lan_subnet') },
  ],
  'a group of servers takes a key pair': [
    { farm: groupOf(server()), key: a('OS::Nova::KeyPair', 'name: deploy, public_key: abc') },
    ['farm', 'key'],
    'Sets farm.key_name to key',
    { farm: groupOf(server('key_name: <key>')) },
  ],
  'a group of ports moves to a network': [
    { ...LAN, nics: groupOf(a('port', 'network_id: old')) },
    ['nics', 'lan'],
    'Changes nics.network_id to lan, and makes nics wait for lan_subnet',
    { nics: groupOf(a('port', 'network_id: <lan>'), 'depends_on: lan_subnet') },
  ],
  'a group of groups is wired as the innermost member': [
    { racks: groupOf(groupOf(server())), ...FIREWALL },
    ['racks', 'firewall'],
    'Adds firewall to the security groups of racks',
    { racks: groupOf(groupOf(server('security_groups: [<firewall>]'))) },
  ],
  'a group of servers gets a deployment group': [
    { farm: groupOf(server()), ...SCRIPT },
    ['script', 'farm'],
    'Adds deployment group deploy_script, and sets user_data_format',
    {
      farm: groupOf(server('user_data_format: SOFTWARE_CONFIG')),
      deploy_script: a('deployment-group', 'config: <script>, servers: {get_attr: [farm, refs_map]}'),
    },
  ],
};

describe('what a wire writes', () => {
  test.each(Object.entries(WRITES))('%s', (_, [resources, ends, label, changed, sections]) => {
    const expected = templateOf(stack({ ...resources, ...changed }, sections)).data.resources;
    for (const [from, to] of [ends, ends.toReversed()]) {
      const result = edit(stack(resources, sections), wire(from, to));
      expect(result).toMatchObject({ ok: true, label });
      expect(templateOf(result.text).data.resources).toEqual(expected);
    }
  });

  test.skipIf(!hasHeat)('Heat would create all of it', () => {
    const texts = Object.values(WRITES).map(([resources, ends, , , sections]) =>
      edited(stack(resources, sections), wire(...ends)),
    );
    const verdicts = askHeat(texts).map(({ create }, index) => [Object.keys(WRITES)[index], create]);
    expect(verdicts.filter(([, { valid }]) => valid !== true)).toEqual([]);
  });
});

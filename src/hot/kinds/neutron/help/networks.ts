import type { HelpByType, PropertyHelp } from '../../common/help';

export const NAME = 'What the cloud lists it as. Left out, Heat makes one up from the stack’s name.';
export const TAGS = 'Labels to find it by in the cloud.';
export const VALUE_SPECS = 'Extra fields, sent to Neutron as they are, for options that Heat does not know.';
export const ADMIN_STATE = 'Set to false to create it switched off, passing no traffic.';
const PROJECT = 'Creates it for another project. Takes an administrator.';

const NETWORK: PropertyHelp = {
  name: NAME,
  tags: TAGS,
  admin_state_up: ADMIN_STATE,
  shared: 'Lets every project in the cloud attach to it. Usually takes an administrator.',
  port_security_enabled: 'Whether its ports start out with security groups and spoofing protection.',
  dns_domain: 'The zone in which its ports’ DNS names are published. End it with a dot.',
  availability_zone_hints: 'The zones in which its DHCP service should run.',
};

/** What a server can also say of the ports that Heat makes for it. */
export const PORT_OPTIONS: PropertyHelp = {
  value_specs: VALUE_SPECS,
  admin_state_up: ADMIN_STATE,
  mac_address: 'A hardware address of your choosing, in place of a random one.',
  allowed_address_pairs: 'Further addresses that the port may send from, such as a shared virtual IP.',
  'allowed_address_pairs.ip_address': 'The further address, or a range such as 10.0.0.0/24.',
  'allowed_address_pairs.mac_address': 'The hardware address that goes with it, if not the port’s own.',
  'binding:vnic_type': 'How the port reaches the hardware: normal is virtual, direct is SR-IOV.',
  port_security_enabled: 'Set to false to filter nothing. The port can then have no security groups.',
  qos_policy: 'The bandwidth rules that apply to the port.',
  propagate_uplink_status: 'Takes an SR-IOV port’s link down whenever the physical one is down.',
  no_fixed_ips: 'Gives the port no IP address at all. Rules out fixed_ips.',
};

export const NETWORK_HELP: HelpByType = {
  'OS::Neutron::Net': {
    about: 'A private network for servers to share. It needs a subnet to hand out addresses.',
    properties: {
      ...NETWORK,
      value_specs: VALUE_SPECS,
      tenant_id: PROJECT,
      dhcp_agent_ids: 'Pins its DHCP service to these agents. Takes an administrator.',
      qos_policy: 'The bandwidth rules for its ports, unless they have their own.',
    },
  },
  'OS::Neutron::ProviderNet': {
    about: 'A network that maps onto a real one in the data centre. Takes an administrator.',
    properties: {
      ...NETWORK,
      network_type: 'How its traffic is kept apart on the wire, such as vlan, or flat for not at all.',
      physical_network: 'The operator’s label for the real network. Flat and VLAN networks need it.',
      segmentation_id: 'The VLAN tag or tunnel number.',
      router_external: 'Lets routers use it as their way out, and floating IPs come from it.',
    },
  },
  'OS::Neutron::Subnet': {
    about: 'A range of IP addresses on a network, from which its ports get theirs.',
    properties: {
      name: NAME,
      tags: TAGS,
      value_specs: VALUE_SPECS,
      tenant_id: PROJECT,
      network: 'The network whose ports get these addresses.',
      cidr: 'The range, such as 10.0.1.0/24. Give either this or subnetpool.',
      subnetpool: 'Takes a free range from this pool, in place of a cidr.',
      prefixlen: 'How large a range to take from the pool: 24 is 256 IPv4 addresses.',
      ip_version: 'Whether the range is IPv4 or IPv6.',
      dns_nameservers: 'Where servers look names up. On many clouds nothing resolves without this.',
      gateway_ip: 'The router’s address. Left out, the first in the range; an empty text means none.',
      enable_dhcp: 'Whether servers are told their address automatically when they boot.',
      allocation_pools: 'The parts of the range to hand out. The rest is kept for you to assign.',
      'allocation_pools.start': 'The lowest address to hand out.',
      'allocation_pools.end': 'The highest address to hand out.',
      host_routes: 'Extra routes that servers learn along with their address.',
      'host_routes.destination': 'The range that the route leads to, such as 192.168.0.0/16.',
      'host_routes.nexthop': 'The address to send that traffic through.',
      ipv6_ra_mode: 'What the router advertises to IPv6 hosts. If set, ipv6_address_mode must agree.',
      ipv6_address_mode: 'How hosts get an IPv6 address: by themselves (slaac) or from DHCPv6.',
      segment: 'On a routed provider network, the segment that this range serves.',
    },
  },
  'OS::Neutron::Port': {
    about: 'A server’s socket on a network. It holds the IP address and the security groups.',
    properties: {
      ...PORT_OPTIONS,
      name: NAME,
      tags: TAGS,
      network: 'The network that the port is plugged into.',
      fixed_ips: 'Picks its subnets or addresses. Left out, the cloud chooses.',
      'fixed_ips.subnet': 'The subnet to take an address from.',
      'fixed_ips.ip_address': 'The exact address to take. It must be free.',
      security_groups: 'The firewall rules that apply. Left out, the project’s default group does.',
      dns_name: 'The host name under which its address is published.',
      device_id: 'What uses the port. Leave it out for a server, which fills it in itself.',
      device_owner: 'What sort of thing uses the port. The cloud normally fills this in.',
      replacement_policy: 'Outdated. REPLACE_ALWAYS makes a new port on every update.',
    },
  },
};

import type { HelpByType } from '../../common/help';
import { ADMIN_STATE, NAME, TAGS, VALUE_SPECS } from './networks';

const WAY_OUT = 'The external network through which traffic leaves the cloud.';
const SOURCE = 'The external network that the address comes from.';
const ADDRESS = 'The floating IP to put to use.';
const FORWARDING = {
  port_id: 'The port that receives its traffic. A router must join that subnet to the outside.',
  fixed_ip_address: 'Which of the port’s addresses gets the traffic, if it has several.',
};

export const ROUTING_HELP: HelpByType = {
  'OS::Neutron::Router': {
    about: 'Carries traffic between subnets, and from them to the outside.',
    properties: {
      name: NAME,
      tags: TAGS,
      value_specs: VALUE_SPECS,
      admin_state_up: ADMIN_STATE,
      external_gateway_info: 'The router’s way out of the cloud. Floating IPs need one.',
      'external_gateway_info.network': WAY_OUT,
      'external_gateway_info.enable_snat':
        'Lets servers without a floating IP go out under the router’s address.',
      'external_gateway_info.external_fixed_ips':
        'Picks the router’s outside addresses. Takes an administrator.',
      'external_gateway_info.external_fixed_ips.ip_address': 'The exact outside address to take.',
      'external_gateway_info.external_fixed_ips.subnet': 'The outside subnet to take an address from.',
      l3_agent_id: 'Outdated. Use l3_agent_ids.',
      l3_agent_ids: 'Pins the router to these agents. More than one needs ha.',
      distributed: 'Routes on every compute host, not in one place. Rules out ha and l3_agent_ids.',
      ha: 'Keeps a standby copy ready to take over. Usually takes an administrator.',
      availability_zone_hints: 'The zones in which the router should run.',
    },
  },
  'OS::Neutron::RouterInterface': {
    about: 'Plugs a subnet into a router.',
    properties: {
      router: 'The router that gets the connection.',
      subnet: 'The subnet to join, at its gateway address. Give either this or port.',
      port: 'A port for the router to use, when it should not take the gateway address.',
    },
  },
  'OS::Neutron::RouterGateway': {
    about: 'The old way to lead a router outside. Use the router’s external_gateway_info.',
    properties: { router_id: 'The router that gets the way out.', network: WAY_OUT },
  },
  'OS::Neutron::FloatingIP': {
    about: 'A public address that forwards to a port on a private network.',
    properties: {
      ...FORWARDING,
      value_specs: VALUE_SPECS,
      floating_network: SOURCE,
      floating_subnet: 'Which of the external network’s subnets to take the address from.',
      floating_ip_address: 'Asks for this exact public address. Usually takes an administrator.',
      dns_name: 'The host name under which the address is published.',
      dns_domain: 'The zone in which that name is published. End it with a dot.',
    },
  },
  'OS::Neutron::FloatingIPAssociation': {
    about: 'Points a floating IP at a port. Useful for an address that outlives the stack.',
    properties: { ...FORWARDING, floatingip_id: `${ADDRESS} Give its ID, not its address.` },
  },
  'OS::Nova::FloatingIP': {
    about: 'The old form of a public address. Use OS::Neutron::FloatingIP.',
    properties: { pool: SOURCE },
  },
  'OS::Nova::FloatingIPAssociation': {
    about: 'The old way to point a floating IP at a server. Use Neutron’s association.',
    properties: { server_id: 'The server that receives its traffic.', floating_ip: ADDRESS },
  },
};

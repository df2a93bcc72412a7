import { Unknown } from '../../evaluate';
import { refused, replacedIf, UPDATED, type UpdateRules, type UpdateRulesByType } from '../common/updates';

/** Attributes that only the property of the same name can change. */
const ownProperty = (...names: string[]): Record<string, string[]> =>
  Object.fromEntries(names.map((name) => [name, [name]]));

const NETWORK: UpdateRules = {
  echoes: { name: 'name' },
  follows: { ...ownProperty('name', 'admin_state_up', 'tenant_id'), subnets: [], segments: [] },
  followsNeighbours: { subnets: ['OS::Neutron::Subnet'], segments: ['OS::Neutron::Segment'] },
};

export const NEUTRON_UPDATES: UpdateRulesByType = {
  'OS::Neutron::Net': NETWORK,
  'OS::Neutron::ProviderNet': NETWORK,
  'OS::Neutron::Subnet': {
    onChange(property, { before, after }) {
      if (property !== 'segment' || before.segment === undefined || !after.segment) return undefined;
      return refused('a subnet cannot move to another segment');
    },
    clash: ({ before, after, differs }) =>
      before.cidr &&
      differs(before.cidr, after.cidr) === false &&
      differs(before.network, after.network) === false
        ? 'Neutron refuses a second subnet with the same range on one network'
        : undefined,
    echoes: { name: 'name', cidr: 'cidr', gateway_ip: 'gateway_ip' },
    follows: {
      ...ownProperty('name', 'cidr', 'gateway_ip', 'allocation_pools', 'host_routes', 'dns_nameservers'),
      ...ownProperty('enable_dhcp', 'ip_version', 'tenant_id'),
      network_id: [],
    },
  },
  'OS::Neutron::Port': {
    always: ({ replacement_policy: policy }) =>
      policy instanceof Unknown
        ? replacedIf(undefined, 'replacement_policy may be REPLACE_ALWAYS')
        : replacedIf(policy === 'REPLACE_ALWAYS', 'replacement_policy is REPLACE_ALWAYS'),
    echoes: { name: 'name', mac_address: 'mac_address' },
    follows: {
      ...ownProperty('name', 'mac_address', 'security_groups', 'allowed_address_pairs'),
      fixed_ips: ['fixed_ips', 'no_fixed_ips'],
      subnets: ['fixed_ips', 'no_fixed_ips'],
      network_id: [],
      network: [],
      tenant_id: [],
    },
    followsNeighbours: {
      subnets: ['OS::Neutron::Subnet'],
      network: ['OS::Neutron::Net'],
      device_id: ['OS::Nova::Server'],
    },
    unique: ['mac_address'],
  },
  'OS::Neutron::Router': {
    echoes: { name: 'name' },
    follows: ownProperty('name', 'external_gateway_info', 'admin_state_up'),
  },
  'OS::Neutron::FloatingIP': {
    loss: () => 'Its public address goes back to the pool.',
    clash: ({ before, after, differs }) =>
      before.port_id && differs(before.port_id, after.port_id) === false
        ? 'Neutron refuses a second floating IP from one network for the same fixed address'
        : undefined,
    echoes: { floating_ip_address: 'floating_ip_address' },
    follows: { floating_ip_address: [], floating_network_id: [], tenant_id: [] },
    followsNeighbours: {
      fixed_ip_address: ['OS::Neutron::Port', 'OS::Neutron::FloatingIPAssociation'],
      port_id: ['OS::Neutron::FloatingIPAssociation'],
    },
    unique: ['floating_ip_address'],
  },
  'OS::Neutron::SecurityGroup': {
    onChange: (property) =>
      property === 'rules'
        ? {
            ...UPDATED,
            note: 'All its rules are removed, also those made elsewhere, and then the listed ones are made.',
          }
        : undefined,
  },
};

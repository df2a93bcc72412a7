import ipaddr from 'ipaddr.js';
import { entryOf, isValueList, itemsOf, Unknown, type ValueMap } from '../../evaluate';
import { type Holding, holding } from '../common/holdings';
import {
  type PropertyUpdate,
  refused,
  replacedIf,
  UPDATED,
  type UpdateEffect,
  type UpdateRules,
  type UpdateRulesByType,
} from '../common/updates';
import { isInRange } from './address-ranges';
import { holdsAddress, holdsMacAddress, holdsPort, holdsRange } from './holdings';

/** Attributes that only the property of the same name can change. */
const ownProperty = (...names: string[]): Record<string, string[]> =>
  Object.fromEntries(names.map((name) => [name, [name]]));

const NETWORK: UpdateRules = {
  echoes: { name: 'name' },
  follows: { ...ownProperty('name', 'admin_state_up', 'tenant_id'), subnets: [], segments: [] },
  followsNeighbours: { subnets: ['OS::Neutron::Subnet'], segments: ['OS::Neutron::Segment'] },
};

function gatewayEffect({ before, after, isUsedAs }: PropertyUpdate): UpdateEffect | undefined {
  const [cidr, gateway] = [after.cidr, after.gateway_ip];
  if (typeof cidr !== 'string' || typeof gateway !== 'string' || !ipaddr.IPv4.isValidCIDR(cidr))
    return undefined;
  const [first = 0, second = 0, third = 0, last = 0] = ipaddr.IPv4.networkAddressFromCIDR(cidr).octets;
  const old = before.gateway_ip ?? [first, second, third, last + 1].join('.');
  if (typeof old !== 'string' || old === gateway) return undefined;
  if (isUsedAs('routed subnet')) return refused('a router still has the old gateway’s address');
  const keepsDefaultPool = !before.allocation_pools && !after.allocation_pools;
  return keepsDefaultPool && isInRange(gateway, cidr)
    ? refused('the new gateway lies in the pool that Neutron made; set allocation_pools too')
    : undefined;
}

/** Heat leaves a port its groups, or gives it the default one, unless `security_groups` is an empty list. */
function portSecurityEffect({ before, after, propertiesOf }: PropertyUpdate): UpdateEffect | undefined {
  const { port_security_enabled: isOn, security_groups: groups, network } = after;
  if (isOn !== false || groups instanceof Unknown || (isValueList(groups) && groups.length === 0))
    return undefined;
  const ofNetwork = propertiesOf(network, 'before');
  const wasOn = before.port_security_enabled ?? (ofNetwork && (ofNetwork.port_security_enabled ?? true));
  if (wasOn === false) return undefined;
  return {
    ...refused('the port still has security groups; set security_groups: [] too'),
    isDoubtful: wasOn !== true,
  };
}

/** Neutron takes two rules for one if only their descriptions differ, or the spelling of “anywhere”. */
function ruleHoldings(rule: ValueMap): Holding[] {
  const { security_group: group, remote_ip_prefix: prefix } = rule;
  const terms = ['direction', 'ethertype', 'protocol', 'port_range_min', 'port_range_max', 'remote_group'];
  const remote = prefix === '0.0.0.0/0' || prefix === '::/0' ? undefined : prefix;
  const key = [group, ...[...terms.map((term) => rule[term]), remote].map((part) => part ?? 'any')];
  return holding('rule', key, (holder) => `${holder} is the same rule, and is still in the group`);
}

export const NEUTRON_UPDATES: UpdateRulesByType = {
  'OS::Neutron::Net': NETWORK,
  'OS::Neutron::ProviderNet': NETWORK,
  'OS::Neutron::Subnet': {
    onChange(property, edit) {
      if (property === 'gateway_ip') return gatewayEffect(edit);
      if (property !== 'segment' || edit.before.segment === undefined || !edit.after.segment)
        return undefined;
      return refused('a subnet cannot move to another segment');
    },
    holds: ({ cidr, network }) => holdsRange(cidr, 'network', network),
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
    onChange: (property, edit) =>
      property === 'port_security_enabled' ? portSecurityEffect(edit) : undefined,
    // Heat takes a port's fixed addresses away before it replaces the port.
    holds: ({ fixed_ips, mac_address, network }) => [
      ...itemsOf(fixed_ips).flatMap((entry) => holdsAddress(entryOf(entry, 'ip_address'), network, true)),
      ...holdsMacAddress(mac_address, network),
    ],
    addressedOn({ fixed_ips: entries, no_fixed_ips: hasNone, network }) {
      if (!network || hasNone || entries instanceof Unknown) return [];
      if (itemsOf(entries).length === 0) return [{ network, address: undefined }];
      return itemsOf(entries).flatMap((entry) =>
        entry instanceof Unknown || entryOf(entry, 'subnet')
          ? []
          : { network, address: entryOf(entry, 'ip_address') },
      );
    },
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
  'OS::Neutron::RouterInterface': {
    holds: ({ router, subnet, port }, propertiesOf) => [
      ...holding(
        'gateway',
        [subnet],
        (holder, name = 'the subnet') => `${holder} still has the gateway address of ${name}`,
      ),
      ...holdsRange(propertiesOf(subnet)?.cidr, 'router', router),
      ...holdsPort(port),
    ],
    uses: ({ subnet }) => ({ 'routed subnet': [subnet] }),
  },
  'OS::Neutron::Trunk': {
    holds: ({ port }) =>
      holding('trunk', [port], (holder, name = 'the port') => `${name} is still the parent of ${holder}`),
  },
  'OS::Neutron::SecurityGroupRule': { holds: ruleHoldings },
  'OS::Neutron::FloatingIP': {
    loss: () => 'Its public address goes back to the pool.',
    holds: ({
      floating_ip_address: address,
      floating_network: network,
      port_id: port,
      fixed_ip_address: fixed,
    }) => [
      ...holding('floating address', [address], (holder) => `${holder} still has that address`),
      ...holding(
        'floating IP of a port',
        [port, network, fixed || 'any'],
        (holder, name = 'the port') => `${name} still has ${holder} as its floating IP`,
      ),
    ],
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

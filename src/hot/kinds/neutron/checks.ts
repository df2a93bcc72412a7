import { isIpAddress } from '../../evaluate';
import {
  atLeastOneLimit,
  atMostOne,
  type Check,
  type Checks,
  each,
  exactlyOne,
  needs,
  onlyWhen,
  ordered,
  refuse,
  requiredWhen,
  within,
} from '../common/checks';

/** Only for Neutron types without checks of their own, because the other plugins discard this check's result. */
export function valueSpecsCheck(type: string, properties: readonly string[]): Check[] {
  if (!type.startsWith('OS::Neutron::')) return [];
  const check: Check = (props) =>
    props
      .keys('value_specs')
      .filter((key) => ['shared', 'tenant_id', ...properties].includes(key))
      .map((key) =>
        props.part('value_specs').error(`value_specs cannot hold ${key}. Set it as a property.`, key),
      );
  return [check];
}

const SUBNET: readonly Check[] = [
  refuse(
    undefined,
    'Set cidr, or else subnetpool.',
    (subnet) => !subnet.has('subnetpool') && !subnet.filled('cidr'),
  ),
  refuse(
    'cidr',
    'subnetpool and cidr exclude each other. Remove one.',
    (subnet) => subnet.has('subnetpool') && subnet.filled('cidr'),
  ),
  atMostOne('filled', 'cidr', 'prefixlen'),
  ...['ipv6_ra_mode', 'ipv6_address_mode'].map((mode) =>
    refuse(
      mode,
      `${mode} needs ip_version: 6.`,
      (subnet) => subnet.filled(mode) && subnet.is('ip_version', 4),
    ),
  ),
  refuse(
    'ipv6_address_mode',
    'ipv6_ra_mode and ipv6_address_mode must be the same when both are set.',
    (subnet) => new Set([subnet.text('ipv6_ra_mode'), subnet.text('ipv6_address_mode'), '']).size === 3,
  ),
  // Releases after the catalog's accept auto.
  refuse(
    'gateway_ip',
    'gateway_ip must be an IP address, or empty for no gateway.',
    (subnet) => !subnet.is('gateway_ip', null, '', '~', 'auto') && !isIpAddress(subnet.text('gateway_ip')),
  ),
];

const ROUTER: readonly Check[] = [
  atMostOne('filled', 'distributed', 'ha'),
  atMostOne('has', 'l3_agent_ids', 'l3_agent_id'),
  atMostOne('filled', 'distributed', 'l3_agent_ids'),
  refuse(
    'l3_agent_id',
    'distributed and l3_agent_id exclude each other. Remove one.',
    (router) => router.filled('distributed') && router.has('l3_agent_id'),
  ),
  refuse(
    'l3_agent_ids',
    'More than one L3 agent needs ha: true.',
    (router) =>
      router.items('l3_agent_ids').length + Number(router.has('l3_agent_id')) > 1 && !router.filled('ha'),
  ),
];

const SEGMENT: readonly Check[] = [
  requiredWhen('has', 'physical_network', 'network_type', 'flat', 'vlan'),
  requiredWhen('has', 'segmentation_id', 'network_type', 'vlan'),
  onlyWhen('has', 'segmentation_id', 'network_type', 'vlan', 'vxlan', 'gre', 'geneve'),
  onlyWhen('has', 'physical_network', 'network_type', 'flat', 'vlan', 'local'),
  refuse(
    'segmentation_id',
    'A VLAN’s segmentation_id is at most 4094.',
    (segment) => segment.is('network_type', 'vlan') && segment.number('segmentation_id') > 4094,
  ),
];

export const cookieName = requiredWhen('filled', 'cookie_name', 'type', 'APP_COOKIE');

export const NEUTRON_CHECKS: Checks = {
  'OS::Neutron::Quota': [atLeastOneLimit],
  'OS::Neutron::Subnet': SUBNET,
  'OS::Neutron::Router': ROUTER,
  'OS::Neutron::Segment': SEGMENT,
  'OS::Neutron::Port': [atMostOne('filled', 'fixed_ips', 'no_fixed_ips')],
  'OS::Neutron::FloatingIP': [needs('has', 'fixed_ip_address', 'port_id')],
  'OS::Neutron::RouterInterface': [exactlyOne('has', 'subnet', 'port')],
  'OS::Neutron::ProviderNet': [onlyWhen('filled', 'segmentation_id', 'network_type', 'vlan')],
  'OS::Neutron::Pool': [within('vip', within('session_persistence', cookieName))],
  'OS::Neutron::SecurityGroup': [
    refuse('name', 'Each project already has the group default. Choose another name.', (group) =>
      group.is('name', 'default'),
    ),
  ],
  'OS::Neutron::SecurityGroupRule': [
    atMostOne('has', 'remote_group', 'remote_ip_prefix'),
    // For ICMP these two are a type and a code.
    (rule) =>
      !rule.is('protocol', 'icmp', 'icmpv6', 'ipv6-icmp') &&
      ordered('port_range_min', 'port_range_max')(rule),
  ],
  'OS::Neutron::SubnetPool': [
    ['min_prefixlen', 'max_prefixlen'],
    ['min_prefixlen', 'default_prefixlen'],
    ['default_prefixlen', 'max_prefixlen'],
  ].map(
    ([low = '', high = '']): Check =>
      (pool) =>
        pool.filled(high) && ordered(low, high)(pool),
  ),
  'OS::Neutron::RBACPolicy': [
    refuse(
      'action',
      'action must be access_as_shared, or for a network access_as_external.',
      (policy) =>
        !policy.is('action', 'access_as_shared') &&
        !(policy.is('action', 'access_as_external') && policy.is('object_type', 'network')),
    ),
  ],
  'OS::Neutron::NetworkGateway': [
    each(
      'connections',
      requiredWhen('has', 'segmentation_id', 'segmentation_type', 'vlan'),
      onlyWhen('filled', 'segmentation_id', 'segmentation_type', 'vlan'),
    ),
  ],
};

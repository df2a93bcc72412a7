import { EthernetPort, Network, Waypoints } from 'lucide';
import type { Draft } from '../../../model';
import type { Kind } from '../../common/kind';
import { placeholderFor } from '../../common/placeholders';
import { freeCidr } from '../address-ranges';

const SUBNET_TYPE = 'OS::Neutron::Subnet';

export const NETWORK: Kind<'network'> = {
  role: 'network',
  label: 'Network',
  types: ['OS::Neutron::Net', 'OS::Neutron::ProviderNet'],
  shape: 'bar',
  icon: Network,
  colour: 'network',
  category: 'ports',
  layoutRow: 'network',
  name: 'network',
  // Nothing on a network gets an address until it has a subnet.
  companions: addSubnet,
};

export const SUBNET: Kind<'subnet'> = {
  role: 'subnet',
  label: 'Subnet',
  types: [SUBNET_TYPE],
  shape: 'card',
  icon: Waypoints,
  colour: 'network',
  category: 'ports',
  layoutRow: 'subnet',
  name: 'subnet',
  slots: [{ path: ['network'], holds: 'network', attaches: true }],
  exclusive: [['cidr', 'subnetpool']],
  starter: (draft) => ({ network: placeholderFor(draft, 'network_id'), cidr: freeCidr(draft.template) }),
  chips: (properties) => [properties.valueChip('cidr')],
};

export const PORT: Kind<'port'> = {
  role: 'port',
  label: 'Port',
  types: ['OS::Neutron::Port'],
  shape: 'pill',
  icon: EthernetPort,
  colour: 'network',
  category: 'ports',
  layoutRow: 'port',
  name: 'port',
  namedAfter: { role: 'server', suffix: 'port' },
  slots: [
    { path: ['network'], holds: 'network', attaches: true },
    { path: ['fixed_ips', '*', 'subnet'], holds: 'subnet', attaches: true },
    { path: ['security_groups', '*'], holds: 'security-group' },
  ],
  exclusive: [['fixed_ips', 'no_fixed_ips']],
  starter: (draft) => ({ network: placeholderFor(draft, 'network_id') }),
};

export function addSubnet(draft: Draft, network: string): string {
  const properties = { network: { get_resource: network }, cidr: freeCidr(draft.template) };
  const name = /^network(_\d+)?$/.test(network)
    ? network.replace('network', 'subnet')
    : `${network.replace(/_net(work)?$/, '')}_subnet`;
  const condition = draft.get(['resources', network, 'condition']);
  return draft.add('resources', name, {
    type: SUBNET_TYPE,
    ...(condition === undefined ? {} : { condition }),
    properties,
  });
}

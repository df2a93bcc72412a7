import type { Draft } from '../../model';
import { children, type Data } from '../../syntax';
import type { Kind } from '../kind';
import { ask } from '../placeholders';

const SUBNET_TYPE = 'OS::Neutron::Subnet';

export const NETWORK: Kind = {
  role: 'network',
  label: 'Network',
  types: ['OS::Neutron::Net', 'OS::Neutron::ProviderNet'],
  shape: 'bar',
  tier: 'network',
  name: 'network',
  // Nothing on a network gets an address until it has a subnet.
  companions: addSubnet,
};

export const SUBNET: Kind = {
  role: 'subnet',
  label: 'Subnet',
  types: [SUBNET_TYPE],
  shape: 'card',
  tier: 'subnet',
  name: 'subnet',
  slots: [{ path: ['network'], holds: 'network', attaches: true }],
  exclusive: [['cidr', 'subnetpool']],
  starter: (draft) => ({ network: ask(draft, 'network_id'), cidr: freeCidr(draft) }),
  chips: (facts) => [facts.valueChip('cidr')],
};

export const PORT: Kind = {
  role: 'port',
  label: 'Port',
  types: ['OS::Neutron::Port'],
  shape: 'pill',
  tier: 'port',
  name: 'port',
  slots: [
    { path: ['network'], holds: 'network', attaches: true },
    { path: ['fixed_ips', '*', 'subnet'], holds: 'subnet', attaches: true },
    { path: ['security_groups', '*'], holds: 'security-group' },
  ],
  starter: (draft) => ({ network: ask(draft, 'network_id') }),
};

export function addSubnet(draft: Draft, network: string): string {
  const properties = { network: { get_resource: network }, cidr: freeCidr(draft) };
  const name = /^network(_\d+)?$/.test(network)
    ? network.replace('network', 'subnet')
    : `${network.replace(/_net(work)?$/, '')}_subnet`;
  return draft.add('resources', name, { type: SUBNET_TYPE, properties });
}

/** A private range that the template mentions nowhere. */
function freeCidr(draft: Draft): string {
  const used = new Set<string>();
  const collect = (data: Data): void => {
    const prefix = typeof data === 'string' ? /^10\.\d+\.\d+\./.exec(data)?.[0] : undefined;
    if (prefix) used.add(prefix);
    for (const [, child] of children(data)) collect(child);
  };
  collect(draft.template.data);
  for (let index = 1; ; index++) {
    const prefix = `10.${Math.floor(index / 256)}.${index % 256}.`;
    if (!used.has(prefix)) return `${prefix}0/24`;
  }
}

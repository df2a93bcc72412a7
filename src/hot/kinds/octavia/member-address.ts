/** Works out how a template names the address of a pool member. */
import type { Resource, Template } from '../../model';
import { at, type Data } from '../../syntax';
import { kindOf } from '../common/registry';
import { networkOf, ref, resourceOf, subnetsOfPort, subnetsOn } from '../common/topology';

/** Where a member is reached. Without a subnet, Octavia goes through the balancer's own. */
export interface MemberAddress {
  readonly address: Data;
  readonly subnet: Data | undefined;
}

/** The address that one entry of a server's `networks` gives it, if the template can name that. */
export function attachmentAddress(
  template: Template,
  server: Pick<Resource, 'name'>,
  entry: Data,
): MemberAddress | undefined {
  const port = resourceOf(template, at(entry, 'port'));
  if (port && kindOf(port.type).role === 'port') return portAddress(template, port);
  const subnet = at(entry, 'subnet') ?? undefined;
  const network = at(entry, 'network') ?? at(entry, 'uuid') ?? networkOf(template, subnet);
  if (network === undefined) return undefined;
  const [only, ...others] = subnetsOn(template, network).map(ref);
  return {
    // Heat keys this attribute by both the name and the ID of each network.
    address: { get_attr: [server.name, 'networks', network, 0] },
    subnet: subnet ?? (others.length === 0 ? only : undefined),
  };
}

export function portAddress(template: Template, port: Resource): MemberAddress {
  const first = (field: string): Data => ({ get_attr: [port.name, 'fixed_ips', 0, field] });
  const [only, ...others] = subnetsOfPort(template, port);
  // If the port may be in several subnets, only Neutron knows which one its first address is in.
  return {
    address: first('ip_address'),
    subnet: (others.length === 0 ? only : undefined) ?? first('subnet_id'),
  };
}

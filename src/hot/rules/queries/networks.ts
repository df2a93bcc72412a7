/** Queries about the networks and addresses that resources use, and about their security rules. */

import { entryOf, isValueMap, itemsOf, type Value, type ValueMap } from '../../evaluate';
import { groupBy, oncePer } from '../../model';
import type { Path } from '../../syntax';
import type { CheckedResource, RuleContext } from '../context';
import { type AddressSpan, contains, quotedFrom, readAddress, readCidr } from './addresses';
import { identityOf, isSet, oncePerContext, resourceWithId, roleOf, valuesOf, withRole } from './resources';

/** One address that a port, server or load balancer asks for. */
export interface AddressRequest {
  readonly network: Value | undefined;
  readonly subnet: Value | undefined;
  readonly address: Value | undefined;
  /** Beneath `properties`. */
  readonly steps: Path;
  readonly addressKey: string;
}

export function isLoadBalancer(instance: CheckedResource): boolean {
  return roleOf(instance) === 'load-balancer';
}

/** A server's `networks` entries that name a port are left out, since the port makes those requests. */
export const addressRequestsOf = oncePer((instance: CheckedResource): AddressRequest[] => {
  const { network, fixed_ips, networks, vip_subnet, vip_address } = valuesOf(instance);
  if (isLoadBalancer(instance))
    return [
      { network: undefined, subnet: vip_subnet, address: vip_address, steps: [], addressKey: 'vip_address' },
    ];
  const isServer = roleOf(instance) === 'server';
  const [list, addressKey] = isServer ? ['networks', 'fixed_ip'] : ['fixed_ips', 'ip_address'];
  const entries = itemsOf(isServer ? networks : fixed_ips);
  return (entries.length === 0 && !isServer ? [{}] : entries).flatMap((entry, index) =>
    isSet(entryOf(entry, 'port'))
      ? []
      : {
          network: isServer ? entryOf(entry, 'network') : network,
          subnet: entryOf(entry, 'subnet'),
          address: entryOf(entry, addressKey),
          steps: [list, index],
          addressKey,
        },
  );
});

/** The template's subnets, by the identity of their network. */
export const subnetsByNetwork = oncePerContext((context) =>
  groupBy(withRole(context, 'subnet'), (subnet) => identityOf(valuesOf(subnet).network)),
);

/** The subnet that a value is the ID of, if the template creates it. */
export function subnetWithId(context: RuleContext, value: Value | undefined): CheckedResource | undefined {
  const subnet = resourceWithId(context, value);
  return roleOf(subnet) === 'subnet' ? subnet : undefined;
}

/** The identity of the network that a request is on. */
export function networkOf(context: RuleContext, { network, subnet }: AddressRequest): string | undefined {
  return identityOf(isSet(network) ? network : valuesOf(subnetWithId(context, subnet)).network);
}

export const rangeOf = oncePer((subnet: CheckedResource) =>
  quotedFrom(subnet, ['cidr'], readCidr(valuesOf(subnet).cidr)),
);

/**
 * A subnet's gateway, or undefined if it has none or that is not known. By default Neutron takes the first IPv4 host.
 */
export function gatewayOf(subnet: CheckedResource): AddressSpan | undefined {
  const { gateway_ip, value_specs } = valuesOf(subnet);
  if (gateway_ip !== undefined) return quotedFrom(subnet, ['gateway_ip'], readAddress(gateway_ip));
  const range = rangeOf(subnet);
  if (range?.version !== 4 || !isValueMap(value_specs) || 'gateway_ip' in value_specs) return undefined;
  const first = range.first + 1n;
  const text = [24n, 16n, 8n, 0n].map((shift) => (first >> shift) & 255n).join('.');
  const gateway = { ...range, first, last: first, text };
  return contains(range, gateway) ? quotedFrom(subnet, ['cidr'], gateway) : undefined;
}

export interface SecurityRule {
  readonly instance: CheckedResource;
  readonly values: ValueMap;
  /** Beneath `properties`; empty for a rule that is a resource. */
  readonly steps: Path;
}

export const securityRules = oncePer((context: RuleContext): SecurityRule[] => [
  ...withRole(context, 'security-group').flatMap((instance) =>
    itemsOf(valuesOf(instance).rules).flatMap((values, index) =>
      isValueMap(values) ? { instance, values, steps: ['rules', index] } : [],
    ),
  ),
  ...withRole(context, 'security-rule').map((instance) => ({
    instance,
    values: valuesOf(instance),
    steps: [],
  })),
]);

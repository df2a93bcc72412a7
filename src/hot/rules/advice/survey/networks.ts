/** Where things are plugged in, and what their security rules say. */

import { entryOf, isValueMap, itemsOf, type Value, type ValueMap } from '../../../evaluate';
import { LOAD_BALANCER } from '../../../kinds';
import { groupBy, oncePer } from '../../../model';
import type { Path } from '../../../syntax';
import type { Instance, Subject } from '../../subject';
import { contains, quotedFrom, readAddress, readCidr, type Span } from './addresses';
import { identityOf, isSet, oncePerSubject, resourceWithId, roleOf, valuesOf, withRole } from './resources';

/** One address that a port, server or load balancer asks for. */
export interface Plug {
  readonly network: Value | undefined;
  readonly subnet: Value | undefined;
  readonly address: Value | undefined;
  /** Beneath `properties`. */
  readonly steps: Path;
  readonly addressKey: string;
}

export function isLoadBalancer({ builtinType }: Instance): boolean {
  return builtinType === LOAD_BALANCER;
}

/** A server's entries that name a port are left out: those plugs are the port's. */
export const plugsOf = oncePer((instance: Instance): Plug[] => {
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
export const subnetsByNetwork = oncePerSubject((subject) =>
  groupBy(withRole(subject, 'subnet'), (subnet) => identityOf(valuesOf(subnet).network)),
);

/** The subnet that a value is the ID of, if the template creates it. */
export function subnetWithId(subject: Subject, value: Value | undefined): Instance | undefined {
  const subnet = resourceWithId(subject, value);
  return roleOf(subnet) === 'subnet' ? subnet : undefined;
}

/** The identity of the network that a plug is on. */
export function networkOf(subject: Subject, { network, subnet }: Plug): string | undefined {
  return identityOf(isSet(network) ? network : valuesOf(subnetWithId(subject, subnet)).network);
}

export const rangeOf = oncePer((subnet: Instance) =>
  quotedFrom(subnet, ['cidr'], readCidr(valuesOf(subnet).cidr)),
);

/** Undefined if it has none, or that is not known. Unless told otherwise, Neutron takes IPv4's first host. */
export function gatewayOf(subnet: Instance): Span | undefined {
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
  readonly instance: Instance;
  readonly values: ValueMap;
  /** Beneath `properties`; empty for a rule that is a resource. */
  readonly steps: Path;
}

export const securityRules = oncePer((subject: Subject): SecurityRule[] => [
  ...withRole(subject, 'security-group').flatMap((instance) =>
    itemsOf(valuesOf(instance).rules).flatMap((values, index) =>
      isValueMap(values) ? { instance, values, steps: ['rules', index] } : [],
    ),
  ),
  ...withRole(subject, 'security-rule').map((instance) => ({
    instance,
    values: valuesOf(instance),
    steps: [],
  })),
]);

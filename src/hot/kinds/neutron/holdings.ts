/** What Neutron gives to one holder only. Servers and load balancers hold some of these too. */
import ipaddr from 'ipaddr.js';
import type { Value } from '../../evaluate';
import { type Holding, holding, type PropertiesOf } from '../common/holdings';

/** Returns the network of a subnet in the stack. Any other subnet stands for its own network. */
export function networkBehind(subnet: Value | undefined, propertiesOf: PropertiesOf): Value | undefined {
  return propertiesOf(subnet)?.network ?? subnet;
}

export function holdsAddress(
  address: Value | undefined,
  network: Value | undefined,
  isFreedFirst = false,
): Holding[] {
  return holding('address', [address, network], (holder) => `${holder} still has that fixed address`, {
    isFreedFirst,
  });
}

export function holdsMacAddress(address: Value | undefined, network: Value | undefined): Holding[] {
  return holding('MAC address', [address, network], (holder) => `${holder} still has that MAC address`);
}

export function holdsPort(port: Value | undefined, isFreedFirst = false): Holding[] {
  return holding('port', [port], (holder, name = 'the port') => `${name} is still in use by ${holder}`, {
    isFreedFirst,
  });
}

/** The ranges of the subnets on one network, or on one router, must not overlap. */
export function holdsRange(
  cidr: Value | undefined,
  on: 'network' | 'router',
  id: Value | undefined,
): Holding[] {
  const refusal = (holder: string): string =>
    `its range overlaps that of ${holder}, which is still on the ${on}`;
  return cidr ? holding(`range on a ${on}`, [id], refusal, { extent: { value: cidr, overlaps } }) : [];
}

function overlaps(one: Value, other: Value): boolean | undefined {
  const [a, b] = [one, other].map((cidr) =>
    typeof cidr === 'string' && ipaddr.isValidCIDR(cidr) ? ipaddr.parseCIDR(cidr) : undefined,
  );
  return a && b && a[0].kind() === b[0].kind() && a[0].match(b[0], Math.min(a[1], b[1]));
}

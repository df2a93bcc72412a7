/** Which network each subnet and port is on, and which addresses they have. */
import { partsOf, Unknown } from '../evaluate';
import type { Input, RouteDeclaration } from '../kinds';
import {
  allKnown,
  CHOSEN_BY_CLOUD,
  derive,
  doubtIn,
  known,
  knownValue,
  mapField,
  NOT_WORKED_OUT,
  OUTSIDE,
  required,
  unknown,
} from './fields';
import { contains, defaultGateway, readAddress, readCidr, shortened, subnetCidr } from './ip';
import type { Declared, Linker } from './linker';
import { backLinks, memoised, UNSETTLED } from './memoised';
import type { Address, Field, FixedIp, Key, List, Route } from './model';

type Subnet = Declared<'subnet'>;
type Port = Declared<'port'>;

const CIRCULAR = unknown(NOT_WORKED_OUT);

/** A port that names both a network and a subnet outside the stack shows that they belong together. */
const networksOfOutsideSubnets = memoised<undefined, ReadonlyMap<Key, Key>>(new Map(), (linker) => {
  const networks = new Map<Key, Key>();
  for (const { declaration } of linker.all('port')) {
    for (const fixedIp of declaration.fixedIps?.items ?? []) {
      const subnet = linker.thing('subnet', knownValue(linker.reference('subnet', fixedIp.subnet)));
      const network = subnet?.unseen && knownValue(linker.reference('network', declaration.network));
      if (subnet && network) networks.set(subnet.key, network);
    }
  }
  return networks;
});

export const networkOfSubnet = memoised<Subnet, Field<Key>>(CIRCULAR, (linker, subnet) => {
  const shown = subnet.unseen && networksOfOutsideSubnets(linker, undefined).get(subnet.key);
  return shown ? known(shown) : linker.needed('network', subnet.declaration.network);
});

const createdSubnetsOn = backLinks(
  (linker) => linker.all('subnet').filter(({ unseen }) => !unseen),
  networkOfSubnet,
);

const allSubnetsOn = backLinks((linker) => {
  networksOfOutsideSubnets(linker, undefined);
  return linker
    .all('subnet')
    .filter((subnet) => !subnet.unseen || networkOfSubnet(linker, subnet).state === 'known');
}, networkOfSubnet);

export function subnetsOn(linker: Linker, network: Declared<'network'>): List<Subnet> {
  return (network.unseen ? allSubnetsOn : createdSubnetsOn)(linker, network);
}

const writtenCidr = (linker: Linker, subnet: Subnet): Field<string> =>
  required(linker.text(subnet.declaration.cidr));

export const spanOf = memoised(CIRCULAR, (linker, subnet: Subnet) =>
  required(mapField(writtenCidr(linker, subnet), readCidr)),
);

export const cidrOf = memoised<Subnet, Field<string>>(CIRCULAR, (linker, subnet) =>
  mapField(writtenCidr(linker, subnet), (text) => subnetCidr(text, knownValue(spanOf(linker, subnet)))),
);

export function gatewayIpOf(linker: Linker, subnet: Subnet): Field<string | null> {
  const { gatewayIp } = subnet.declaration;
  if (gatewayIp?.value === undefined) return mapField(spanOf(linker, subnet), defaultGateway);
  return ipAddress(linker, gatewayIp);
}

export function ipVersionOf(linker: Linker, subnet: Subnet): Field<4 | 6> {
  return mapField(linker.number(subnet.declaration.ipVersion), (version) => (version === 6 ? 6 : 4));
}

export const isAutoAddressed = memoised<Subnet, Field<boolean>>(CIRCULAR, (linker, subnet) => {
  if (knownValue(ipVersionOf(linker, subnet)) === 4) return known(false);
  const modes = allKnown((subnet.declaration.ipv6Modes ?? []).map((mode) => linker.text(mode)));
  return mapField(modes, (names) => names.includes('slaac') || names.includes('dhcpv6-stateless'));
});

export function ipAddress(linker: Linker, input: Input | undefined): Field<string | null> {
  return mapField(linker.text(input), (text) => text && shortened(text));
}

export const networkOfPort = memoised<Port, Field<Key>>(CIRCULAR, (linker, { declaration }) => {
  if (declaration.network?.isSet) return linker.needed('network', declaration.network);
  return derive(linker.needed('subnet', declaration.fixedIps?.items[0]?.subnet), (key) => {
    const subnet = linker.thing('subnet', key);
    return subnet ? networkOfSubnet(linker, subnet) : CIRCULAR;
  });
});

/** The subnets that Neutron uses for the ports of a network. */
interface Allocation {
  /** For a port that asks for none: one for each IP version. */
  readonly picked: readonly Field<Key>[];
  /** Every port gets an address on these. */
  readonly automatic: readonly Key[];
  readonly subnets: List<Subnet>;
}

const NO_ALLOCATION: Allocation = { picked: [CIRCULAR], automatic: [], subnets: UNSETTLED };

const allocationOn = memoised<Declared<'network'>, Allocation>(NO_ALLOCATION, (linker, network) => {
  const { items, more: moreSubnets } = subnetsOn(linker, network);
  if (network.unseen)
    return { picked: [unknown(network.unseen)], automatic: [], subnets: { items, more: moreSubnets } };
  const traits = items.flatMap((subnet) => [ipVersionOf(linker, subnet), isAutoAddressed(linker, subnet)]);
  const more = moreSubnets ?? doubtIn(allKnown<unknown>(traits));
  const automatic = items.filter((subnet) => knownValue(isAutoAddressed(linker, subnet)));
  const picked = [4, 6].flatMap((version) => {
    const [first, ...others] = items.filter(
      (subnet) => !automatic.includes(subnet) && knownValue(ipVersionOf(linker, subnet)) === version,
    );
    if (!first) return [];
    return others.length === 0 && !more ? known(first.key) : unknown(more ?? CHOSEN_BY_CLOUD);
  });
  return { picked, automatic: automatic.map(({ key }) => key), subnets: { items, more } };
});

function subnetHolding(
  linker: Linker,
  { items, more }: List<Subnet>,
  address: Field<string | null>,
): Field<Key> {
  const [only, ...others] = items;
  if (only && others.length === 0 && !more) return known(only.key);
  if (address.state !== 'known') return unknown(doubtIn(address) ?? NOT_WORKED_OUT);
  const wanted = readAddress(address.value ?? '');
  const holder = items.find((subnet) => {
    const span = knownValue(spanOf(linker, subnet));
    return span && wanted && contains(span, wanted);
  });
  return holder ? known(holder.key) : unknown(more ?? NOT_WORKED_OUT);
}

export const fixedIpsOf = memoised<Port, List<FixedIp>>(UNSETTLED, (linker, port) => {
  if (port.unseen) return { items: [], more: port.unseen };
  const asked = port.declaration.fixedIps;
  const networkKey = networkOfPort(linker, port);
  const network = linker.thing('network', knownValue(networkKey));
  const doubt = doubtIn(networkKey) ?? NOT_WORKED_OUT;
  const { picked, automatic, subnets } = network
    ? allocationOn(linker, network)
    : { picked: [unknown(doubt)], automatic: [], subnets: { items: [], more: doubt } };
  const chosenOn = (subnet: Field<Key>): FixedIp => ({
    subnet,
    address: unknown(CHOSEN_BY_CLOUD),
    source: port.source,
  });

  const written = linker.list(asked, ({ place, subnet, address }): FixedIp => {
    const text = ipAddress(linker, address);
    return {
      subnet: subnet.isSet ? linker.needed('subnet', subnet) : subnetHolding(linker, subnets, text),
      address: required(text, CHOSEN_BY_CLOUD),
      source: linker.sourceOf(place),
    };
  });
  const items = asked ? written.items : picked.map(chosenOn);
  const added = automatic.filter((key) => !items.some(({ subnet }) => knownValue(subnet) === key));
  // A port that asks for its addresses is taken to get no others from a network outside the stack.
  const more = written.more ?? (asked && subnets.more === OUTSIDE ? undefined : subnets.more);
  return { items: inNeutronsOrder(linker, [...items, ...added.map((key) => chosenOn(known(key)))]), more };
});

/** Neutron sorts a port's addresses as text. One that it has yet to choose begins as its subnet's range does. */
function sortKeyOf(linker: Linker, { address, subnet }: FixedIp): string | undefined {
  const declared = linker.thing('subnet', knownValue(subnet));
  return knownValue(address) ?? (declared && knownValue(cidrOf(linker, declared)));
}

function inNeutronsOrder(linker: Linker, items: FixedIp[]): FixedIp[] {
  if (items.length < 2) return items;
  const keys = new Map(items.map((item) => [item, sortKeyOf(linker, item) ?? '']));
  return items.sort((a, b) => {
    const [first = '', second = ''] = [keys.get(a), keys.get(b)];
    return first === second ? 0 : first < second ? -1 : 1;
  });
}

/** Whether a port's addresses are all listed, and are sure to be in that order. */
export function areFixedIpsInOrder(linker: Linker, port: Port): boolean {
  const { items, more } = fixedIpsOf(linker, port);
  if (more || items.length < 2) return !more;
  const areApart = new Set(items.map(({ subnet }) => knownValue(subnet))).size === items.length;
  return items.every((item) => item.address.state === 'known' || (areApart && sortKeyOf(linker, item)));
}

/** Undefined if it is not known which of a port's addresses has this index. */
export function fixedIpAt(linker: Linker, port: Port, index: number): FixedIp | undefined {
  const { items } = fixedIpsOf(linker, port);
  return (items.length === 1 && index === 0) || areFixedIpsInOrder(linker, port)
    ? items.at(index)
    : undefined;
}

/** Null for an address that several ports have, on different networks. */
const portsByAddress = memoised<undefined, ReadonlyMap<string, Key | null>>(new Map(), (linker) => {
  const ports = new Map<string, Key | null>();
  for (const port of linker.all('port')) {
    for (const { address } of fixedIpsOf(linker, port).items)
      if (address.state === 'known') ports.set(address.value, ports.has(address.value) ? null : port.key);
  }
  return ports;
});

const ONE_HOST = /\/(32|128)$/;

/** Reads an address or range, and finds whose it is. */
export function addressIn(linker: Linker, input: Input): Address {
  const { value } = input;
  const text = required(ipAddress(linker, input));
  const [start, end, ...others] = value instanceof Unknown ? partsOf(value) : [];
  const isOneHost = typeof start === 'object' && (end === '/32' || end === '/128') && others.length === 0;
  const key = linker.target(isOneHost ? new Unknown({ term: start }) : value)?.key;
  const isOwner = (['port', 'floating-ip', 'subnet', 'server'] as const).some((kind) =>
    linker.thing(kind, key),
  );
  if (isOwner) return { text, of: key };
  const address = knownValue(text)?.replace(ONE_HOST, '');
  if (address === undefined || address.includes('/')) return { text };
  return { text, of: portsByAddress(linker, undefined).get(address) ?? undefined };
}

export function routeOf(linker: Linker, { place, destination, nextHop }: RouteDeclaration): Route {
  return {
    destination: addressIn(linker, destination),
    nextHop: addressIn(linker, nextHop),
    source: linker.sourceOf(place),
  };
}

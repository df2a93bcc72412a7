import { entryOf, isValueMap, itemsOf } from '../../evaluate';
import { oncePer } from '../../model';
import { contains, defaultGateway, sourceOf } from '../../network';
import type { ResourceInstance } from '../../stack';
import type { Path } from '../../syntax';
import { type AddressSpan, addressIn, overlaps, rangeIn, unusableIn } from '../queries/addresses';
import { builtWithRole, quote } from '../queries/built';
import { type LaunchFault, launchRule } from '../queries/launch-rule';

type Fault = readonly [steps: Path, message: string];

export const subnetLayout = launchRule(
  { id: 'subnet-layout', summary: 'A subnet’s range, gateway and allocation pools do not fit together.' },
  (context) => builtWithRole(context, 'subnet').flatMap(({ instance }) => faultsOf(instance)),
);

const faultsOf = oncePer((subnet: ResourceInstance): LaunchFault[] => {
  const cidr = quotedFrom(subnet, ['cidr'], rangeIn(subnet.values.cidr));
  return [
    ...nameServerFaults(subnet),
    ...hostRouteFaults(subnet),
    ...settingFaults(subnet, cidr),
    ...poolFaults(subnet, cidr),
  ].map(([steps, message]) => ({
    source: sourceOf(subnet, steps),
    message,
  }));
});

/** Masks the text of a range that was read from a secret part of a subnet's properties. */
function quotedFrom(
  subnet: ResourceInstance,
  steps: Path,
  span: AddressSpan | undefined,
): AddressSpan | undefined {
  return span && { ...span, text: quote(subnet, span.text, steps) };
}

/** Undefined if the subnet has no gateway, or that is not known. By default Neutron takes the first IPv4 host. */
function gatewayOf(subnet: ResourceInstance, cidr: AddressSpan | undefined): AddressSpan | undefined {
  const { gateway_ip, value_specs } = subnet.values;
  if (gateway_ip !== undefined) return quotedFrom(subnet, ['gateway_ip'], addressIn(gateway_ip));
  if (cidr?.version !== 4 || !isValueMap(value_specs) || 'gateway_ip' in value_specs) return undefined;
  return quotedFrom(subnet, ['cidr'], addressIn(defaultGateway(cidr)));
}

function* nameServerFaults(subnet: ResourceInstance): Iterable<Fault> {
  const { ip_version, dns_nameservers } = subnet.values;
  const servers = itemsOf(dns_nameservers);
  for (const [index, server] of servers.entries()) {
    if (typeof server !== 'string') continue;
    const steps = ['dns_nameservers', index];
    const [version, text] = [addressIn(server)?.version, quote(subnet, server, steps)];
    if (version === undefined)
      yield [steps, `Neutron refuses "${text}" as a name server. Give an IP address, without spaces.`];
    else if (typeof ip_version === 'number' && version !== ip_version)
      yield [steps, `Neutron refuses the name server ${text} in an IPv${ip_version} subnet. Remove it.`];
    else if (servers.indexOf(server) < index)
      yield [steps, `Neutron refuses the name server ${text} a second time. Remove it.`];
  }
}

function* hostRouteFaults(subnet: ResourceInstance): Iterable<Fault> {
  const { ip_version, host_routes } = subnet.values;
  if (typeof ip_version !== 'number') return;
  for (const [index, route] of itemsOf(host_routes).entries()) {
    const ends = [rangeIn(entryOf(route, 'destination')), addressIn(entryOf(route, 'nexthop'))];
    if (ends.some((end) => end && end.version !== ip_version))
      yield [
        ['host_routes', index],
        `Neutron takes only IPv${ip_version} routes in this subnet. Remove this one.`,
      ];
  }
}

/** Ranges that no host can be given an address from: "this network", loopback and multicast. */
const RESERVED = ['0.0.0.0/32', '127.0.0.0/8', '224.0.0.0/4', 'ff00::/8'].flatMap(
  (text) => rangeIn(text) ?? [],
);

const SIZE_OF_64 = 1n << 64n;

function* settingFaults(subnet: ResourceInstance, cidr: AddressSpan | undefined): Iterable<Fault> {
  const { ip_version, gateway_ip, enable_dhcp, ipv6_address_mode, ipv6_ra_mode } = subnet.values;
  if (!cidr) return;
  if (typeof ip_version === 'number' && ip_version !== cidr.version)
    yield [
      ['cidr'],
      `Neutron refuses ${cidr.text} in an IPv${ip_version} subnet. Set ip_version to ${cidr.version}.`,
    ];
  const isAutomatic = [ipv6_address_mode, ipv6_ra_mode].some(
    (mode) => mode === 'slaac' || mode === 'dhcpv6-stateless',
  );
  if (cidr.version === 6 && isAutomatic && cidr.last - cidr.first + 1n !== SIZE_OF_64)
    yield [
      ['cidr'],
      `With SLAAC or stateless DHCPv6, Neutron takes only a /64, which ${cidr.text} is not. Change the prefix, or use the mode dhcpv6-stateful.`,
    ];
  if (enable_dhcp === true && RESERVED.some((range) => contains(range, { ...cidr, last: cidr.first })))
    yield [['cidr'], `${cidr.text} is no range for hosts, so Neutron refuses it. Choose a private one.`];
  if (enable_dhcp === true && cidr.last - cidr.first < 3n)
    yield [
      ['cidr'],
      `${cidr.text} leaves no address for DHCP, so Neutron refuses it. Widen it, or set enable_dhcp to false.`,
    ];

  // An IPv6 gateway may be link-local, or the prefix itself.
  const gateway = quotedFrom(subnet, ['gateway_ip'], addressIn(gateway_ip));
  const reason = gateway && (gateway.version === 4 || cidr.version === 4) && unusableIn(cidr, gateway);
  if (reason)
    yield [
      ['gateway_ip'],
      `The gateway ${gateway.text} ${reason}, so no router can have it. Choose a host’s address in that range.`,
    ];
}

function* poolFaults(subnet: ResourceInstance, cidr: AddressSpan | undefined): Iterable<Fault> {
  const pools: (AddressSpan & { readonly steps: Path })[] = [];
  for (const [index, pool] of itemsOf(subnet.values.allocation_pools).entries()) {
    const steps = ['allocation_pools', index];
    const [start, end] = ['start', 'end'].map((key) =>
      quotedFrom(subnet, [...steps, key], addressIn(entryOf(pool, key))),
    );
    const strays = Object.entries({ start, end }).flatMap(([key, address]): Fault[] => {
      const reason = cidr && address && unusableIn(cidr, address);
      return reason
        ? [
            [
              [...steps, key],
              `${address.text} ${reason}, so Neutron refuses the pool. Keep it to the hosts of that range.`,
            ],
          ]
        : [];
    });
    yield* strays;
    if (!start || !end || strays.length > 0) continue;
    if (start.first > end.first)
      yield [[...steps, 'start'], 'This pool starts after its end, so Neutron refuses it. Swap the two.'];
    else pools.push({ ...start, last: end.last, text: `${start.text} to ${end.text}`, steps });
  }

  for (const [pool, other] of overlaps(pools))
    yield [
      [...pool.steps, 'start'],
      `This pool overlaps ${other.text}, so Neutron refuses it. Join or separate the two.`,
    ];
  const gateway = gatewayOf(subnet, cidr);
  const pool = gateway && pools.find((each) => contains(each, gateway));
  if (!pool) return;
  const isDefault = subnet.values.gateway_ip === undefined;
  yield [
    isDefault ? [...pool.steps, 'start'] : ['gateway_ip'],
    `The ${isDefault ? 'default ' : ''}gateway ${gateway.text} is in the pool ${pool.text}, which Neutron refuses. Move one of them.`,
  ];
}

import { entryOf, isIpAddress, isValueMap, itemsOf } from '../../evaluate';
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
  return [...settingFaults(subnet, cidr), ...poolFaults(subnet, cidr)].map(([steps, message]) => ({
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

function* settingFaults(subnet: ResourceInstance, cidr: AddressSpan | undefined): Iterable<Fault> {
  const { ip_version, gateway_ip, dns_nameservers, enable_dhcp } = subnet.values;
  for (const [index, server] of itemsOf(dns_nameservers).entries()) {
    if (typeof server === 'string' && server !== '' && !isIpAddress(server))
      yield [
        ['dns_nameservers', index],
        `Neutron refuses "${quote(subnet, server, ['dns_nameservers', index])}" as a name server. Give an IP address, without spaces.`,
      ];
  }
  if (!cidr) return;
  if (typeof ip_version === 'number' && ip_version !== cidr.version)
    yield [
      ['cidr'],
      `Neutron refuses ${cidr.text} in an IPv${ip_version} subnet. Set ip_version to ${cidr.version}.`,
    ];
  if (cidr.version === 4 && enable_dhcp === true && cidr.last - cidr.first < 3n)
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

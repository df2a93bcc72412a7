import { kindOf } from '../../kinds';
import { oncePer } from '../../model';
import { doubtIn, knownValue, type NetworkModel, type Port, thingNamedBy } from '../../network';
import { areDistinct, labelOf, rivalLabel } from '../queries/built';
import {
  type Binding,
  bindingProperty,
  bindingsIn,
  interfacesBySubnet,
  ipv4SubnetsOf,
} from '../queries/floating-ips';
import { launchRule } from '../queries/launch-rule';

export const floatingIpBinding = launchRule(
  { id: 'floating-ip-binding', summary: 'Neutron cannot bind a floating IP to its port.' },
  function* (context, model) {
    const taken = new Map<string, Binding>();
    for (const binding of bindingsIn(model)) {
      const message =
        addressFault(model, binding) ?? routeFault(model, binding) ?? rivalFault(taken, binding);
      if (message) yield { source: bindingProperty(context, binding), message };
    }
  },
);

/** Undefined if the port may have more, or the IP version of one is not known. */
function countIpv4Addresses(model: NetworkModel, { fixedIps }: Port): number | undefined {
  const versions = fixedIps.items.map(({ subnet, address }) => {
    const text = knownValue(address);
    if (text !== undefined) return text.includes(':') ? 6 : 4;
    return knownValue(thingNamedBy(subnet, model.subnets)?.ipVersion);
  });
  return fixedIps.more || versions.includes(undefined)
    ? undefined
    : versions.filter((version) => version === 4).length;
}

function addressFault(model: NetworkModel, { port, floatingIp }: Binding): string | undefined {
  const count = countIpv4Addresses(model, port);
  if (count === undefined) return undefined;
  const name = labelOf(port);
  if (count === 0)
    return `${name} has no IPv4 address, so Neutron refuses it a floating IP. Put it on an IPv4 subnet.`;
  if (!floatingIp.namesFixedAddress)
    return count > 1
      ? `${name} has several IPv4 addresses, so Neutron refuses a floating IP that names none. Set fixed_ip_address.`
      : undefined;
  const chosen = knownValue(floatingIp.fixedAddress);
  // An address that Neutron picks will hardly be the one that is named.
  const mayHaveIt = port.fixedIps.items.some(
    ({ address }) => knownValue(address) === chosen || (doubtIn(address)?.cause ?? 'cloud') !== 'cloud',
  );
  return chosen && !mayHaveIt
    ? `${name} does not ask for the address ${chosen}, and Neutron refuses a floating IP for one that it lacks. Correct fixed_ip_address, or add it to the port’s fixed_ips.`
    : undefined;
}

/** Only the stack itself can route a subnet that it creates, so a missing interface is sure if all of it is seen. */
function routeFault(model: NetworkModel, { port, floatingIp }: Binding): string | undefined {
  const subnets = ipv4SubnetsOf(model, port).flatMap((key) => model.subnets.get(key) ?? []);
  const [subnet] = subnets;
  if (!subnet || port.fixedIps.more || subnets.some(({ isOutside }) => isOutside)) return undefined;
  if (model.gaps.length > 0 || hasUnknownInterface(model)) return undefined;
  const routers = subnets
    .flatMap(({ key }) => interfacesBySubnet(model).get(key) ?? [])
    .map(({ router }) => router);
  const refusal = `so Neutron refuses ${labelOf(port)} a floating IP`;
  const [router] = routers;
  if (!router)
    return `No router is on ${labelOf(subnet)}, ${refusal}. Add a router interface to that subnet.`;
  const gateways = routers.map(({ gateway }) => knownValue(gateway));
  if (gateways.every((gateway) => gateway === null))
    return `${labelOf(router)} has no gateway, ${refusal}. Set its external_gateway_info.`;
  const own = thingNamedBy(floatingIp.network, model.networks);
  const isElsewhere = (key: string | undefined): boolean => {
    const other = model.networks.get(key ?? '');
    return own !== undefined && other !== undefined && areDistinct(own, other);
  };
  return own && gateways.every((gateway) => isElsewhere(gateway?.key))
    ? `The gateway of ${labelOf(router)} is not on ${labelOf(own)}, ${refusal} from there. Use one network for both.`
    : undefined;
}

/** An interface whose router or subnet is not known may be on any subnet. */
const hasUnknownInterface = oncePer(
  (model: NetworkModel): boolean =>
    interfacesBySubnet(model).has('') ||
    [...model.resources.values()].filter(({ builtinType }) => kindOf(builtinType).role === 'router-interface')
      .length >
      new Set(
        [...interfacesBySubnet(model).values()].flat().map(({ link }) => link.source.resource.join('/')),
      ).size,
);

/** Adds the binding to those that are taken, unless it has a rival. */
function rivalFault(taken: Map<string, Binding>, binding: Binding): string | undefined {
  const { port, floatingIp } = binding;
  const [network, address] = [
    knownValue(floatingIp.network),
    floatingIp.namesFixedAddress ? knownValue(floatingIp.fixedAddress) : '',
  ];
  if (network === undefined || address === undefined || floatingIp.mayNotExist) return undefined;
  const place = JSON.stringify([port.key, network, address]);
  const rival = taken.get(place);
  if (!rival) taken.set(place, binding);
  return (
    rival &&
    `${labelOf(port)} also gets ${rivalLabel(floatingIp, rival.floatingIp)}, and Neutron gives an address one floating IP from each network. Remove one.`
  );
}

import {
  contains,
  knownValue,
  type NetworkModel,
  type Router,
  type Source,
  thingNamedBy,
} from '../../network';
import type { RuleContext } from '../context';
import { addressIn, rangeOf } from '../queries/addresses';
import { beneath, builtIn, existTogether, labelOf } from '../queries/built';
import { type LaunchFault, launchRule } from '../queries/launch-rule';
import { isSet } from '../queries/resources';

export const routerConnection = launchRule(
  { id: 'router-connection', summary: 'Neutron refuses a router’s interface, gateway or route.' },
  function* (context, model) {
    for (const router of model.routers.values()) {
      const gateway = knownValue(router.gateway);
      if (gateway) yield* notExternal(context, model, gateway.key, gateway.source);
      yield* interfaceFaults(context, model, router);
      yield* secondPorts(model, router);
      yield* routeFaults(context, model, router);
    }
    for (const { network, source } of model.floatingIps.values())
      yield* notExternal(
        context,
        model,
        knownValue(network),
        beneath(source, 'properties', 'floating_network'),
      );
  },
);

/** A network can also be made external by a policy, which is a resource that names it. */
function* notExternal(
  context: RuleContext,
  model: NetworkModel,
  key: string | undefined,
  source: Source,
): Iterable<LaunchFault> {
  const network = model.networks.get(key ?? '');
  if (!network || knownValue(network.isExternal) !== false || model.gaps.length > 0) return;
  if (builtIn(context).some(({ instance }) => instance.values.action === 'access_as_external')) return;
  yield {
    source,
    message: `${labelOf(network)} is not an external network, so Neutron refuses a gateway or a floating IP on it. Name the cloud’s external network.`,
  };
}

function* interfaceFaults({ top }: RuleContext, model: NetworkModel, router: Router): Iterable<LaunchFault> {
  for (const { subnet: key, port, source } of router.interfaces.items) {
    const subnet = port === undefined ? thingNamedBy(key, model.subnets) : undefined;
    if (!subnet || subnet.isOutside) continue;
    const { ipv6_address_mode, ipv6_ra_mode } = top.find(subnet.source.resource)?.values ?? {};
    const place = beneath(source, 'properties', 'subnet');
    const refusal = 'so Neutron refuses to connect it to a router';
    if (knownValue(subnet.gatewayIp) === null)
      yield {
        source: place,
        message: `${labelOf(subnet)} has no gateway address, ${refusal}. Remove its empty gateway_ip, or connect a port.`,
      };
    else if (typeof ipv6_address_mode === 'string' && isSet(ipv6_address_mode) && ipv6_ra_mode === undefined)
      yield {
        source: place,
        message: `${labelOf(subnet)} has an ipv6_address_mode and no ipv6_ra_mode, ${refusal}. Set both to the same mode.`,
      };
  }
}

/** Two interfaces that name one subnet are reported by `used-twice`. */
function* secondPorts(model: NetworkModel, { interfaces }: Router): Iterable<LaunchFault> {
  for (const each of interfaces.items) {
    const port = model.ports.get(each.port ?? '');
    if (!port) continue;
    const own = knownValue(each.subnet);
    const possible =
      own === undefined ? (thingNamedBy(port.network, model.networks)?.subnets.items ?? []) : [own];
    const rival = interfaces.items.find(
      (other) =>
        other.port !== each.port &&
        existTogether(each, other) &&
        possible.includes(knownValue(other.subnet) ?? ''),
    );
    const subnet = thingNamedBy(rival?.subnet, model.subnets);
    if (subnet)
      yield {
        source: beneath(each.source, 'properties', 'port'),
        message: `${labelOf(port)} ${own === undefined ? 'may get an address' : 'is'} on ${labelOf(subnet)}, where the router has an interface already, and Neutron refuses a second. Name another subnet in the port’s fixed_ips.`,
      };
  }
}

function* routeFaults(context: RuleContext, model: NetworkModel, router: Router): Iterable<LaunchFault> {
  const { interfaces, routes } = router;
  if (routes.items.length === 0) return;
  const subnets = interfaces.items.map(({ subnet }) => thingNamedBy(subnet, model.subnets));
  const ranges = subnets.map((subnet) => rangeOf(context, subnet));
  const ownAddresses = subnets.flatMap((subnet, index) =>
    interfaces.items[index]?.port === undefined
      ? (addressIn(knownValue(subnet?.gatewayIp))?.first ?? [])
      : [],
  );
  const created = [...model.subnets.values()].flatMap((subnet) => rangeOf(context, subnet) ?? []);
  for (const { nextHop, source } of routes.items) {
    const address = addressIn(knownValue(nextHop.text));
    if (!address) continue;
    const mayBeConnected = interfaces.more || ranges.some((range) => !range || contains(range, address));
    // The ranges of the gateway's network are not known, but are taken to differ from those that the stack creates.
    const mayBeOutside =
      knownValue(router.gateway) !== null && !created.some((range) => contains(range, address));
    if (ownAddresses.includes(address.first))
      yield {
        source,
        message: `The next hop ${address.text} is ${labelOf(router)} itself, so Neutron refuses the route. Give the address of the host that forwards it.`,
      };
    else if (!mayBeConnected && !mayBeOutside && !isGatewayInStack(model, router))
      yield {
        source,
        message: `${labelOf(router)} is on no subnet that holds ${address.text}, so Neutron refuses the route. Correct the next hop, or add an interface.`,
      };
  }
}

function isGatewayInStack(model: NetworkModel, { gateway }: Router): boolean {
  return model.networks.get(knownValue(gateway)?.key ?? '')?.isOutside === false;
}

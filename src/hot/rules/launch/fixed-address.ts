import {
  contains,
  type FixedIp,
  knownValue,
  type NetworkModel,
  type Placed,
  type Port,
  type Source,
  sourceOf,
  thingNamedBy,
} from '../../network';
import { at } from '../../syntax';
import type { RuleContext } from '../context';
import { type AddressSpan, addressIn, masked, rangeOf, unusableIn } from '../queries/addresses';
import { areDistinct, beneath, existTogether, labelOf, rivalLabel, standsForSeveral } from '../queries/built';
import { type LaunchFault, launchRule } from '../queries/launch-rule';

export const fixedAddress = launchRule(
  {
    id: 'fixed-address',
    summary: 'A port, server or load balancer asks for an address or subnet that it cannot have.',
  },
  function* (context, model) {
    let holders: Map<string, Holder> | undefined;
    for (const port of model.ports.values()) {
      for (const fixedIp of port.fixedIps.items) {
        yield* foreignSubnet(model, port, fixedIp);
        const address =
          fixedIp.address.state === 'secret'
            ? secretAddress(context, addressSource(context, model, port, fixedIp))
            : addressIn(knownValue(fixedIp.address));
        if (!address) continue;
        holders ??= gatewayHolders(model);
        const reason =
          misfit(context, model, port, fixedIp, address) ??
          (standsForSeveral(port) ? TAKEN_BY_ALL : takenBy(holders, port, address));
        if (reason)
          yield {
            source: addressSource(context, model, port, fixedIp),
            message: `${address.text} ${reason}, so Neutron will refuse it. Choose a free address of the subnet.`,
          };
        else if (isAutomatic(context, model, port, fixedIp))
          yield {
            source: addressSource(context, model, port, fixedIp),
            message: `${address.text} is on a subnet whose hosts make their own addresses, so Neutron will refuse it. Name only the subnet, or give that the mode dhcpv6-stateful.`,
          };
      }
    }
  },
);

const TAKEN_BY_ALL = 'is also taken by every member of the group';

/** What has an address: a port, or the interface of a router. */
interface Holder extends Pick<Placed, 'mayNotExist'> {
  labelBeside(port: Port): string;
}

/** An interface that is given a subnet takes its gateway address. */
function gatewayHolders(model: NetworkModel): Map<string, Holder> {
  const holders = new Map<string, Holder>();
  for (const router of model.routers.values()) {
    for (const { subnet: key, port, source, mayNotExist } of router.interfaces.items) {
      const subnet = port === undefined ? thingNamedBy(key, model.subnets) : undefined;
      const [network, gateway] = [knownValue(subnet?.network), addressIn(knownValue(subnet?.gatewayIp))];
      const labelBeside = (): string => `${source.resource.join('/')}, as the gateway`;
      if (network && gateway) holders.set(`${network} ${gateway.first}`, { mayNotExist, labelBeside });
    }
  }
  return holders;
}

/** Adds the port to the holders if it is the first to ask for the address. */
function takenBy(holders: Map<string, Holder>, port: Port, address: AddressSpan): string | undefined {
  const network = knownValue(port.network) ?? knownValue(port.fixedIps.items[0]?.subnet);
  if (network === undefined) return undefined;
  const place = `${network} ${address.first}`;
  const holder = holders.get(place);
  if (holder && existTogether(holder, port)) return `is also taken by ${holder.labelBeside(port)}`;
  if (!holder || !port.mayNotExist)
    holders.set(place, { mayNotExist: port.mayNotExist, labelBeside: (other) => rivalLabel(other, port) });
  return undefined;
}

function* foreignSubnet(model: NetworkModel, port: Port, fixedIp: FixedIp): Iterable<LaunchFault> {
  const subnet = thingNamedBy(fixedIp.subnet, model.subnets);
  const asked = thingNamedBy(port.network, model.networks);
  const home = thingNamedBy(subnet?.network, model.networks);
  if (!subnet || !asked || !home || !areDistinct(asked, home)) return;
  yield {
    source: beneath(fixedIp.source, 'subnet'),
    message: `${labelOf(subnet)} is on ${labelOf(home)}, not on ${labelOf(asked)}, so Neutron will refuse it. Correct the network or the subnet.`,
  };
}

function misfit(
  context: RuleContext,
  model: NetworkModel,
  port: Port,
  fixedIp: FixedIp,
  address: AddressSpan,
): string | undefined {
  const rangeAt = (key: string): AddressSpan | undefined => rangeOf(context, model.subnets.get(key));
  const subnet = knownValue(fixedIp.subnet);
  if (subnet !== undefined) {
    const range = rangeAt(subnet);
    return range && unusableIn(range, address);
  }
  const network = thingNamedBy(port.network, model.networks);
  if (!network || network.subnets.more || network.subnets.items.length === 0) return undefined;
  const mayFit = network.subnets.items.map(rangeAt).some((range) => !range || contains(range, address));
  return mayFit ? undefined : `is in no subnet of ${labelOf(network)}`;
}

/** Only a port that is made for a router may choose its address on a subnet with SLAAC or stateless DHCPv6. */
function isAutomatic({ top }: RuleContext, model: NetworkModel, port: Port, { subnet }: FixedIp): boolean {
  if (knownValue(thingNamedBy(subnet, model.subnets)?.isAutoAddressed) !== true) return false;
  const owner = top.find(port.source.resource)?.values.device_owner ?? '';
  return typeof owner === 'string' && !/^network:.*router/.test(owner);
}

/** The network model withholds a secret address, so it is read from where it is written. */
function secretAddress({ top }: RuleContext, { resource, path }: Source): AddressSpan | undefined {
  const stack = top.find(resource)?.stack;
  return masked(addressIn(stack?.evaluator.value(at(stack.template.data, ...path))));
}

function addressSource({ top }: RuleContext, model: NetworkModel, port: Port, { source }: FixedIp): Source {
  const owner = source.resource.join('/');
  const balancer = model.loadBalancers.has(owner) ? top.find(source.resource) : undefined;
  if (balancer) return sourceOf(balancer, ['vip_address']);
  return beneath(source, model.resources.has(port.key) ? 'ip_address' : 'fixed_ip');
}

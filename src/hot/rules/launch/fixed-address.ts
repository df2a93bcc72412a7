import type { CheckedResource, RuleContext } from '../context';
import { type AddressSpan, contains, quotedFrom, readAddress, unusableIn } from '../queries/addresses';
import {
  type AddressRequest,
  addressRequestsOf,
  gatewayOf,
  isLoadBalancer,
  networkOf,
  rangeOf,
  subnetsByNetwork,
  subnetWithId,
} from '../queries/networks';
import {
  activeInstances,
  hasCopies,
  identityOf,
  identityOfResource,
  isCertain,
  isSet,
  oncePerContext,
  ownerOf,
  resourceWithId,
  roleOf,
  usesOf,
  valuesOf,
  withRole,
  writtenFor,
} from '../queries/resources';
import type { Finding, Rule } from '../rule';

export const fixedAddress: Rule = {
  id: 'fixed-address',
  summary: 'A port, server or load balancer asks for an address or subnet that it cannot have.',
  *check(context) {
    let holders: Map<string, string> | undefined;
    for (const instance of [
      ...withRole(context, 'port', 'server'),
      ...activeInstances(context).filter(isLoadBalancer),
    ]) {
      for (const request of addressRequestsOf(instance)) {
        if (request.subnet !== undefined) yield* foreignSubnet(context, instance, request);
        const address = quotedFrom(
          instance,
          [...request.steps, request.addressKey],
          readAddress(request.address),
        );
        if (!address) continue;
        const network = isCertain(instance) ? networkOf(context, request) : undefined;
        const place = `${network} ${address.first}`;
        holders ??= gatewayHolders(context);
        const holder = holders.get(place);
        if (network !== undefined && !holder) holders.set(place, instance.resource);
        const reason =
          misfit(context, request, address) ??
          (holder && `is also taken by ${holder}`) ??
          (isRepeated(context, instance, request) ? 'is asked for by every member of the group' : undefined);
        if (reason === undefined) continue;
        yield {
          severity: 'warning',
          message: `${address.text} ${reason}, so Neutron will refuse it. Choose a free address of the subnet.`,
          path: instance.pathOf([...request.steps, request.addressKey]),
        };
      }
    }
  },
};

/** An interface that is given a subnet takes its gateway address. */
function gatewayHolders(context: RuleContext): Map<string, string> {
  const holders = new Map<string, string>();
  for (const link of withRole(context, 'router-interface').filter(isCertain)) {
    const subnet = subnetWithId(context, valuesOf(link).subnet);
    const [network, gateway] = [identityOf(valuesOf(subnet).network), subnet && gatewayOf(subnet)];
    if (network && gateway) holders.set(`${network} ${gateway.first}`, `${link.resource}, as the gateway`);
  }
  return holders;
}

function* foreignSubnet(
  context: RuleContext,
  instance: CheckedResource,
  request: AddressRequest,
): Iterable<Finding> {
  const subnet = subnetWithId(context, request.subnet);
  const [asked, home] = [request.network, valuesOf(subnet).network].map((id) => resourceWithId(context, id));
  if (roleOf(asked) !== 'network' || roleOf(home) !== 'network' || asked === home) return;
  yield {
    severity: 'warning',
    message: `${subnet?.name} is on ${home?.name}, not on ${asked?.name}, so Neutron will refuse it. Correct the network or the subnet.`,
    path: instance.pathOf([...request.steps, 'subnet']),
  };
}

function misfit(context: RuleContext, request: AddressRequest, address: AddressSpan): string | undefined {
  const network = resourceWithId(context, request.network);
  const subnet = subnetWithId(context, request.subnet);
  const named = subnet && rangeOf(subnet);
  const ranges = isSet(request.subnet) ? named && [named] : network && rangesByNetwork(context).get(network);
  const range = ranges?.length === 1 ? ranges[0] : ranges?.find((each) => contains(each, address));
  if (range) return unusableIn(range, address);
  return ranges?.length ? `is in no subnet of ${network?.name}` : undefined;
}

/** For each network that the template creates, the ranges of its subnets, if those are all known. */
const rangesByNetwork = oncePerContext((context) => {
  const known = new Map<CheckedResource, AddressSpan[]>();
  const byNetwork = subnetsByNetwork(context);
  const located = [...byNetwork.values()].flat().length;
  if (located < withRole(context, 'subnet').length) return known;
  for (const network of withRole(context, 'network')) {
    const ranges = (byNetwork.get(identityOfResource(network.resolved.path)) ?? []).map(rangeOf);
    // A nested template or a group that is given the network may add subnets to it.
    const isHandedOn = usesOf(context, network.name).some((use) => {
      const owner = ownerOf(context, use);
      return owner
        ?.withMembers()
        .some((each) => !each.builtinType || (each.isMember && roleOf(each) === 'subnet'));
    });
    if (!isHandedOn && ranges.every((range) => range !== undefined)) known.set(network, ranges);
  }
  return known;
});

function isRepeated(
  context: RuleContext,
  instance: CheckedResource,
  { steps, addressKey, address }: AddressRequest,
): boolean {
  // An address with the member's index in it differs from what is written.
  const written = context.evaluator.value(writtenFor(context, instance, [...steps, addressKey]));
  return hasCopies(context, instance) && written === address;
}

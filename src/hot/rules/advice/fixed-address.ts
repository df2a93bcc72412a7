import type { Finding, Rule } from '../rule';
import type { Instance, Subject } from '../subject';
import { contains, quotedFrom, readAddress, type Span, unusableIn } from './survey/addresses';
import {
  gatewayOf,
  isLoadBalancer,
  networkOf,
  type Plug,
  plugsOf,
  rangeOf,
  subnetsByNetwork,
  subnetWithId,
} from './survey/networks';
import {
  activeInstances,
  hasCopies,
  identityOf,
  identityOfResource,
  isCertain,
  isSet,
  oncePerSubject,
  ownerOf,
  resourceWithId,
  roleOf,
  usesOf,
  valuesOf,
  withRole,
  writtenFor,
} from './survey/resources';

export const fixedAddress: Rule = {
  id: 'fixed-address',
  summary: 'A port, server or load balancer asks for an address or subnet that it cannot have.',
  *check(subject) {
    let holders: Map<string, string> | undefined;
    for (const instance of [
      ...withRole(subject, 'port', 'server'),
      ...activeInstances(subject).filter(isLoadBalancer),
    ]) {
      for (const plug of plugsOf(instance)) {
        if (plug.subnet !== undefined) yield* foreignSubnet(subject, instance, plug);
        const address = quotedFrom(instance, [...plug.steps, plug.addressKey], readAddress(plug.address));
        if (!address) continue;
        const network = isCertain(instance) ? networkOf(subject, plug) : undefined;
        const place = `${network} ${address.first}`;
        holders ??= gatewayHolders(subject);
        const holder = holders.get(place);
        if (network !== undefined && !holder) holders.set(place, instance.resource);
        const reason =
          misfit(subject, plug, address) ??
          (holder && `is also taken by ${holder}`) ??
          (isRepeated(subject, instance, plug) ? 'is asked for by every member of the group' : undefined);
        if (reason === undefined) continue;
        yield {
          severity: 'warning',
          message: `${address.text} ${reason}, so Neutron will refuse it. Choose a free address of the subnet.`,
          path: instance.pathOf([...plug.steps, plug.addressKey]),
        };
      }
    }
  },
};

/** An interface that is given a subnet takes its gateway address. */
function gatewayHolders(subject: Subject): Map<string, string> {
  const holders = new Map<string, string>();
  for (const link of withRole(subject, 'router-interface').filter(isCertain)) {
    const subnet = subnetWithId(subject, valuesOf(link).subnet);
    const [network, gateway] = [identityOf(valuesOf(subnet).network), subnet && gatewayOf(subnet)];
    if (network && gateway) holders.set(`${network} ${gateway.first}`, `${link.resource}, as the gateway`);
  }
  return holders;
}

function* foreignSubnet(subject: Subject, instance: Instance, plug: Plug): Iterable<Finding> {
  const subnet = subnetWithId(subject, plug.subnet);
  const [asked, home] = [plug.network, valuesOf(subnet).network].map((id) => resourceWithId(subject, id));
  if (roleOf(asked) !== 'network' || roleOf(home) !== 'network' || asked === home) return;
  yield {
    severity: 'warning',
    message: `${subnet?.name} is on ${home?.name}, not on ${asked?.name}, so Neutron will refuse it. Correct the network or the subnet.`,
    path: instance.pathOf([...plug.steps, 'subnet']),
  };
}

function misfit(subject: Subject, plug: Plug, address: Span): string | undefined {
  const network = resourceWithId(subject, plug.network);
  const subnet = subnetWithId(subject, plug.subnet);
  const named = subnet && rangeOf(subnet);
  const ranges = isSet(plug.subnet) ? named && [named] : network && rangesByNetwork(subject).get(network);
  const range = ranges?.length === 1 ? ranges[0] : ranges?.find((each) => contains(each, address));
  if (range) return unusableIn(range, address);
  return ranges?.length ? `is in no subnet of ${network?.name}` : undefined;
}

/** For each network that the template creates, the ranges of its subnets, if those are all known. */
const rangesByNetwork = oncePerSubject((subject) => {
  const known = new Map<Instance, Span[]>();
  const byNetwork = subnetsByNetwork(subject);
  const placed = [...byNetwork.values()].flat().length;
  if (placed < withRole(subject, 'subnet').length) return known;
  for (const network of withRole(subject, 'network')) {
    const ranges = (byNetwork.get(identityOfResource(network.branch.path)) ?? []).map(rangeOf);
    // A nested template or a group that is given the network may add subnets to it.
    const isHandedOn = usesOf(subject, network.name).some((use) => {
      const owner = ownerOf(subject, use);
      return owner
        ?.withMembers()
        .some((each) => !each.builtinType || (each.isMember && roleOf(each) === 'subnet'));
    });
    if (!isHandedOn && ranges.every((range) => range !== undefined)) known.set(network, ranges);
  }
  return known;
});

function isRepeated(subject: Subject, instance: Instance, { steps, addressKey, address }: Plug): boolean {
  // An address with the member's index in it differs from what is written.
  const written = subject.evaluator.value(writtenFor(subject, instance, [...steps, addressKey]));
  return hasCopies(subject, instance) && written === address;
}

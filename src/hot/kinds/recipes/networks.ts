import { Cannot, type Draft, type Resource, type Template } from '../../model';
import { at, children, startsWith } from '../../syntax';
import { withMembers } from '../registry';
import { fillingsOf, namedAs } from '../slots';
import { namedResources, names, networkOf, ref, sameThing, subnetsOn } from '../topology';
import { addAttachment, addPort, plugIn, securityGroupsNote } from './ports';
import { AlreadyConnected, type End, isUnset, listed, owned, point, type Recipe } from './recipe';

/** Servers, ports, subnets and networks. */
export const NETWORK_RECIPES: readonly Recipe[] = [
  {
    between: [['server'], ['network', 'subnet']],
    write(draft, server, target) {
      expectNotOn(draft.template, server, target);
      const waiting = namedResources(draft.template, owned(server), 'port').find(
        (port) => isUnset(draft, port, 'network') && draft.property(port, 'fixed_ips') === undefined,
      );
      if (!waiting) return undefined;
      return target.role === 'subnet'
        ? giveAddress(draft, waiting, target)
        : movePort(draft, waiting, target);
    },
  },
  {
    between: [['server'], ['network', 'subnet']],
    write(draft, server, target) {
      if (server.isMember) return undefined;
      const note = securityGroupsNote(draft, server);
      return `Adds port ${addPort(draft, server, target).name}${note}`;
    },
  },
  {
    between: [['server'], ['network', 'subnet']],
    write(draft, server, target) {
      addAttachment(draft, owned(server), { [target.role]: target.value });
      return server.isMember
        ? `Attaches every member of ${server.name} to ${target.name}`
        : `Attaches ${server.name} directly, without a port`;
    },
  },
  {
    between: [['server'], ['port']],
    write(draft, server, port) {
      if (names(draft.template, owned(server), 'port', port.value)) throw new AlreadyConnected(server, port);
      const note = securityGroupsNote(draft, server);
      plugIn(draft, server, port);
      return `Adds ${port.name} to ${server.name}.networks${note}`;
    },
  },
  {
    between: [['port'], ['network']],
    write: (draft, port, network) => movePort(draft, owned(port), network),
  },
  {
    between: [['port'], ['subnet']],
    write: (draft, port, subnet) => giveAddress(draft, owned(port), subnet),
  },
  { between: [['subnet'], ['network']], write: moveSubnet },
];

/** A second cable to the same place is refused. A network's only subnet is the same place as the network. */
function expectNotOn(template: Template, server: End, target: End): void {
  const holders = [owned(server), ...namedResources(template, owned(server), 'port')];
  const subnets = holders.flatMap((holder) => namedAs(template, holder, 'subnet'));
  const networks = [
    ...holders.flatMap((holder) => namedAs(template, holder, 'network')),
    ...subnets.flatMap((subnet) => networkOf(template, subnet) ?? []),
  ];
  const onlySubnets = networks.flatMap((network) => {
    const all = subnetsOn(template, network);
    return all.length === 1 ? all.map(ref) : [];
  });
  if ([...networks, ...subnets, ...onlySubnets].some((place) => sameThing(template, place, target.value)))
    throw new AlreadyConnected(server, target);
}

/** A port that moves cannot keep the addresses that it had on its old network. */
function movePort(draft: Draft, port: Resource, network: End): string {
  const wasUnset = isUnset(draft, port, 'network');
  const label = point(draft, port, 'network', network);
  const path = draft.propertyPath(port, 'fixed_ips');
  const foreign = children(draft.get(path)).filter(([index, entry]) => {
    const home = networkOf(draft.template, at(entry, 'subnet') ?? at(entry, 'subnet_id'));
    if (home !== undefined) return !sameThing(draft.template, home, network.value);
    return typeof index === 'number' && !wasUnset;
  });
  for (const [index] of foreign.toReversed()) draft.removeAndPrune([...path, index], path.length);
  return foreign.length > 0 ? `${label}, and drops its old fixed_ips` : label;
}

function giveAddress(draft: Draft, port: Resource, subnet: End): string {
  const { template } = draft;
  if (names(template, port, 'subnet', subnet.value)) throw new AlreadyConnected(port, subnet);
  const network = networkOf(template, subnet.value);
  const [made] = namedResources(template, port, 'network');
  if (!subnet.resource && made)
    throw new Cannot(
      `${port.name} is on ${made.name}, which this template makes, so ${subnet.name} is not on it.`,
    );

  const moves = network !== undefined && !names(template, port, 'network', network);
  const hadNetwork = !isUnset(draft, port, 'network');
  if (moves) movePort(draft, port, { role: 'network', name: subnet.name, value: network });
  draft.append(draft.propertyPath(port, 'fixed_ips'), { subnet: subnet.value });
  return moves && hadNetwork
    ? `Moves ${port.name} to ${subnet.name} and its network`
    : `Gives ${port.name} an address in ${subnet.name}`;
}

/** Whatever names the subnet together with its old network moves with it. */
function moveSubnet(draft: Draft, subnet: End, network: End): string {
  const { template } = draft;
  const old = networkOf(template, subnet.value);
  const label = point(draft, owned(subnet), 'network', network);
  const followers = new Set<string>();
  for (const resource of template.resources.values()) {
    const fillings = withMembers(resource).flatMap((definition) => fillingsOf(template, definition));
    for (const { slot, path, value } of fillings) {
      if (slot.holds !== 'network' || !sameThing(template, value, old)) continue;
      const beside = fillings.filter((other) => startsWith(other.path, path.slice(0, -1)));
      const subnets = beside.filter((other) => other.slot.holds === 'subnet');
      const moving = subnets.filter((other) => sameThing(template, other.value, subnet.value));
      if (moving.length === 0) continue;
      if (moving.length < subnets.length)
        throw new Cannot(
          `${resource.name} has addresses in ${subnet.name} and in another subnet of its network.`,
        );
      draft.set(path, network.value);
      followers.add(resource.name);
    }
  }
  return followers.size > 0 ? `${label}, and moves ${listed([...followers])} with it` : label;
}

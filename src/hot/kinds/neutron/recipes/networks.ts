import { type Draft, EditRefused, type Resource, type Template } from '../../../model';
import {
  AlreadyConnected,
  isUnset,
  type Recipe,
  resourceAt,
  setReference,
  setTarget,
  type WireEnd,
} from '../../common/recipe';
import { namedAs, slotValuesOf } from '../../common/slots';
import { namedResources, networkOf, ref, refersTo, sameThing, subnetsOn } from '../../common/topology';
import { addAttachment, addPort, awaitsNetwork, plugIn, securityGroupsNote } from './ports';

/** Servers, ports, subnets and networks. */
export const NETWORK_RECIPES: readonly Recipe[] = [
  {
    between: [['server'], ['network', 'subnet']],
    write(draft, server, target) {
      // A new subnet has the same placeholder for its network as a new server, which does not connect the two.
      if (!target.resource || !awaitsNetwork(draft, resourceAt(server)))
        expectNotOn(draft.template, server, target);
      const waiting = namedResources(draft.template, resourceAt(server), 'port').find(
        (port) => isUnset(draft, port, 'network') && draft.property(port, 'fixed_ips') === undefined,
      );
      if (!waiting) return undefined;
      return target.role === 'subnet'
        ? giveAddress(draft, waiting, target)
        : setTarget(draft, waiting, 'network', target);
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
      addAttachment(draft, resourceAt(server), { [target.role]: target.value });
      return server.isMember
        ? `Attaches every member of ${server.name} to ${target.name}`
        : `Attaches ${server.name} directly, without a port`;
    },
  },
  {
    between: [['server'], ['port']],
    write(draft, server, port) {
      if (refersTo(draft.template, resourceAt(server), 'port', port.value))
        throw new AlreadyConnected(server, port);
      const note = securityGroupsNote(draft, server);
      plugIn(draft, server, port);
      return `Adds ${port.name} to ${server.name}.networks${note}`;
    },
  },
  {
    between: [['port'], ['network']],
    write: (draft, port, network) => setTarget(draft, resourceAt(port), 'network', network),
  },
  {
    between: [['port'], ['subnet']],
    write: (draft, port, subnet) => giveAddress(draft, resourceAt(port), subnet),
  },
  {
    between: [['subnet'], ['network']],
    write: (draft, subnet, network) => setTarget(draft, resourceAt(subnet), 'network', network),
  },
];

/** Refuses a second connection to one network. A network's only subnet counts as that network. */
function expectNotOn(template: Template, server: WireEnd, target: WireEnd): void {
  const holders = [resourceAt(server), ...namedResources(template, resourceAt(server), 'port')];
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

function giveAddress(draft: Draft, port: Resource, subnet: WireEnd): string {
  const { template } = draft;
  if (refersTo(template, port, 'subnet', subnet.value)) throw new AlreadyConnected(port, subnet);
  const network = networkOf(template, subnet.value);
  const [made] = namedResources(template, port, 'network');
  if (!subnet.resource && made)
    throw new EditRefused(
      `${port.name} is on ${made.name}, which this template makes, so ${subnet.name} is not on it.`,
    );

  const moves = network !== undefined && !refersTo(template, port, 'network', network);
  const hadNetwork = !isUnset(draft, port, 'network');
  // A port that changes its network keeps the entry that chose its subnet, as it does when the wire's end is moved.
  const chosen = slotValuesOf(template, port).find(({ slot }) => moves && slot.holds === 'subnet');
  if (moves) setTarget(draft, port, 'network', { role: 'network', name: subnet.name, value: network });
  if (chosen) setReference(draft, chosen.path, subnet.value);
  else draft.append(draft.propertyPath(port, 'fixed_ips'), { subnet: subnet.value });
  return moves && hadNetwork
    ? `Moves ${port.name} to ${subnet.name} and its network`
    : `Gives ${port.name} an address in ${subnet.name}`;
}

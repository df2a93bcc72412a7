import { propertySchema } from '../../../catalog';
import { type Draft, EditRefused, type Resource } from '../../../model';
import { privateNetwork } from '../../common/create';
import { joinByLink } from '../../common/links';
import {
  AlreadyConnected,
  addedSince,
  endOf,
  isUnset,
  listed,
  nameStem,
  type Recipe,
  resourceAt,
  setTarget,
  type WireEnd,
} from '../../common/recipe';
import { namedAs } from '../../common/slots';
import {
  floatingIpsOn,
  isExternal,
  namedResources,
  networkOf,
  ref,
  referrersOf,
  refersTo,
} from '../../common/topology';
import { addPort, directAttachments, portForAttachment } from './ports';
import { expectMayBeExternal } from './routing';

const ADVICE = 'Wire the floating IP to a server or port on it.';

export const FLOATING_IP_RECIPES: readonly Recipe[] = [
  { between: [['floating-ip'], ['port']], write: bind },
  {
    between: [['floating-ip'], ['server']],
    write(draft, address, server) {
      const { template } = draft;
      const ports = namedAs(template, resourceAt(server), 'port');
      const isBound = bindersOf(draft, address).some(
        (binder) =>
          binder.name === server.name ||
          refersTo(template, binder, 'server', server.value) ||
          ports.some((port) => refersTo(template, binder, 'port', port)),
      );
      if (isBound) throw new AlreadyConnected(address, server);
      return onPortOf(draft, server, (port) => bind(draft, address, port));
    },
  },
  {
    between: [['floating-ip'], ['network']],
    write(draft, end, network) {
      const address = resourceAt(end);
      expectMayBeExternal(draft, network, ADVICE);
      return setTarget(draft, address, takes(address, 'pool') ? 'pool' : 'floating_network', network);
    },
  },
  {
    between: [['floating-ip'], ['subnet']],
    write(draft, address, subnet) {
      const network = networkOf(draft.template, subnet.value);
      if (!refersTo(draft.template, resourceAt(address), 'network', network))
        throw new EditRefused(
          `${subnet.name} is not on the network that ${address.name} comes from. ${ADVICE}`,
        );
      return takes(resourceAt(address), 'floating_subnet')
        ? setTarget(draft, resourceAt(address), 'floating_subnet', subnet)
        : undefined;
    },
  },
  {
    between: [['floating-ip-association'], ['floating-ip']],
    write(draft, end, address) {
      const link = resourceAt(end);
      if (address.resource && !isUnset(draft, address.resource, 'port_id'))
        throw new EditRefused(`${address.name} is already in use, by its own port_id.`);
      return setTarget(draft, link, takes(link, 'floating_ip') ? 'floating_ip' : 'floatingip_id', address);
    },
  },
  {
    between: [['floating-ip-association'], ['port']],
    write: (draft, link, port) =>
      takes(resourceAt(link), 'port_id') ? setTarget(draft, resourceAt(link), 'port_id', port) : undefined,
  },
  {
    between: [['floating-ip-association'], ['server']],
    write(draft, end, server) {
      const link = resourceAt(end);
      if (takes(link, 'server_id')) return setTarget(draft, link, 'server_id', server);
      if (
        namedAs(draft.template, resourceAt(server), 'port').some((port) =>
          refersTo(draft.template, link, 'port', port),
        )
      )
        throw new AlreadyConnected(end, server);
      return onPortOf(draft, server, (port) => setTarget(draft, link, 'port_id', port));
    },
  },
];

export function bind(draft: Draft, address: WireEnd, port: WireEnd): string {
  const binders = bindersOf(draft, address);
  if (binders.some((binder) => refersTo(draft.template, binder, 'port', port.value)))
    throw new AlreadyConnected(address, port);

  const [binder] = binders;
  if (binder && takes(binder, 'port_id')) return setTarget(draft, binder, 'port_id', port);
  if (binder && binder.name !== address.name)
    throw new EditRefused(`${address.name} is already in use, by ${binder.name}.`);
  return joinByLink(
    draft,
    'floating-ip-association',
    `${nameStem(port).replace(/_port$/, '')}_ip_association`,
    [
      ['floatingip_id', address],
      ['port_id', port],
    ],
  );
}

/** The associations and servers that bind a floating IP, followed by the floating IP itself. */
function bindersOf({ template }: Draft, address: WireEnd): Resource[] {
  return [
    ...referrersOf(template, 'floating-ip-association', 'floating-ip', address.value),
    ...referrersOf(template, 'server', 'floating-ip', address.value),
    ...(address.resource ? [address.resource] : []),
  ];
}

/** Writes to the server's first port that can take a floating IP, making one if there is none. */
function onPortOf(draft: Draft, end: WireEnd, write: (port: WireEnd) => string): string {
  const { template } = draft;
  const server = resourceAt(end);
  const isPrivate = (port: Resource): boolean =>
    !namedAs(template, port, 'network').some((network) => isExternal(template, network));
  const isFree = (port: Resource): boolean => floatingIpsOn(template, ref(port)).length === 0;
  const ports = namedResources(template, server, 'port');
  const free = ports.filter(isPrivate).find(isFree);
  if (free) return write(endOf(free));

  const [direct] = directAttachments(draft, server);
  if (direct === undefined && ports[0]) return write(endOf(ports[0]));
  if (direct === undefined && namedAs(template, server, 'port').length > 0)
    throw new EditRefused(
      `The ports of ${end.name} are made elsewhere. Wire the floating IP to one of them.`,
    );
  const port =
    direct === undefined
      ? addPort(draft, end, endOf(privateNetwork(draft)))
      : portForAttachment(draft, end, direct);
  return `Adds ${listed(addedSince(template, draft))}. ${write(endOf(port))}`;
}

/** The types that Nova once offered have other properties than Neutron's. */
function takes({ type }: Resource, property: string): boolean {
  return propertySchema(type, [property]) !== undefined;
}

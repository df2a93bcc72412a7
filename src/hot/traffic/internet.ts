/** The ways between a stack and the world outside it. */
import { groupBy, oncePer } from '../model';
import { doubtIn, type Key, knownValue, type NetworkModel, type Source } from '../network';
import { type Interface, labelOf, type Peer } from './devices';
import { ALL_TRAFFIC, onePort, type PortRange } from './ports';
import { isPublic } from './remotes';
import { mayHaveOtherRouters, routersOn, unseenRouters } from './routing';
import { best, doubtAboutPart, type Step } from './verdict';

export function internet(version: 4 | 6): Peer {
  return { label: 'the internet', version, spans: undefined, isInternet: true, subnets: [] };
}

/** A way from outside to an address of the stack. Its verdict is never no. */
export interface Entrance extends Step {
  /** A port forwarding takes one port, and may change it. */
  readonly outer: PortRange;
  readonly inner: PortRange;
  /** The external network that it comes by, if that is known. */
  readonly network?: Key | undefined;
  /** It is there only if a network outside the stack is an external one, which most are not. */
  readonly isConjecture?: true;
}

const forwardingsByPort = oncePer(({ floatingIps }: NetworkModel) =>
  groupBy(
    [...floatingIps.values()].flatMap((floatingIp) =>
      floatingIp.forwardings.items.map((each) => ({ ...each, floatingIp })),
    ),
    ({ port }) => knownValue(port) ?? '',
  ),
);

function whole(text: string, source: Source, doubt?: string): Entrance {
  const sentence = doubt === undefined ? `${text}.` : `${text}, perhaps: ${doubt}.`;
  return {
    verdict: doubt === undefined ? 'yes' : 'unknown',
    text: sentence,
    source,
    outer: ALL_TRAFFIC,
    inner: ALL_TRAFFIC,
  };
}

export function entrancesTo(model: NetworkModel, target: Interface): Entrance[] {
  return [
    ...(target.version === 4 ? translated(model, target) : routedIpv6(model, target)),
    ...direct(model, target),
  ];
}

function translated(model: NetworkModel, { port, label }: Interface): Entrance[] {
  const floating = port.floatingIps.items
    .flatMap((key) => model.floatingIps.get(key) ?? [])
    .map((floatingIp): Entrance => {
      const source = knownValue(floatingIp.port)?.source ?? floatingIp.source;
      const entrance = whole(
        `The floating IP ${labelOf(floatingIp)} leads to ${label}`,
        source,
        doubtAboutPart(floatingIp, port)?.text,
      );
      return { ...entrance, network: knownValue(floatingIp.network) };
    });
  const { more } = port.floatingIps;
  if (more && floating.length === 0)
    floating.push(whole(`${label} has a floating IP`, port.source, more.text));

  const forwardings = [port.key, '']
    .flatMap((key) => forwardingsByPort(model).get(key) ?? [])
    .map((each): Entrance => {
      const doubt =
        [each.port, each.protocol, each.externalPort, each.internalPort].map(doubtIn).find(Boolean) ??
        doubtAboutPart(each, port);
      const entrance = {
        ...whole(`${labelOf(each.floatingIp)} forwards a port to ${label}`, each.source, doubt?.text),
        network: knownValue(each.floatingIp.network),
      };
      const [protocol, outer, inner] = [
        knownValue(each.protocol),
        knownValue(each.externalPort),
        knownValue(each.internalPort),
      ];
      if (protocol === undefined || outer === undefined || inner === undefined) return entrance;
      return { ...entrance, outer: onePort(protocol, outer), inner: onePort(protocol, inner) };
    });
  // A server may take over the address of a spare port, as keepalived does.
  const shared = port.addressPairs.items.flatMap(({ address, source }) => {
    const spare = model.ports.get(address.of ?? '');
    const floatingIp = model.floatingIps.get(
      (knownValue(spare?.device) === null && spare?.floatingIps.items[0]) || '',
    );
    if (!floatingIp) return [];
    const entrance = whole(
      `The floating IP ${labelOf(floatingIp)} leads to ${label}`,
      source,
      'it does while that server holds the shared address',
    );
    return { ...entrance, network: knownValue(floatingIp.network) };
  });
  return [...floating, ...forwardings, ...shared];
}

function direct(model: NetworkModel, target: Interface): Entrance[] {
  const { port, label, network: key, doubt, subnets, spans } = target;
  const network = model.networks.get(key ?? '');
  const isExternal = knownValue(network?.isExternal);
  if (isExternal === false) {
    // An operator may route a network with public addresses without marking it as external.
    const mayBeRouted =
      network?.isOutside && subnets.some((each) => each.hasUnseenRouters) && spans?.some(isPublic);
    return mayBeRouted
      ? [
          whole(
            `The address of ${label} is public`,
            port.source,
            'it depends on whether the cloud routes that range',
          ),
        ]
      : [];
  }
  if (network && isExternal)
    return [
      {
        ...whole(`${label} is on the external network ${labelOf(network)}`, port.source, doubt?.text),
        network: key,
      },
    ];
  // Neutron gives a floating IP only to a port behind a router.
  if (port.floatingIps.items.length > 0) return [];
  const why = doubtIn(network?.isExternal ?? port.network)?.text;
  return [
    {
      ...whole(`The network of ${label} is an external one`, port.source, why ?? 'it is not known'),
      isConjecture: true,
    },
  ];
}

/** IPv6 needs no floating IP, but whether the cloud announces a subnet's range is not in any template. */
function routedIpv6(model: NetworkModel, target: Interface): Entrance[] {
  const isGlobal = target.spans?.some(isPublic) ?? target.subnets.some(({ isOutside }) => !isOutside);
  const exit = isGlobal ? gatewayOf(model, target) : undefined;
  if (!exit || exit.verdict === 'no') return [];
  return [
    whole(
      `The IPv6 address of ${target.label} is public`,
      exit.source,
      'it depends on whether the cloud routes that range',
    ),
  ];
}

/** Whether what a device sends can leave the cloud. */
export function exitFrom(model: NetworkModel, from: Interface): Step {
  const own = entrancesTo(model, from).filter(({ outer }) => outer === ALL_TRAFFIC);
  const gateway = gatewayOf(model, from);
  if (from.version === 4) return best([gateway, ...own]) ?? gateway;
  return (
    best(own) ?? {
      ...gateway,
      verdict: 'no',
      text: `The IPv6 address of ${from.label} is not routed to the internet.`,
    }
  );
}

function gatewayOf(model: NetworkModel, { subnets, port, label }: Interface): Step {
  const steps = subnets
    .flatMap((subnet) => routersOn(model, subnet))
    .map(({ router, link }): Step => {
      const [name, gateway] = [labelOf(router), knownValue(router.gateway)];
      const source = gateway?.source ?? router.source;
      if (gateway === null) return { verdict: 'no', text: `${name} has no external gateway.`, source };
      const doubt =
        (doubtIn(router.gateway) ?? doubtIn(router.hasSnat) ?? doubtAboutPart(link, port))?.text ??
        (knownValue(router.hasSnat) ? undefined : 'it does not translate addresses');
      return doubt === undefined && subnets.length === 1
        ? { verdict: 'yes', text: `${name} has an external gateway.`, source }
        : {
            verdict: 'unknown',
            text: `${name} may lead to the internet: ${doubt ?? 'the subnet is not known'}.`,
            source,
          };
    });
  const isOutside = subnets.length === 0 || subnets.some((subnet) => mayHaveOtherRouters(model, subnet));
  const unseen = isOutside ? 'its subnet is outside the stack' : unseenRouters(model);
  const others: Step =
    unseen === undefined
      ? {
          verdict: 'no',
          text: `The subnet of ${label} is on no router.`,
          source: subnets[0]?.source ?? port.source,
        }
      : {
          verdict: 'unknown',
          text: `It is not known whether ${label} is behind a router: ${unseen}.`,
          source: port.source,
        };
  return best([...steps, others]) ?? others;
}

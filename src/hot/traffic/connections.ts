/** Lists the ways that traffic may take between two ends. */
import { contains, knownValue, type NetworkModel, type Span } from '../network';
import { type Backend, backendsIn, senderOf } from './balancers';
import { type Connection, Gate } from './connection';
import { type Device, type Interface, interfacesOf, type Peer } from './devices';
import { entrancesTo, exitFrom, internet } from './internet';
import { ALL_TRAFFIC } from './ports';
import { pathBetween } from './routing';
import type { Step } from './verdict';

/** The internet as a whole, or one range of addresses. */
export interface Outside {
  readonly kind: 'outside';
  readonly label: string;
  readonly span: Span | undefined;
}

export const INTERNET: Outside = { kind: 'outside', label: 'the internet', span: undefined };

function existenceOf(...addresses: readonly Interface[]): Step[] {
  return addresses.flatMap(({ doubt, label, port }): Step[] =>
    doubt
      ? [
          {
            verdict: 'unknown',
            text: `${label} may have no such address, since ${doubt.text}.`,
            source: port.source,
          },
        ]
      : [],
  );
}

/** By the devices' own addresses. */
export function connectionsBetween(model: NetworkModel, from: Device, to: Device): Connection[] {
  if (from.kind === 'load-balancer') {
    const backends = backendsIn(model).filter(({ balancer, server }) => balancer === from && server === to);
    if (backends.length > 0) return backends.flatMap((backend) => connectionsToBackend(model, backend));
  }
  return interfacesOf(model, to).flatMap((target): Connection | Connection[] => {
    if (from.kind === 'load-balancer') return fromPeer(model, senderOf(model, from, target), to, target);
    return interfacesOf(model, from)
      .filter(({ version }) => version === target.version)
      .map((address) => ({
        leaving: new Gate(model, { device: from, address }, 'egress', target),
        path: [
          ...existenceOf(address.doubt ? address : target),
          pathBetween(model, address, target, address.port.source),
        ],
        arriving: new Gate(model, { device: to, address: target }, 'ingress', address),
      }));
  });
}

export function connectionsToBackend(
  model: NetworkModel,
  { balancer, member, server, targets }: Backend,
): Connection[] {
  return targets.map((target) => fromPeer(model, senderOf(model, balancer, target, member), server, target));
}

/** From something on a subnet that has no security groups of the stack's. */
function fromPeer(model: NetworkModel, peer: Peer, device: Device, address: Interface): Connection {
  const path = [...existenceOf(address), pathBetween(model, peer, address, address.port.source)];
  return { leaving: undefined, path, arriving: new Gate(model, { device, address }, 'ingress', peer) };
}

/** A range that lies in one of the stack's subnets is on that subnet. */
function peerFor(model: NetworkModel, { span, label }: Outside, version: 4 | 6): Peer | undefined {
  if (!span) return internet(version);
  if (span.version !== version) return undefined;
  const subnets = [...model.subnets.values()].filter((subnet) => {
    const range = knownValue(subnet.span);
    return range && contains(range, span);
  });
  return {
    label,
    version,
    spans: [span],
    subnets,
    network: subnets.length === 1 ? knownValue(subnets[0]?.network) : undefined,
  };
}

export function connectionsFromOutside(model: NetworkModel, from: Outside, device: Device): Connection[] {
  return interfacesOf(model, device).flatMap((address): Connection[] => {
    const peer = peerFor(model, from, address.version);
    if (!peer) return [];
    if (peer.subnets.length > 0) return [fromPeer(model, peer, device, address)];
    const arriving = new Gate(model, { device, address }, 'ingress', peer);
    const entrances = entrancesTo(model, address);
    if (entrances.length > 0)
      return entrances.map((entrance) => ({ leaving: undefined, path: [entrance], arriving, entrance }));
    const text =
      address.version === 4
        ? `${device.key} has no floating IP, and is on no external network.`
        : `The IPv6 address of ${device.key} is not routed to the internet.`;
    return [
      {
        leaving: undefined,
        path: [{ verdict: 'no', text, source: address.port.source }],
        arriving,
        entrance: undefined,
      },
    ];
  });
}

export function connectionsToOutside(model: NetworkModel, device: Device, to: Outside): Connection[] {
  return interfacesOf(model, device).flatMap((address): Connection[] => {
    const peer = peerFor(model, to, address.version);
    if (!peer) return [];
    const way =
      peer.subnets.length > 0
        ? pathBetween(model, address, peer, address.port.source)
        : exitFrom(model, address);
    return [
      {
        leaving: new Gate(model, { device, address }, 'egress', peer),
        path: [...existenceOf(address), way],
        arriving: undefined,
      },
    ];
  });
}

/** Whether a connection from outside takes every port, as all do but a port forwarding. */
export function takesAllPorts({ entrance }: Connection): boolean {
  return !entrance || entrance.outer === ALL_TRAFFIC;
}

/** Follows one connection from one address to another, step by step. */
import { knownValue, type NetworkModel, type Port } from '../network';
import { joined } from '../words';
import { type Device, type Interface, labelOf, type Peer } from './devices';
import type { Entrance } from './internet';
import { type Direction, groupsOf, listenerPermits, type Permit, portPermits, ruleText } from './permits';
import { commonPorts, coversPorts, hasPorts, type PortRange, portsText } from './ports';
import { allOf, anyOf, best, type Step, type Verdict } from './verdict';

/** The ports from which Linux opens connections, and to which replies go. */
const REPLY_PORTS = { min: 32768, max: 60999 };

/** An end of a connection that the stack guards. */
export interface Guard {
  readonly device: Device;
  readonly address: Interface;
}

/** What one end lets through in one direction. */
export class Gate {
  readonly permits: readonly Permit[];

  constructor(
    private readonly model: NetworkModel,
    readonly guard: Guard,
    readonly direction: Direction,
    readonly peer: Peer,
  ) {
    const { device, address } = guard;
    this.permits =
      device.kind === 'load-balancer'
        ? listenerPermits(model, device, peer)
        : portPermits(model, address.port, direction, peer);
  }

  /** Returns the permit that lets some of the ports through, or else one that may. */
  permitFor(ports: PortRange): Permit | undefined {
    const fitting = this.permits.filter((permit) => commonPorts(permit.ports, ports));
    return fitting.find(({ doubt }) => doubt === undefined) ?? fitting[0];
  }

  step(ports: PortRange): Step {
    const permit = this.permitFor(ports);
    if (!permit) return this.refusal(ports);
    const { doubt, source } = permit;
    const text = this.describe(permit);
    return doubt === undefined
      ? { verdict: 'yes', text: `${text}.`, source }
      : {
          verdict: 'unknown',
          text: `${text}, but ${doubt}.`.replace(', but give', '. To know it, give'),
          source,
        };
  }

  /** A stateless group does not let replies through by itself. Undefined if the guard has none. */
  replyStep({ protocol }: PortRange): Step | undefined {
    const { model, guard, peer } = this;
    const group = guard.device.kind === 'server' ? statelessGroupOf(model, guard.address.port) : undefined;
    if (!group) return undefined;
    const replies: PortRange = hasPorts(protocol)
      ? { protocol, ...REPLY_PORTS }
      : { protocol, min: null, max: null };
    const permits = portPermits(
      model,
      guard.address.port,
      this.direction === 'ingress' ? 'egress' : 'ingress',
      peer,
    );
    const verdict = anyOf(
      permits
        .filter(({ ports }) => commonPorts(ports, replies))
        .map(({ ports, doubt }) => (!doubt && coversPorts(ports, replies) ? 'yes' : 'unknown')),
    );
    const outcome = { yes: 'a rule lets', unknown: 'a rule may let', no: 'no rule lets' }[verdict];
    return {
      verdict,
      text: `${labelOf(group)} is stateless, and ${outcome} the replies through.`,
      source: group.source,
    };
  }

  private describe({ group, rule, listener, doubt, ports }: Permit): string {
    const { device } = this.guard;
    const way = this.direction === 'ingress' ? 'in' : 'out';
    const lets = doubt === undefined ? 'lets' : 'may let';
    if (listener)
      return `${labelOf(listener)} ${doubt === undefined ? 'listens' : 'may listen'} on ${portsText(ports)}`;
    if (!group)
      return doubt === undefined
        ? `Port security is off for ${device.key}, so all passes`
        : `${device.key} may let it ${way}`;
    const name =
      group.isDefault && group.isUnseen ? 'The default group, taken as Neutron makes it,' : labelOf(group);
    if (!rule) return `${name} may have a rule that lets it ${way}`;
    return rule.isDefault && way === 'out'
      ? `${name} ${lets} everything out`
      : `${name} ${lets} ${way} ${ruleText(this.model, rule)}`;
  }

  private refusal(ports: PortRange): Step {
    const { device, address } = this.guard;
    const wanted = `${portsText(ports)} ${this.direction === 'ingress' ? 'from' : 'to'} ${this.peer.label}`;
    if (device.kind === 'load-balancer')
      return { verdict: 'no', text: `${device.key} has no listener for ${wanted}.`, source: device.source };
    const groups = groupsOf(this.model, address.port);
    const [first, second] = groups;
    if (!first)
      return {
        verdict: 'no',
        text: `${device.key} has no security group, so nothing passes.`,
        source: address.port.source,
      };
    const names = joined(
      groups.map((group) =>
        group.isDefault && group.isUnseen ? 'the default group (taken as Neutron makes it)' : labelOf(group),
      ),
    );
    const text = `No ${this.direction} rule of ${names} is for ${wanted}.`;
    return { verdict: 'no', text, source: second || first.isOutside ? address.port.source : first.source };
  }
}

function statelessGroupOf(model: NetworkModel, port: Port): ReturnType<typeof groupsOf>[number] | undefined {
  return groupsOf(model, port).find(({ isStateful }) => knownValue(isStateful) === false);
}

/** One way that traffic may take, with the gates at the ends that the stack guards. */
export interface Connection {
  readonly leaving: Gate | undefined;
  readonly path: readonly Step[];
  readonly arriving: Gate | undefined;
  /** Set for one that comes in from outside the stack. */
  readonly entrance?: Entrance | undefined;
}

export interface Attempt {
  readonly verdict: Verdict;
  readonly steps: readonly Step[];
  readonly connection: Connection;
}

/** Ports that get through a connection, or may. */
export interface Passage {
  readonly verdict: Verdict;
  readonly ports: PortRange;
  readonly egress: Permit | undefined;
  readonly ingress: Permit | undefined;
}

export function passagesOf({ leaving, path, arriving }: Connection, within: PortRange): Passage[] {
  const passages: Passage[] = [];
  for (const ingress of arriving?.permits ?? [undefined]) {
    const arrived = ingress ? commonPorts(within, ingress.ports) : within;
    if (!arrived) continue;
    for (const egress of leaving?.permits ?? [undefined]) {
      const ports = egress ? commonPorts(arrived, egress.ports) : arrived;
      if (!ports) continue;
      const checks = [...path, leaving?.replyStep(ports), arriving?.replyStep(ports)];
      const isSure = ingress?.doubt === undefined && egress?.doubt === undefined;
      const verdict = allOf([isSure ? 'yes' : 'unknown', ...checks.map((step) => step?.verdict ?? 'yes')]);
      if (verdict !== 'no') passages.push({ verdict, ports, egress, ingress });
    }
  }
  return passages;
}

/** Gives yes if any of the ports gets through. */
export function attempt(connection: Connection, asked: PortRange): Attempt {
  const { leaving, path, arriving } = connection;
  const passage = best(passagesOf(connection, asked));
  // The two ends may each let some of the ports through, and yet no port in common.
  const left = leaving?.permitFor(asked)?.ports;
  const ports = passage?.ports ?? (left && commonPorts(asked, left)) ?? asked;
  const steps = [
    leaving?.step(ports),
    ...path,
    arriving?.step(ports),
    arriving?.replyStep(ports),
    leaving?.replyStep(ports),
  ];
  return { verdict: passage?.verdict ?? 'no', steps: steps.filter((step) => step !== undefined), connection };
}

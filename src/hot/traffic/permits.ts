/** What a port's security groups, or a load balancer's listeners, let through. */
import { oncePer } from '../model';
import {
  doubtIn,
  knownValue,
  type Listener,
  type LoadBalancer,
  type NetworkModel,
  type Port,
  type SecurityGroup,
  type SecurityRule,
  type Source,
} from '../network';
import { labelOf, type Peer } from './devices';
import { ALL_TRAFFIC, onePort, type PortRange, portRange, portsText } from './ports';
import { type Match, matchPrefix, matchRemote } from './remotes';
import { best, doubtAboutPart } from './verdict';

export type Direction = 'ingress' | 'egress';

/** Ports that are open, or may be, with what opens them. */
export interface Permit {
  readonly ports: PortRange;
  /** Undefined if it is sure. */
  readonly doubt: string | undefined;
  readonly source: Source;
  /** With none of these three, the port's security is off or its groups are not all known. */
  readonly group?: SecurityGroup;
  readonly rule?: SecurityRule;
  readonly listener?: Listener;
}

/** A field that is not known may be anything, so the range is then as wide as it may be. */
export const portsOfRule = oncePer(({ protocol, portMin, portMax }: SecurityRule): PortRange => {
  const isKnown = [protocol, portMin, portMax].every(({ state }) => state === 'known');
  const [min = null, max = null] = isKnown ? [knownValue(portMin), knownValue(portMax)] : [];
  return portRange(knownValue(protocol) ?? null, min, max);
});

export function groupsOf(model: NetworkModel, port: Port): SecurityGroup[] {
  return port.securityGroups.items.flatMap(({ key }) => model.securityGroups.get(key) ?? []);
}

export function portPermits(model: NetworkModel, port: Port, direction: Direction, peer: Peer): Permit[] {
  const everything = (doubt: string | undefined): Permit => ({
    ports: ALL_TRAFFIC,
    doubt,
    source: port.source,
  });
  if (knownValue(port.portSecurity) === false) return [everything(undefined)];
  const permits: Permit[] = [];
  for (const group of groupsOf(model, port)) {
    for (const rule of group.rules.items) {
      if ((knownValue(rule.direction) ?? direction) !== direction) continue;
      if ((knownValue(rule.ethertype) ?? `IPv${peer.version}`) !== `IPv${peer.version}`) continue;
      const match = matchRemote(model, rule.remote, peer, port);
      if (match.verdict === 'no') continue;
      const fields = [rule.direction, rule.ethertype, rule.protocol, rule.portMin, rule.portMax];
      const doubt = doubtOf(match) ?? (fields.map(doubtIn).find(Boolean) ?? doubtAboutPart(rule, port))?.text;
      permits.push({ ports: portsOfRule(rule), doubt, source: rule.source, group, rule });
    }
    const { more } = group.rules;
    if (more && !more.isAboutListedItem)
      permits.push({ ...everything(more.text), source: group.source, group });
  }
  // A network outside the stack is taken to have port security on, as Neutron's have by default.
  const security =
    port.isOutside || doubtIn(port.portSecurity)?.cause !== 'outside'
      ? doubtIn(port.portSecurity)
      : undefined;
  const unlisted = port.securityGroups.more ?? security;
  return unlisted ? [...permits, everything(unlisted.text)] : permits;
}

/** Octavia manages the groups of a balancer's own port, so only its listeners count. */
export function listenerPermits(model: NetworkModel, balancer: LoadBalancer, peer: Peer): Permit[] {
  const permits = listenersOf(model, balancer).flatMap((listener): Permit[] => {
    const { allowedCidrs, protocol, port, source } = listener;
    const ranges = allowedCidrs.items.map((range) => matchPrefix(model, range, peer));
    if (allowedCidrs.more) ranges.push({ verdict: 'unknown', doubt: allowedCidrs.more.text });
    const match = best(ranges) ?? { verdict: 'yes' };
    const doubt =
      doubtOf(match) ?? (doubtIn(protocol) ?? doubtIn(port) ?? doubtAboutPart(listener, balancer))?.text;
    return match.verdict === 'no'
      ? []
      : [{ ports: balancedPorts(knownValue(protocol), knownValue(port)), doubt, source, listener }];
  });
  const { more } = balancer.listeners;
  return more && !more.isAboutListedItem
    ? [...permits, { ports: ALL_TRAFFIC, doubt: more.text, source: balancer.source }]
    : permits;
}

export function listenersOf(model: NetworkModel, { listeners }: LoadBalancer): Listener[] {
  return listeners.items.flatMap((key) => model.listeners.get(key) ?? []);
}

/** Takes the protocol of a listener, pool or monitor, most of which run over TCP. */
export function balancedPorts(protocol: string | undefined, port: number | undefined): PortRange {
  if (protocol === undefined) return ALL_TRAFFIC;
  if (protocol === 'PING') return onePort('icmp', 8);
  const transport = /^(UDP|SCTP)/.exec(protocol)?.[1]?.toLowerCase() ?? 'tcp';
  return { protocol: transport, min: port ?? null, max: port ?? null };
}

function doubtOf({ verdict, doubt }: Match): string | undefined {
  return verdict === 'unknown' ? doubt : undefined;
}

/** Says whom a rule is for: `anywhere`, a range, or a group. */
function remoteText(model: NetworkModel, { remote }: SecurityRule): string {
  if (remote.kind === 'group') {
    const group = model.securityGroups.get(remote.group);
    return group ? labelOf(group) : 'a group';
  }
  if (remote.kind !== 'prefix') return remote.kind === 'any' ? 'anywhere' : 'a group that is not known';
  const { text, of: owner } = remote.prefix;
  const range = knownValue(text);
  if (range !== undefined) return range.endsWith('/0') ? 'anywhere' : range;
  if (text.state === 'secret') return 'a hidden range';
  return owner === undefined || owner.startsWith('outside:')
    ? 'a range that is not known'
    : `the address of ${owner}`;
}

/** Returns a rule in a few words: `tcp 22 from 203.0.113.0/24`. */
export function ruleText(model: NetworkModel, rule: SecurityRule): string {
  const isKnown = [rule.protocol, rule.portMin, rule.portMax].every(({ state }) => state === 'known');
  const ports = isKnown ? portsText(portsOfRule(rule)) : 'ports that are not known';
  const family = knownValue(rule.ethertype) === 'IPv6' ? ' over IPv6' : '';
  return `${ports} ${knownValue(rule.direction) === 'egress' ? 'to' : 'from'} ${remoteText(model, rule)}${family}`;
}

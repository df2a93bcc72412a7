/**
 * A new listener, pool, member or monitor refers to what the template already has. If it is dropped on a resource that
 * it can refer to, its starter leaves that reference to the wire, which also checks it.
 */

import type { Draft, Resource, Template } from '../../model';
import { at, type Data, type DataMap } from '../../syntax';
import type { Role } from '../common/kind';
import { requiredParameter } from '../common/placeholders';
import { kindOf, typeFor } from '../common/registry';
import { ref, referrersOf, resourcesWith } from '../common/topology';
import { balancerOf, chosenValue, hasDefaultPool, knownWord, memberPortFor, monitorOf } from './queries';

/** The listeners' protocols that a pool can have too. Behind any other listener, a pool speaks HTTP. */
const POOL_PROTOCOLS = ['TCP', 'UDP', 'HTTPS'];

/** An HTTPS pool passes TLS through, so a TCP check is the one that needs nothing from its members. */
const MONITOR_TYPES: Readonly<Record<string, string>> = { HTTP: 'HTTP', UDP: 'UDP-CONNECT' };

export function listenerStarter(draft: Draft, name: string, droppedOn?: Resource): DataMap {
  const { template } = draft;
  const [target, pool] = [ifRole(droppedOn, 'load-balancer'), ifRole(droppedOn, 'pool')];
  const balancer = target ? ref(target) : ((pool && balancerOf(template, pool)) ?? lastBalancer(template));
  const poolProtocol = knownWord(template, pool, 'protocol');
  return {
    loadbalancer:
      (target ? undefined : balancer) ?? requiredParameter(draft, name, typeFor('listener'), 'loadbalancer'),
    protocol: POOL_PROTOCOLS.includes(poolProtocol) ? poolProtocol : 'HTTP',
    protocol_port: freePort(template, balancer),
  };
}

export function poolStarter(draft: Draft, name: string, droppedOn?: Resource): DataMap {
  const { template } = draft;
  const target = ifRole(droppedOn, 'listener') ?? ifRole(droppedOn, 'load-balancer');
  const listener = target
    ? ifRole(target, 'listener')
    : candidates(template, 'listener').findLast((candidate) => !hasDefaultPool(template, candidate));
  const protocol = knownWord(template, listener, 'protocol');
  const settings = {
    protocol: POOL_PROTOCOLS.includes(protocol) ? protocol : 'HTTP',
    lb_algorithm: 'ROUND_ROBIN',
  };
  if (!target && listener) return { listener: ref(listener), ...settings };
  const balancer = target ? undefined : lastBalancer(template);
  if (balancer !== undefined) return { loadbalancer: balancer, ...settings };
  // The schema leaves both optional, but Heat refuses a pool with neither a listener nor a balancer.
  return { listener: requiredParameter(draft, name, typeFor('pool'), 'listener'), ...settings };
}

export function memberStarter(draft: Draft, name: string, droppedOn?: Resource): DataMap {
  const { template } = draft;
  const target = ifRole(droppedOn, 'pool');
  const pool = target ?? candidates(template, 'pool').at(-1);
  const type = typeFor('pool-member');
  return {
    pool: pool && !target ? ref(pool) : requiredParameter(draft, name, type, 'pool'),
    address: requiredParameter(draft, name, type, 'address'),
    protocol_port: memberPortFor(template, pool),
  };
}

export function monitorStarter(draft: Draft, name: string, droppedOn?: Resource): DataMap {
  const { template } = draft;
  const target = ifRole(droppedOn, 'pool');
  const pool =
    target ?? candidates(template, 'pool').findLast((candidate) => !monitorOf(template, candidate));
  return {
    pool: pool && !target ? ref(pool) : requiredParameter(draft, name, typeFor('health-monitor'), 'pool'),
    type: pool ? (MONITOR_TYPES[knownWord(template, pool, 'protocol')] ?? 'TCP') : 'HTTP',
    delay: 10,
    timeout: 5,
    max_retries: 3,
  };
}

function ifRole(resource: Resource | undefined, role: Role): Resource | undefined {
  return kindOf(resource?.type).role === role ? resource : undefined;
}

/** A resource with a condition may not exist, so a new one without a condition cannot rely on it. */
function candidates(template: Template, role: Role): Resource[] {
  return resourcesWith(template, role).filter(({ body }) => at(body, 'condition') === undefined);
}

/** The template's last balancer, or else the existing one that its listeners use. */
function lastBalancer(template: Template): Data | undefined {
  const balancer = candidates(template, 'load-balancer').at(-1);
  if (balancer) return ref(balancer);
  return candidates(template, 'listener')
    .map((listener) => chosenValue(template, listener, 'loadbalancer'))
    .findLast((value) => value !== undefined);
}

/** Octavia refuses a second listener on a port of the same balancer. */
function freePort(template: Template, balancer: Data | undefined): number {
  const taken = referrersOf(template, 'listener', 'load-balancer', balancer).map((listener) =>
    Number(knownWord(template, listener, 'protocol_port')),
  );
  let port = taken.includes(80) ? 8080 : 80;
  while (taken.includes(port)) port++;
  return port;
}

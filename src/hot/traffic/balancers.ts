/** What a load balancer sends to its members. */
import { oncePer } from '../model';
import {
  knownValue,
  type Listener,
  type LoadBalancer,
  type NetworkModel,
  type Pool,
  type PoolMember,
  type Server,
  thingNamedBy,
} from '../network';
import { type Interface, interfacesOf, type Peer, spansOf } from './devices';
import { balancedPorts, listenersOf } from './permits';
import type { PortRange } from './ports';

/** A pool member that is a server of the stack. */
export interface Backend {
  readonly balancer: LoadBalancer;
  readonly pool: Pool;
  readonly member: PoolMember;
  readonly server: Server;
  /** The member's address. There are several if it is not known which of its port's that is. */
  readonly targets: readonly Interface[];
  readonly ports: PortRange;
  /** Those that send to its pool. */
  readonly listeners: readonly Listener[];
}

export const backendsIn = oncePer((model: NetworkModel): Backend[] =>
  [...model.poolMembers.values()].flatMap((member) => {
    const pool = thingNamedBy(member.pool, model.pools);
    const balancer = thingNamedBy(pool?.loadBalancer, model.loadBalancers);
    const port = model.ports.get(member.address.of ?? '');
    const server = model.servers.get(knownValue(port?.device) ?? member.address.of ?? '');
    if (!pool || !balancer || !server || server.isOutside) return [];
    const all = interfacesOf(model, server).filter((each) => !each.doubt && (!port || each.port === port));
    const onSubnet = all.filter(({ subnets }) =>
      subnets.some(({ key }) => key === knownValue(member.subnet)),
    );
    const listeners = listenersOf(model, balancer).filter(
      ({ defaultPool, otherPools }) => knownValue(defaultPool) === pool.key || otherPools.includes(pool.key),
    );
    const ports = balancedPorts(knownValue(pool.protocol), knownValue(member.port));
    return {
      balancer,
      pool,
      member,
      server,
      targets: onSubnet.length > 0 ? onSubnet : all,
      ports,
      listeners,
    };
  }),
);

/**
 * A balancer sends from an address that Neutron chooses on the member's subnet, or else on its own. That is not the
 * address at which it listens, and is in none of the stack's security groups.
 */
export function senderOf(
  model: NetworkModel,
  balancer: LoadBalancer,
  target: Interface,
  member?: PoolMember,
): Peer {
  const { key: label } = balancer;
  const { version } = target;
  if (member && knownValue(member.subnet) !== null) {
    const subnet = thingNamedBy(member.subnet, model.subnets);
    const subnets = subnet ? [subnet] : [];
    return { label, version, spans: spansOf(subnets), subnets, network: knownValue(subnet?.network) };
  }
  const { subnets = [], network } =
    interfacesOf(model, balancer).find((each) => each.version === version) ?? {};
  return { label, version, spans: spansOf(subnets), subnets, network };
}

import type { Graph } from '../hot/graph';
import { groupBy } from '../hot/model';

/**
 * Gathers each server with what only it uses: its ports, addresses, volumes and software. Laid out
 * as one piece, these stay together however tangled the rest is. Returns each node's leader.
 */
export function findUnits({ nodes, edges: all }: Graph): Map<string, string> {
  const edges = all.filter(({ kind }) => kind !== 'implicit');
  const outgoing = groupBy(edges, ({ from }) => from);
  const incoming = groupBy(edges, ({ to }) => to);
  const leaders = new Map(nodes.filter(({ tier }) => tier === 'host').map(({ id }) => [id, id]));
  const isShared = (role: string): boolean => /^(network|subnet|router|security)/.test(role);
  const followers = nodes.filter(({ id, role }) => !leaders.has(id) && !isShared(role));

  const leaderFor = (id: string): string | undefined => {
    const served = (outgoing.get(id) ?? []).filter(({ serves }) => serves).map(({ to }) => to);
    if (served.length > 0) return commonLeader(served);
    // What serves it, as a floating IP does a port, follows it and has no say in where it goes.
    const users = (incoming.get(id) ?? []).filter(({ serves }) => !serves);
    const owners = users.filter(({ structural }) => structural);
    if (users.length > 0) return commonLeader((owners.length > 0 ? owners : users).map(({ from }) => from));
    // Nothing uses it, so it is there for what it names: a pool member or an alarm for its server.
    return commonLeader((outgoing.get(id) ?? []).map(({ to }) => to).filter((to) => leaders.has(to)));
  };
  const commonLeader = (ids: readonly string[]): string | undefined => {
    const [leader, ...others] = ids.map((id) => leaders.get(id));
    return others.every((other) => other === leader) ? leader : undefined;
  };

  for (let growing = true; growing; ) {
    growing = false;
    for (const { id } of followers) {
      const leader = leaders.has(id) ? undefined : leaderFor(id);
      if (leader === undefined) continue;
      leaders.set(id, leader);
      growing = true;
    }
  }
  return new Map(nodes.map(({ id }) => [id, leaders.get(id) ?? id]));
}

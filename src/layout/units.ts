import type { Graph } from '../hot/graph';
import { groupBy } from '../hot/model';

/**
 * Groups each server with the resources that only it uses: its ports, addresses, volumes and software. Such a
 * "unit" is laid out as one cluster, so it stays together however tangled the rest is. Returns, for each
 * node, the id of its unit's server (the leader), or its own id if it is in no unit.
 */
export function findUnits({ nodes, edges: all }: Graph): Map<string, string> {
  const edges = all.filter(({ kind }) => kind !== 'implicit');
  const outgoing = groupBy(edges, ({ from }) => from);
  const incoming = groupBy(edges, ({ to }) => to);
  const leaders = new Map(nodes.filter(({ layoutRow }) => layoutRow === 'host').map(({ id }) => [id, id]));
  const isShared = (role: string): boolean => /^(network|subnet|router|security)/.test(role);
  const followers = nodes.filter(({ id, role }) => !leaders.has(id) && !isShared(role));

  const leaderFor = (id: string): string | undefined => {
    const served = (outgoing.get(id) ?? []).filter(({ serves }) => serves).map(({ to }) => to);
    if (served.length > 0) return commonLeader(served);
    // A node that serves this one, as a floating IP serves a port, follows it and does not decide its unit.
    const users = (incoming.get(id) ?? []).filter(({ serves }) => !serves);
    const owners = users.filter(({ structural }) => structural);
    if (users.length > 0) return commonLeader((owners.length > 0 ? owners : users).map(({ from }) => from));
    // Nothing uses this node, so it belongs with what it refers to, as an alarm does with its server.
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

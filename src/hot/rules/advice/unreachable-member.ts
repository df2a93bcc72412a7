import { knownValue, type NetworkModel, thingNamedBy } from '../../network';
import {
  attempt,
  type Backend,
  backendsIn,
  balancedPorts,
  connectionsToBackend,
  type PortRange,
  portsText,
} from '../../traffic';
import { findingAt, networkIn } from '../queries/whole-stack';
import type { Rule } from '../rule';

export const unreachableMember: Rule = {
  id: 'unreachable-member',
  summary: 'A load balancer cannot reach a pool member, or its health monitor cannot.',
  *check(context) {
    const model = networkIn(context);
    const reported = new Set<string>();
    for (const backend of backendsIn(model)) {
      const { balancer, pool, member, server } = backend;
      if (reported.has(member.typicalKey)) continue;
      const monitor = thingNamedBy(pool.monitor, model.monitors);
      const probe =
        monitor &&
        balancedPorts(knownValue(monitor.type), knownValue(member.monitorPort) ?? knownValue(member.port));
      const [blocked, unprobed] = [backend.ports, probe].map(
        (ports) => ports && obstacleTo(model, backend, ports),
      );
      if (!blocked && !unprobed) continue;
      reported.add(member.typicalKey);
      const [source, message] =
        blocked || !monitor || !probe
          ? [
              member.source,
              `${balancer.typicalKey} cannot reach ${server.typicalKey} on ${portsText(backend.ports)}, so this member gets no traffic. ${blocked}`,
            ]
          : [
              monitor.source,
              `The monitor cannot reach ${server.typicalKey} on ${portsText(probe)}, so it takes that member for down. ${unprobed}`,
            ];
      yield* findingAt(context, unreachableMember, source, { severity: 'warning', message });
    }
  },
};

/** Returns what blocks the traffic, if it is sure to be blocked. */
function obstacleTo(model: NetworkModel, backend: Backend, ports: PortRange): string | undefined {
  const attempts = connectionsToBackend(model, backend).map((connection) => attempt(connection, ports));
  if (attempts.some(({ verdict }) => verdict !== 'no')) return undefined;
  return attempts[0]?.steps.find(({ verdict }) => verdict === 'no')?.text;
}

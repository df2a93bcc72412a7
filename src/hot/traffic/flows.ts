/** What may pass between the servers and load balancers of a stack. */
import { groupBy, oncePer } from '../model';
import { knownValue, type NetworkModel } from '../network';
import { backendsIn } from './balancers';
import { type Passage, passagesOf } from './connection';
import { connectionsBetween, connectionsToBackend } from './connections';
import type { Permit } from './permits';
import { ALL_TRAFFIC, coversPorts, type PortRange } from './ports';
import { otherMemberOf, type Tier, tiersIn } from './tiers';

export interface Flow {
  readonly from: Tier;
  readonly to: Tier;
  readonly ports: PortRange;
  readonly isSure: boolean;
  /** Whom the rule is for. Only one that singles out its source is worth an arrow of its own. */
  readonly audience: 'source' | 'own-group' | 'anyone';
  /** What lets it in, and then any written rule that lets it out. */
  readonly permits: readonly Permit[];
}

const backendsByServer = oncePer((model: NetworkModel) => groupBy(backendsIn(model), ({ server }) => server));

/** A load balancer has flows only to its members, on their ports. */
function flowsBetween(model: NetworkModel, from: Tier, to: Tier): Flow[] {
  const [[sender], receiver] = [from.devices, from === to ? otherMemberOf(to) : to.devices[0]];
  if (!receiver) return [];
  if (sender.kind === 'server') {
    const passages = connectionsBetween(model, sender, receiver).flatMap((each) =>
      passagesOf(each, ALL_TRAFFIC),
    );
    return flowsOf(passages).map((flow) => ({ ...flow, from, to }));
  }
  const backends = to.devices.flatMap(
    (device) => (device.kind === 'server' && backendsByServer(model).get(device)) || [],
  );
  const distinct = new Map(
    backends.filter(({ balancer }) => balancer === sender).map((each) => [JSON.stringify(each.ports), each]),
  );
  const passages = [...distinct.values()].flatMap((backend) =>
    connectionsToBackend(model, backend).flatMap((connection) => passagesOf(connection, backend.ports)),
  );
  return flowsOf(passages).map((flow) => ({ ...flow, from, to, audience: 'source' }));
}

function flowsOf(passages: readonly Passage[]): Omit<Flow, 'from' | 'to'>[] {
  const sure = passages.filter(({ verdict }) => verdict === 'yes');
  const kept = passages.filter(
    (each) => each.verdict === 'yes' || !sure.some(({ ports }) => coversPorts(ports, each.ports)),
  );
  const alike = groupBy(kept, ({ ports, ingress }) => JSON.stringify([ports, audienceOf(ingress)]));
  return [...alike.values()].flatMap((some) => {
    const [first] = some;
    if (!first) return [];
    const permits = [
      ...some.map(({ ingress }) => ingress),
      ...some.map(({ egress }) => (egress?.rule?.isDefault === false ? egress : undefined)),
    ];
    const distinct = new Map(permits.flatMap((permit) => (permit ? [[permit.source, permit] as const] : [])));
    return {
      ports: first.ports,
      isSure: first.verdict === 'yes',
      audience: audienceOf(first.ingress),
      permits: [...distinct.values()],
    };
  });
}

function audienceOf(permit: Permit | undefined): Flow['audience'] {
  if (permit?.listener) return permit.listener.allowedCidrs.items.length > 0 ? 'source' : 'anyone';
  const remote = permit?.rule?.remote;
  if (remote?.kind === 'group') return remote.group === permit?.group?.key ? 'own-group' : 'source';
  if (remote?.kind === 'prefix') return knownValue(remote.prefix.text)?.endsWith('/0') ? 'anyone' : 'source';
  return remote?.kind === 'unknown' ? 'source' : 'anyone';
}

/** Returns the flows from each of some tiers to each of some others. */
export function flowsAmong(model: NetworkModel, senders: readonly Tier[], receivers = senders): Flow[] {
  return senders.flatMap((from) => receivers.flatMap((to) => flowsBetween(model, from, to)));
}

/** The number of pairs grows with the square of this. */
export const MAX_PAIRED_TIERS = 200;

/** Returns all the flows of a stack, or undefined if it has too many tiers to pair them all. */
export const flowsIn = oncePer((model: NetworkModel): Flow[] | undefined => {
  const tiers = tiersIn(model);
  return tiers.length > MAX_PAIRED_TIERS ? undefined : flowsAmong(model, tiers);
});

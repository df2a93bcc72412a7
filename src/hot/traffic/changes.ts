/** What an update opens and closes. */
import { groupBy, oncePer } from '../model';
import { contains, knownValue, type NetworkModel, type SecurityGroup, type Source } from '../network';
import { type Device, devicesIn, labelOf } from './devices';
import { type Exposure, exposuresIn, sourceText } from './exposure';
import { type Flow, flowsIn } from './flows';
import { ruleText } from './permits';
import { coversPorts, portsText } from './ports';
import { readRange } from './remotes';
import { otherMemberOf, type Tier, tiersIn } from './tiers';

export interface RuleChange {
  readonly change: 'added' | 'removed';
  readonly group: string;
  readonly rule: string;
  readonly source: Source;
}

export interface TrafficChanges {
  /** The rules of the security groups that both versions have. */
  readonly rules: readonly RuleChange[];
  /** This includes what may be newly exposed, which has a doubt. Like members are listed once. */
  readonly exposed: readonly Exposure[];
  readonly noLongerExposed: readonly Exposure[];
  /** These two are between devices that both versions have. */
  readonly opened: readonly Flow[];
  readonly closed: readonly Flow[];
  /** False if the stack is too large for the flows inside it to be compared. */
  readonly hasFlows: boolean;
}

export function trafficChanges(before: NetworkModel, after: NetworkModel): TrafficChanges {
  const [old, now] = [flowsIn(before), flowsIn(after)];
  return {
    rules: [...rulesOnlyIn(before, after, 'removed'), ...rulesOnlyIn(after, before, 'added')],
    exposed: exposuresOnlyIn(after, before),
    noLongerExposed: exposuresOnlyIn(before, after).filter(
      ({ device, doubt }) => !doubt && counterpartIn(after, device),
    ),
    opened: old && now ? flowsOnlyIn(now, old, before) : [],
    closed: old && now ? flowsOnlyIn(old, now, after) : [],
    hasFlows: old !== undefined && now !== undefined,
  };
}

function rulesOnlyIn(model: NetworkModel, other: NetworkModel, change: RuleChange['change']): RuleChange[] {
  const changes = [...model.securityGroups.values()].flatMap((group) => {
    const counterpart = other.securityGroups.get(group.key);
    const texts = (of: NetworkModel, { rules }: SecurityGroup): string[] =>
      rules.items.map((rule) => ruleText(of, rule));
    const kept = new Set(counterpart && texts(other, counterpart));
    const name = group.isOutside ? labelOf(group) : group.typicalKey;
    return (counterpart ? group.rules.items : [])
      .map((rule) => ({ change, group: name, rule: ruleText(model, rule), source: rule.source }))
      .filter(({ rule }) => !kept.has(rule));
  });
  return [...new Map(changes.map((each) => [`${each.group} ${each.rule}`, each])).values()];
}

const devicesByTypicalKey = oncePer((model: NetworkModel) =>
  groupBy(devicesIn(model), ({ typicalKey }) => typicalKey),
);

/** Returns the same device in another version. A new member of a group is compared with the group's first. */
function counterpartIn(model: NetworkModel, { key, typicalKey }: Device): Device | undefined {
  return (
    model.servers.get(key) ?? model.loadBalancers.get(key) ?? devicesByTypicalKey(model).get(typicalKey)?.[0]
  );
}

function exposuresOnlyIn(model: NetworkModel, other: NetworkModel): Exposure[] {
  const byDevice = groupBy(exposuresIn(other), ({ device }) => device);
  const found = exposuresIn(model).filter((exposure) => {
    const counterpart = counterpartIn(other, exposure.device);
    return !(counterpart && byDevice.get(counterpart)?.some((each) => covers(each, exposure)));
  });
  return [...new Map(found.map((each) => [exposureText(each), each])).values()];
}

function covers(outer: Exposure, inner: Exposure): boolean {
  if (!coversPorts(outer.ports, inner.ports)) return false;
  // What is not known may be anything, so it only accounts for the same rule with the same doubt.
  if (outer.doubt !== undefined)
    return outer.doubt === inner.doubt && exposureText(outer) === exposureText(inner);
  const [range, part] = [outer, inner].map(({ source }) => readRange(source ?? ''));
  return range && part
    ? contains(range, part)
    : outer.source === '0.0.0.0/0' && knownValue(inner.permit.rule?.ethertype) === 'IPv4';
}

function flowsOnlyIn(flows: readonly Flow[], others: readonly Flow[], other: NetworkModel): Flow[] {
  const tiers = new Map(tiersIn(other).flatMap((tier) => tier.devices.map((device) => [device, tier])));
  const counterparts = oncePer(({ devices }: Tier): Tier[] => [
    ...new Set(devices.flatMap((device) => tiers.get(counterpartIn(other, device) ?? device) ?? [])),
  ]);
  const byPair = groupBy(others, ({ from, to }) => `${from.path} ${to.path}`);
  const isKept = (flow: Flow, from: Tier, to: Tier): boolean =>
    (from === to && !otherMemberOf(to)) ||
    (byPair.get(`${from.path} ${to.path}`) ?? []).some(
      ({ ports, isSure }) => coversPorts(ports, flow.ports) && (isSure || !flow.isSure),
    );
  return flows.filter((flow) =>
    counterparts(flow.from).some((from) => counterparts(flow.to).some((to) => !isKept(flow, from, to))),
  );
}

/** Such as "bastion on tcp 22 from anywhere". */
export function exposureText(exposure: Exposure): string {
  return `${exposure.device.typicalKey} on ${portsText(exposure.ports)} from ${sourceText(exposure)}`;
}

export function flowText({ from, to, ports }: Flow): string {
  return `${from.path} to ${to.path} on ${portsText(ports)}`;
}

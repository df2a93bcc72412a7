import { resourceWithId } from '../../evaluate';
import { knownValue, type Listener, type NetworkModel, type Port, thingNamedBy } from '../../network';
import { outputOf } from '../../stack';
import { addressPairsIn, groupsOf, interfacesOf, labelOf, readRange } from '../../traffic';
import type { RuleContext } from '../context';
import { findingAt, networkIn } from '../queries/whole-stack';
import type { Rule } from '../rule';

export const closedEntrance: Rule = {
  id: 'closed-entrance',
  summary: 'Nothing can pass a floating IP or a listener.',
  *check(context) {
    const model = networkIn(context);
    for (const floatingIp of model.floatingIps.values()) {
      const link = knownValue(floatingIp.port);
      const port = model.ports.get(link?.key ?? '');
      const server = thingNamedBy(port?.device, model.servers);
      if (!link || !port || !server || !isClosedToOutside(model, port)) continue;
      // Many projects have added rules to their default group, and no template shows those.
      if (groupsOf(model, port).some(({ isDefault }) => isDefault)) continue;
      const message = `Nothing can come in by this floating IP, since no rule of ${server.typicalKey} is for an outside address. A remote group does not match such traffic. Add a rule with remote_ip_prefix, or remove the floating IP.`;
      yield* findingAt(context, closedEntrance, link.source, { severity: 'warning', message });
    }
    for (const listener of model.listeners.values()) {
      // The listener that an LBaaS v1 pool stands for is left to the rule about retired types.
      const isWritten = !listener.isOutside && !listener.key.includes(':');
      const reason = !isWritten ? undefined : whyClosed(context, listener);
      const message = `Nothing can pass ${listener.typicalKey}, since ${reason}.`;
      if (reason)
        yield* findingAt(context, closedEntrance, listener.source, { severity: 'warning', message });
    }
  },
};

function isClosedToOutside(model: NetworkModel, port: Port): boolean {
  if (port.isOutside || port.securityGroups.more || knownValue(port.portSecurity) !== true) return false;
  return groupsOf(model, port).every(
    ({ rules }) =>
      !rules.more &&
      rules.items.every(
        ({ direction, ethertype, remote }) =>
          knownValue(direction) === 'egress' ||
          knownValue(ethertype) === 'IPv6' ||
          (remote.kind === 'group' && addressPairsIn(model, remote.group).length === 0),
      ),
  );
}

function whyClosed(context: RuleContext, listener: Listener): string | undefined {
  const model = networkIn(context);
  const balancer = thingNamedBy(listener.loadBalancer, model.loadBalancers);
  const versions = balancer ? interfacesOf(model, balancer).map(({ version }) => version) : [];
  const { items: ranges, more } = listener.allowedCidrs;
  const isOfOtherVersion = (text: string | undefined): boolean =>
    versions.every((version) => (readRange(text ?? '')?.version ?? version) !== version);
  if (
    !more &&
    ranges.length > 0 &&
    versions.length > 0 &&
    ranges.every(({ text }) => isOfOtherVersion(knownValue(text)))
  )
    return 'its allowed_cidrs are all of another IP version than the balancer’s address. Correct them';

  const key = knownValue(listener.defaultPool);
  if (listener.hasPolicies || key === undefined || isHandedOut(context, key ?? listener.key))
    return undefined;
  if (key === null) return 'it has no pool. Add a pool that names it';
  const pool = model.pools.get(key);
  // A group of size 0 makes no members now, and is meant to grow.
  const mayGrow = [...model.resources.values()].some(({ members }) => knownValue(members?.count) === 0);
  // A stack without servers is taken to get its members from elsewhere.
  const hasServers = [...model.servers.values()].some(({ isOutside }) => !isOutside);
  return pool && !pool.members.more && pool.members.items.length === 0 && hasServers && !mayGrow
    ? `its pool ${labelOf(pool)} has no members. Add a pool member for each server`
    : undefined;
}

/** Whoever gets an ID from an output may plug more into it. */
function isHandedOut({ top }: RuleContext, key: string): boolean {
  return [...top.template.outputs.keys()].some(
    (name) => resourceWithId(outputOf(top, name))?.join('/') === key.replace(/:[a-z]+$/, ''),
  );
}

import { knownValue, protocolName, type SecurityRule } from '../../network';
import { existTogether, labelOf } from '../queries/built';
import { launchRule } from '../queries/launch-rule';

/** Heat skips a repeat within a group's own `rules`, so only a rule that is a resource can fail. */
export const duplicateSecurityRule = launchRule(
  { id: 'duplicate-security-rule', summary: 'A security group already has a rule that a resource adds.' },
  function* (_, model) {
    if (model.separateRules.size === 0) return;
    for (const group of model.securityGroups.values()) {
      // The rules that Neutron gives the project's default group may since have been removed.
      const rules = group.rules.items.filter(
        (rule) => (!rule.mayNotExist || existTogether(rule, group)) && !(rule.isDefault && group.isOutside),
      );
      const seen = new Map<string, SecurityRule>();
      for (const rule of rules.toSorted(
        (a, b) => Number(a.key !== undefined) - Number(b.key !== undefined),
      )) {
        const identity = identityOf(rule);
        if (identity === undefined) continue;
        const twin = seen.get(identity);
        if (!twin) seen.set(identity, rule);
        else if (rule.key !== undefined) {
          const origin = twin.isDefault ? 'by default' : `from ${twin.key ?? 'its own rules'}`;
          yield {
            source: rule.source,
            message: `${labelOf(group)} already has this rule ${origin}, and Neutron refuses a second. Remove it.`,
          };
        }
      }
    }
  },
);

/** Equal for rules that Neutron takes as the same. Undefined if a part is not known. */
function identityOf({
  direction,
  ethertype,
  protocol,
  portMin,
  portMax,
  remote,
}: SecurityRule): string | undefined {
  const prefix = remote.kind === 'prefix' ? knownValue(remote.prefix.text) : undefined;
  const isAny = remote.kind === 'any' || prefix === '0.0.0.0/0' || prefix === '::/0';
  const name = knownValue(protocol);
  const parts = [
    ...[direction, ethertype, portMin, portMax].map((field) => knownValue<unknown>(field)),
    name && protocolName(name),
    isAny ? null : remote.kind === 'group' ? remote.group : prefix,
  ];
  return parts.includes(undefined) ? undefined : JSON.stringify(parts);
}

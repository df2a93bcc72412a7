import { ruleSignatureOf, type SecurityRule } from '../../network';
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
        const identity = ruleSignatureOf(rule);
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

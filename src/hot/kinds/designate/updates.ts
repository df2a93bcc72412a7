import type { Value } from '../../evaluate';
import { holding, holdsUnique } from '../common/holdings';
import { losesOnDelete, UPDATED, type UpdateRules, type UpdateRulesByType } from '../common/updates';

/** Heat's plugins send Designate only the changed properties that are not empty. */
const keepsRemovedValue: UpdateRules['onChange'] = (property, { after }) =>
  ['ttl', 'description', 'email'].includes(property) && !after[property]
    ? { ...UPDATED, note: `Designate keeps the old ${property}, because Heat does not pass on its removal.` }
    : undefined;

function typesClash(one: Value, other: Value): boolean | undefined {
  if (one === 'CNAME' || other === 'CNAME') return true;
  return typeof one === 'string' && typeof other === 'string' ? one === other : undefined;
}

export const DESIGNATE_UPDATES: UpdateRulesByType = {
  'OS::Designate::Zone': {
    ...losesOnDelete('All its records are'),
    onChange: keepsRemovedValue,
    holds: holdsUnique('zone', ['name']),
    followsNeighbours: { serial: ['OS::Designate::RecordSet'] },
  },
  'OS::Designate::RecordSet': {
    onChange: keepsRemovedValue,
    // Without a name, Heat makes up a different one for the replacement.
    holds: ({ name, zone, type = null }) =>
      holding(
        'record set',
        [name, zone],
        (holder) =>
          `${holder} still has that name, which Designate allows once for each type and never beside a CNAME`,
        { extent: { value: type, overlaps: typesClash } },
      ),
  },
};

import { losesOnDelete, UPDATED, type UpdateRules, type UpdateRulesByType } from '../common/updates';

/** Heat's plugins send Designate only the changed properties that are not empty. */
const keepsRemovedValue: UpdateRules['onChange'] = (property, { after }) =>
  ['ttl', 'description', 'email'].includes(property) && !after[property]
    ? { ...UPDATED, note: `Designate keeps the old ${property}, because Heat does not pass on its removal.` }
    : undefined;

export const DESIGNATE_UPDATES: UpdateRulesByType = {
  'OS::Designate::Zone': {
    ...losesOnDelete('All its records are'),
    onChange: keepsRemovedValue,
    clash: ({ before, after, differs }) =>
      differs(before.name, after.name) ? undefined : 'Designate refuses a second zone of the same name',
    followsNeighbours: { serial: ['OS::Designate::RecordSet'] },
  },
  'OS::Designate::RecordSet': {
    onChange: keepsRemovedValue,
    clash({ before, after, differs }) {
      // Without a name, Heat makes up a different one for the replacement.
      if (!after.name || differs(before.name, after.name) || differs(before.zone, after.zone))
        return undefined;
      if (!differs(before.type, after.type))
        return 'Designate refuses a second record set of the same name and type';
      const hasAlias = before.type === 'CNAME' || after.type === 'CNAME';
      return hasAlias ? 'Designate refuses a CNAME beside another record set of the same name' : undefined;
    },
  },
};

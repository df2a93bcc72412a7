import { retirementOf } from '../../kinds';
import type { Rule } from '../rule';

export const retiredType: Rule = {
  id: 'retired-type',
  summary: 'A type that no longer works on a current cloud.',
  *check({ instances }) {
    for (const instance of instances) {
      const retirement = retirementOf(instance.builtinType ?? '');
      if (!retirement) continue;
      const { reason, successor } = retirement;
      const message = `${instance.builtinType} is retired: ${reason}. ${successor ? `Use ${successor}` : 'Remove it'}.`;
      yield { severity: 'warning', message, path: instance.typePath };
    }
  },
};

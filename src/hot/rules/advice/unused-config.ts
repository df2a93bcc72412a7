import { usesOf, withRole } from '../queries/resources';
import type { Rule } from '../rule';

export const unusedConfig: Rule = {
  id: 'unused-config',
  summary: 'A software config that nothing runs.',
  *check(context) {
    for (const { name, path, isMember } of withRole(context, 'config', 'cloud-config', 'multipart')) {
      if (isMember || usesOf(context, name).length > 0) continue;
      const message = `Nothing runs ${name}. Deploy it, make it a server’s user_data, or remove it.`;
      yield { severity: 'hint', message, path, onKey: true };
    }
  },
};

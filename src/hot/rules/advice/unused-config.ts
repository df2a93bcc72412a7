import type { Rule } from '../rule';
import { usesOf, withRole } from './survey/resources';

export const unusedConfig: Rule = {
  id: 'unused-config',
  summary: 'A software config that nothing runs.',
  *check(subject) {
    for (const { name, path, isMember } of withRole(subject, 'config', 'cloud-config', 'multipart')) {
      if (isMember || usesOf(subject, name).length > 0) continue;
      const message = `Nothing runs ${name}. Deploy it, make it a server’s user_data, or remove it.`;
      yield { severity: 'hint', message, path, onKey: true };
    }
  },
};

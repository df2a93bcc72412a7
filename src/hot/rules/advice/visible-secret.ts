import { parameterType, toBoolean } from '../../evaluate';
import { isSecretName } from '../../kinds';
import { at } from '../../syntax';
import { setKeyFix } from '../queries/resources';
import type { Rule } from '../rule';

export const visibleSecret: Rule = {
  id: 'visible-secret',
  summary: 'A parameter that holds a password or key is not hidden.',
  *check(context) {
    for (const [name, definition] of context.template.parameters) {
      if (parameterType(definition) !== 'string' || !isSecretName(name)) continue;
      if (toBoolean(at(definition, 'hidden') ?? false) !== false) continue;
      const path = ['parameters', name];
      const fix = setKeyFix(context, path, 'hidden', true);
      yield {
        severity: 'hint',
        message: `${name} looks like a secret, and Heat shows its value to anyone who can see the stack. Set hidden to true.`,
        path,
        onKey: true,
        fix: fix && { ...fix, risk: 'guess' },
      };
    }
  },
};

import { parameterType, toBoolean } from '../../evaluate';
import { snakeCase } from '../../kinds';
import { at } from '../../syntax';
import type { Rule } from '../rule';
import { setKeyFix } from './queries/resources';

/** Only as a name's last word: `password_length` and `token_url` hold no secret. */
const SECRET =
  /(?:password|passwd|passphrase|(?:^|_)(?:pass|pwd|secret|token|(?:private|secret|api|auth|encryption)_key))$/;
const ABOUT_A_SECRET = /^(?:enable|disable|use|allow|is|has|generate|require)_/;

export const visibleSecret: Rule = {
  id: 'visible-secret',
  summary: 'A parameter that holds a password or key is not hidden.',
  *check(context) {
    for (const [name, definition] of context.template.parameters) {
      const words = snakeCase(name);
      if (parameterType(definition) !== 'string' || !SECRET.test(words) || ABOUT_A_SECRET.test(words))
        continue;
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

import { isSet, setKeyFix } from '../queries/resources';
import { securityRules } from '../queries/security-rules';
import type { Rule } from '../rule';

const GROUP = 'remote_group_id';
const PREFIX = 'remote_ip_prefix';

export const ignoredRemote: Rule = {
  id: 'ignored-remote',
  summary: 'A security group’s rule names a source that its remote_mode makes Heat discard.',
  *check(context) {
    for (const { instance, values, steps } of securityRules(context)) {
      const mode = values.remote_mode;
      const ignored = mode === PREFIX ? GROUP : PREFIX;
      if ((mode !== PREFIX && mode !== GROUP) || !isSet(values[ignored])) continue;
      const isOpen = mode === PREFIX && !isSet(values[PREFIX]);
      yield {
        severity: 'warning',
        message: isOpen
          ? `${GROUP} is ignored, so this rule applies to every address. Add remote_mode: ${GROUP}.`
          : `${ignored} is ignored, since remote_mode is ${mode}. Remove it, or give it a rule of its own.`,
        path: instance.pathOf([...steps, ignored]),
        onKey: true,
        fix: isOpen ? setKeyFix(context, instance.pathOf(steps), 'remote_mode', GROUP) : undefined,
      };
    }
  },
};

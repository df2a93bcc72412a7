import { hasPlaceholder, NOUNS, referencesIn } from '../model';
import type { Finding, Rule } from './rule';

const PSEUDO_PARAMETERS = ['OS::stack_id', 'OS::stack_name', 'OS::project_id'];

export const unknownName: Rule = {
  id: 'unknown-name',
  check: ({ template, evaluator }) =>
    referencesIn(template).flatMap(({ to, name, via, path, namePath, guards }): Finding[] => {
      if (name === undefined || template[to].has(name) || hasPlaceholder(name)) return [];
      if (to === 'parameters' && PSEUDO_PARAMETERS.includes(name)) return [];
      const [section, owner, key] = path;
      const isUsed =
        evaluator.isTaken(guards) && (section !== 'resources' || evaluator.isEnabled(String(owner)));
      // Heat only finds a missing name in an output, or a missing parameter in metadata, when it gets there.
      const isCheckedLate =
        section === 'outputs'
          ? via !== 'get_attr' && via !== 'condition'
          : key === 'metadata' && to === 'parameters';
      const severity = isUsed && !isCheckedLate ? 'error' : 'warning';
      return [{ severity, message: `There is no ${NOUNS[to]} named ${name}.`, path: namePath }];
    }),
};

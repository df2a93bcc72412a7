import { isTruthy } from '../../evaluate';
import { at, isList } from '../../syntax';
import { removeFix } from '../removal';
import type { Rule } from '../rule';

const SECTION = 'parameter_groups';

export const parameterGroup: Rule = {
  id: 'parameter-group',
  summary: 'A parameter group has no list of parameters, or a parameter is in two groups.',
  *check({ template, document }) {
    const groups = at(template.data, SECTION);
    if (!isList(groups)) {
      if (isTruthy(groups))
        yield {
          severity: 'error',
          message: `${SECTION} must be a list. Begin each group with a dash.`,
          path: [SECTION],
        };
      return;
    }
    const grouped = new Set<string>();
    for (const [index, group] of groups.entries()) {
      const names = at(group, 'parameters');
      if (!isList(names)) {
        yield {
          severity: 'error',
          message: 'A group needs parameters, as a list of names.',
          path: [SECTION, index],
        };
        continue;
      }
      for (const [position, name] of names.entries()) {
        const path = [SECTION, index, 'parameters', position];
        if (typeof name !== 'string')
          yield { severity: 'error', message: 'This must be a parameter’s name.', path };
        else if (!grouped.has(name)) grouped.add(name);
        else {
          const fix = removeFix(document, path, `Remove ${name} here`, 'guess');
          yield {
            severity: 'error',
            message: `${name} is already in a group, and can be in only one.`,
            path,
            fix,
          };
        }
      }
    }
  },
};

import { errorIf, type Rule } from '../rule';
import { Stage } from '../subject';

export const nameClash: Rule = {
  id: 'name-clash',
  summary: 'A resource has the name of a parameter.',
  *check({ template, reach }) {
    for (const { name, path } of template.resources.values()) {
      if (!template.parameters.has(name)) continue;
      const severity = errorIf(reach.stageOf({ path, guards: [] }) >= Stage.linked);
      yield {
        severity,
        message: `${name} is also the name of a parameter. Rename one of them.`,
        path,
        onKey: true,
      };
    }
  },
};

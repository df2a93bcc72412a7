import { CheckStage } from '../context';
import { errorIf, type Rule } from '../rule';

export const nameClash: Rule = {
  id: 'name-clash',
  summary: 'A resource has the name of a parameter.',
  *check({ template, heatChecks }) {
    for (const { name, path } of template.resources.values()) {
      if (!template.parameters.has(name)) continue;
      const severity = errorIf(heatChecks.stageOf({ path, guards: [] }) >= CheckStage.linked);
      yield {
        severity,
        message: `${name} is also the name of a parameter. Rename one of them.`,
        path,
        onKey: true,
      };
    }
  },
};

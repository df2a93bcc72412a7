import { referencesIn } from '../../model';
import { nameIn } from '../../stack';
import { at } from '../../syntax';
import { CheckStage } from '../context';
import { errorIf, type Rule } from '../rule';

export const disabledReference: Rule = {
  id: 'disabled-reference',
  summary: 'A reference to a resource that its condition leaves out.',
  *check({ template, evaluator, heatChecks }) {
    for (const reference of referencesIn(template)) {
      if (reference.to !== 'resources' || reference.via === 'depends_on') continue;
      const name = nameIn(evaluator, reference);
      if (
        name === undefined ||
        evaluator.isEnabled(name) ||
        heatChecks.stageOf(reference) < CheckStage.linked
      )
        continue;
      const condition = at(template.resources.get(name)?.body, 'condition');
      const which = typeof condition === 'string' ? condition : 'its condition';
      yield {
        severity: errorIf(heatChecks.isLookedUp(reference)),
        message: `${name} is not created, because ${which} is false. Put this reference in an if, or under the same condition.`,
        path: reference.namePath,
      };
    }
  },
};

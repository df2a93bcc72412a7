import { parameterType } from '../../evaluate';
import { referencesIn } from '../../model';
import { wordOf } from '../../syntax';
import type { Rule } from '../rule';

export const unusedCondition: Rule = {
  id: 'unused-condition',
  summary: 'A condition that nothing uses.',
  *check({ template, calls }) {
    if (template.conditions.size === 0) return;
    const uses = referencesIn(template).filter(({ to }) => to === 'conditions');
    const used = new Set(uses.map(({ name }) => name));
    // The first argument of an `if` may also be a parameter that holds a condition's name.
    const mayBeComputed = calls.some(
      ({ name, path, args }) =>
        name === 'get_param' &&
        path.at(-2) === 'if' &&
        path.at(-1) === 0 &&
        parameterType(template.parameters.get(wordOf(args))) !== 'boolean',
    );
    for (const name of mayBeComputed ? [] : template.conditions.keys()) {
      if (used.has(name)) continue;
      const message = `Nothing uses ${name}. Make it the condition of a resource, output or if, or remove it.`;
      yield { severity: 'hint', message, path: ['conditions', name], onKey: true };
    }
  },
};

import { referencesIn } from '../../model';
import type { Rule } from '../rule';

export const unusedParameter: Rule = {
  id: 'unused-parameter',
  summary: 'A parameter that nothing reads.',
  *check({ template }) {
    const reads = referencesIn(template).filter(({ to, via }) => to === 'parameters' && via !== 'group');
    const used = new Set(reads.map(({ name }) => name));
    // A computed name may come to any of them.
    if (used.has(undefined)) return;
    for (const name of template.parameters.keys()) {
      if (used.has(name)) continue;
      const message = `Nothing reads ${name}. Use it, or remove it here and wherever it is given a value.`;
      yield { severity: 'hint', message, path: ['parameters', name], onKey: true };
    }
  },
};

import { type Reference, referencesIn } from '../../model';
import { cycleText, findCycles } from '../cycles';
import { errorIf, type Rule } from '../rule';

export const conditionCycle: Rule = {
  id: 'condition-cycle',
  summary: 'Conditions are defined by each other.',
  *check({ template, heatChecks }) {
    const uses = new Map(
      Array.from(template.conditions.keys(), (name) => [name, new Map<string, Reference>()]),
    );
    for (const reference of referencesIn(template)) {
      const { to, name, path } = reference;
      if (to === 'conditions' && path[0] === to && name !== undefined && path.length > 2)
        uses.get(String(path[1]))?.set(name, reference);
    }
    for (const cycle of findCycles(uses.keys(), (name) => [...(uses.get(name)?.keys() ?? [])])) {
      const links = cycle.flatMap(
        (name, index) => uses.get(name)?.get(cycle[(index + 1) % cycle.length] ?? name) ?? [],
      );
      const isRefused =
        cycle.some((name) => heatChecks.isEvaluated(name)) &&
        !links.some((link) => heatChecks.isShortCircuited(link));
      for (const [index, { path }] of links.entries()) {
        const message = `These conditions are defined by each other: ${cycleText(cycle, index)}. Define one without the others.`;
        yield { severity: errorIf(isRefused), message, path };
      }
    }
  },
};

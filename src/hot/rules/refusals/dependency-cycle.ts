import type { Reference } from '../../model';
import { type Awaited, explicitDependencies, mayBeAwaited, type Stack, waitsOf } from '../../stack';
import { cycleText, findCycles } from '../cycles';
import { errorIf, type Rule } from '../rule';

export const dependencyCycle: Rule = {
  id: 'dependency-cycle',
  summary: 'Resources wait for each other, or one for itself.',
  *check({ stack, heatChecks }) {
    // Two references under unknown conditions may never both be in effect, so the cycle is not certain.
    const isCertain = (reference: Reference): boolean => heatChecks.isLookedUp(reference);
    const needs = explicitDependencies(stack);
    for (const [name, references] of needs)
      if (![...references.values()].every(isCertain))
        needs.set(name, new Map([...references].filter(([, reference]) => isCertain(reference))));

    for (const cycle of cyclesAmong(stack, needs)) {
      const references = cycle.map((name, index) =>
        needs.get(name)?.get(cycle[(index + 1) % cycle.length] ?? name),
      );
      const added = references.indexOf(undefined);
      const why =
        added === -1
          ? ''
          : ` Heat itself makes ${cycle[added]} wait for ${cycle[(added + 1) % cycle.length]}.`;
      for (const [index, reference] of references.entries()) {
        if (!reference) continue;
        const message =
          cycle.length === 1
            ? `${cycle[0]} cannot refer to itself: it does not exist until its properties are known.`
            : `These wait for each other: ${cycleText(cycle, index)}.${why} Remove one of the references.`;
        // Heat adds its own waits to a nested stack only when it comes to create it.
        yield {
          severity: errorIf(added === -1 || stack.isRoot),
          message,
          path: reference.namePath,
        };
      }
    }
  },
};

function cyclesAmong(stack: Stack, needs: ReadonlyMap<string, ReadonlyMap<string, unknown>>): string[][] {
  const named = (name: string): Iterable<string> => needs.get(name)?.keys() ?? [];
  // A wait that Heat adds closes a cycle only if its target leads back, which rules out most servers and ports.
  const reached = new Set([...needs.keys()].filter((name) => mayBeAwaited(stack, name)));
  for (const name of reached) for (const need of named(name)) reached.add(need);
  const added = (name: string): Awaited[] =>
    reached.has(name) ? waitsOf(stack, name, named, 'validation') : [];
  const next = (node: string | Awaited): readonly (string | Awaited)[] =>
    typeof node === 'string' ? [...named(node), ...added(node)] : node;
  return findCycles<string | Awaited>(needs.keys(), next).map((nodes) =>
    nodes.filter((node) => typeof node === 'string'),
  );
}

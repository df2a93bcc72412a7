import { explicitDependencies, explicitNeeds, type Stack } from '../../evaluate';
import { type Awaited, waitsOf } from '../../kinds/checks';
import { cycleText, findCycles } from '../cycles';
import { errorIf, type Rule } from '../rule';

export const dependencyCycle: Rule = {
  id: 'dependency-cycle',
  summary: 'Resources wait for each other, or one for itself.',
  *check({ stack, template, reach }, focus) {
    // A new cycle runs through what has changed, or through a floating IP, whose waits follow its port's addresses.
    const hasPort = focus.instances.some(({ role }) => role === 'port');
    const starts = hasPort ? template.resources.keys() : focus.resources.map(({ name }) => name);
    if (cyclesFrom(stack, starts, (name) => explicitNeeds(stack, name)).length === 0) return;

    const needs = explicitDependencies(stack);
    // Two references that may each be taken need not ever be taken together.
    for (const [name, references] of needs)
      needs.set(name, new Map([...references].filter(([, reference]) => reach.isLookedUp(reference))));

    for (const cycle of cyclesFrom(stack, needs.keys(), (name) => needs.get(name))) {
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
          severity: errorIf(added === -1 || stack.nesting.depth === 0),
          message,
          path: reference.namePath,
        };
      }
    }
  },
};

function cyclesFrom(
  stack: Stack,
  starts: Iterable<string>,
  needs: (name: string) => ReadonlyMap<string, unknown> | undefined,
): string[][] {
  const named = (name: string): Iterable<string> => needs(name)?.keys() ?? [];
  const next = (node: string | Awaited): readonly (string | Awaited)[] =>
    typeof node === 'string' ? [...named(node), ...waitsOf(stack, node, named)] : node;
  return findCycles<string | Awaited>(starts, next).map((nodes) =>
    nodes.filter((node) => typeof node === 'string'),
  );
}

import type { Evaluator } from '../evaluate';
import { changedResources, floatingIpsOn, kindOf } from '../kinds';
import { dependencyChain, EditRefused, referencesFrom, resourcesNeededBy, type Template } from '../model';
import { implicitNeeds, type Stack, stackOf } from '../stack';

/** Refuses a change that closes a cycle, or adds a reference to a resource that is not created. */
export function expectSound(before: Template, after: Template): void {
  const stack = stackOf(after);
  const changed = changedResources(before, after).map(({ name }) => name);
  for (const name of changed) expectTargetsExist(before, stack.evaluator, name);
  expectNoNewCycle(before, stack, changed);
}

function expectTargetsExist(before: Template, evaluator: Evaluator, name: string): void {
  const known = resourcesNeededBy(before, name);
  for (const { to, name: needed, via, guards } of referencesFrom(evaluator.template, 'resources', name)) {
    if (to !== 'resources' || needed === undefined || via === 'depends_on' || known.includes(needed))
      continue;
    if (evaluator.isEnabled(name) && evaluator.isTaken(guards) && !evaluator.isEnabled(needed))
      throw new EditRefused(
        `${needed} is not created, because its condition is false, so ${name} cannot refer to it.`,
      );
  }
}

function expectNoNewCycle(before: Template, stack: Stack, changed: readonly string[]): void {
  const after = stack.template;
  const needs = needsIn(stack);
  // A new cycle runs through what changed, or through a floating IP, whose waits follow its port's addresses.
  const ports = changed.filter((name) => kindOf(after.resources.get(name)?.type).role === 'port');
  const binders = ports
    .flatMap((port) => floatingIpsOn(after, { get_resource: port }))
    .map(({ name }) => name);

  for (const name of [...changed, ...binders]) {
    for (const needed of needs(name)) {
      const chain = dependencyChain(needed, name, needs);
      if (!chain) continue;
      const cycle = [name, ...chain];
      const steps = chain.map((to, index) => [cycle[index] ?? name, to] as const);
      const needsBefore = needsIn(stackOf(before));
      if (steps.every(([from, to]) => needsBefore(from).includes(to))) continue;
      const unwritten = steps
        .filter(([from, to]) => !resourcesNeededBy(after, from).includes(to))
        .map(([from, to]) => ` Heat makes ${from} wait for ${to} by itself.`);
      throw new EditRefused(`That would make a cycle: ${cycle.join(' → ')}.${unwritten.join('')}`);
    }
  }
}

/** What each resource waits for, whether the template says so or Heat adds it. */
function needsIn(stack: Stack): (name: string) => readonly string[] {
  const { template } = stack;
  const known = new Map<string, readonly string[]>();
  return (name) => {
    if (!template.resources.has(name)) return [];
    const needs = known.get(name) ?? [
      ...resourcesNeededBy(template, name),
      ...implicitNeeds(stack, name, 'validation'),
    ];
    known.set(name, needs);
    return needs;
  };
}

import type { Evaluator } from '../evaluate';
import { asCall, oncePer, type Reference, referencesFrom, resourceNamedBy } from '../model';
import { at, children, type Data, isList } from '../syntax';
import { perEntry } from './entry-cache';
import type { Stack } from './stack';

/** The name in a reference, whether it is written out or computed. */
export function nameIn(evaluator: Evaluator, { name, via, namePath }: Reference): string | undefined {
  const value = name ?? evaluator.value(at(evaluator.template.data, ...namePath));
  const first = via === 'get_param' && namePath.at(-1) === via && isList(value) ? value[0] : value;
  return typeof first === 'string' ? first : undefined;
}

/** Whether a value has `get_resource` or `get_attr` in any branch that may be taken. */
export function mentionsResource(evaluator: Evaluator, data: Data | undefined): boolean {
  const { template } = evaluator;
  const call = asCall(data, template.version);
  if (call?.name === 'get_attr' || call?.name === 'get_resource' || resourceNamedBy(template, data))
    return true;
  const outcome = call?.name === 'if' ? evaluator.condition(at(call.args, 0)) : undefined;
  if (outcome !== undefined) return mentionsResource(evaluator, at(call?.args, outcome ? 1 : 2));
  return children(data).some(([, child]) => mentionsResource(evaluator, child));
}

/** The keys of a resource whose references make it wait. */
export const ORDERING_KEYS: readonly unknown[] = ['properties', 'metadata', 'depends_on'];

/** For each resource that is created, those that it names, each with the first reference to it. */
export function explicitDependencies(stack: Stack): Map<string, ReadonlyMap<string, Reference>> {
  const needs = new Map<string, ReadonlyMap<string, Reference>>();
  for (const name of stack.template.resources.keys()) {
    const needed = explicitNeeds(stack, name);
    if (needed) needs.set(name, needed);
  }
  return needs;
}

/** The resources that one resource names, or undefined if it is not created. */
export const explicitNeeds = perEntry('resources', ({ template, evaluator }, owner) => {
  if (!evaluator.isEnabled(owner)) return undefined;
  const needed = new Map<string, Reference>();
  if (evaluator.value(at(template.data, 'resources', owner, 'external_id'))) return needed;
  for (const reference of referencesFrom(template, 'resources', owner)) {
    if (reference.to !== 'resources' || !ORDERING_KEYS.includes(reference.path[2])) continue;
    const name = nameIn(evaluator, reference);
    if (name === undefined || needed.has(name) || !template.resources.has(name)) continue;
    if (evaluator.isEnabled(name) && evaluator.isTaken(reference.guards)) needed.set(name, reference);
  }
  return needed;
});

/**
 * Returns resources together with all that they name, directly or not, each after those that it names. It skips
 * what is in `seen`, and adds to that. Evaluating in this order keeps a long chain from overflowing the call stack.
 */
export function withDependencies(stack: Stack, names: readonly string[], seen = new Set<string>()): string[] {
  const order = new Set<string>();
  const pending = names.filter((name) => !seen.has(name)).reverse();
  for (let name = pending.at(-1); name !== undefined; name = pending.at(-1)) {
    if (seen.has(name)) order.add(pending.pop() ?? name);
    else for (const need of explicitNeeds(stack, name)?.keys() ?? []) if (!seen.has(need)) pending.push(need);
    seen.add(name);
  }
  return [...order];
}

/** Past this many look-ups within each other, a chain of resources is worked through from its far end. */
const MAX_RECURSION = 60;

/** Returns a function that runs `visit` on all that a resource depends on, once look-ups are deeply nested. */
export function chainUnwinder(
  visit: (stack: Stack, name: string) => void,
): (stack: Stack, resource: string) => void {
  const seenIn = oncePer((_: Stack) => new Set<string>());
  return (stack, resource) => {
    if (stack.tree.budget.depth <= MAX_RECURSION) return;
    for (const name of withDependencies(stack, [resource], seenIn(stack)))
      if (name !== resource) visit(stack, name);
  };
}

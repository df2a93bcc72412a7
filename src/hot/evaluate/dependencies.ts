import { type Reference, referencesIn } from '../model';
import { at } from '../syntax';
import type { Evaluator } from './evaluator';

/** The name in a reference, whether it is written out or computed. */
export function nameIn(evaluator: Evaluator, { name, namePath }: Reference): string | undefined {
  const value = name ?? evaluator.value(at(evaluator.template.data, ...namePath));
  return typeof value === 'string' ? value : undefined;
}

const ORDERING_KEYS: readonly unknown[] = ['properties', 'metadata', 'depends_on'];

/** For each resource that is created, those that it names, each with the first reference to it. */
export function explicitDependencies(evaluator: Evaluator): Map<string, Map<string, Reference>> {
  const { template } = evaluator;
  const enabled = [...template.resources.keys()].filter((name) => evaluator.isEnabled(name));
  const needs = new Map(enabled.map((name) => [name, new Map<string, Reference>()]));
  for (const reference of referencesIn(template)) {
    const [section, owner, key] = reference.path;
    if (reference.to !== 'resources' || section !== 'resources' || !ORDERING_KEYS.includes(key)) continue;
    if (evaluator.value(at(template.data, section, String(owner), 'external_id'))) continue;
    const name = nameIn(evaluator, reference);
    const needed = needs.get(String(owner));
    if (name !== undefined && needs.has(name) && !needed?.has(name) && evaluator.isTaken(reference.guards))
      needed?.set(name, reference);
  }
  return needs;
}

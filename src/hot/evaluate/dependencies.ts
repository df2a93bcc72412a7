import { asCall, type Reference, referencesIn, resourceNamedBy } from '../model';
import { at, children, type Data, isList } from '../syntax';
import type { Evaluator } from './evaluator';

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

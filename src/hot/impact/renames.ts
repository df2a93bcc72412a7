import { groupBy, referencesIn, type Template } from '../model';
import type { Stack } from '../stack';
import { at } from '../syntax';

/** For each new parameter that takes the place of one that is gone, the old name. */
export function renamedParameters(
  { template: before }: Stack,
  { template: after }: Stack,
): Map<string, string> {
  const gone = [...before.parameters.keys()].filter((name) => !after.parameters.has(name));
  const come = [...after.parameters.keys()].filter((name) => !before.parameters.has(name));
  const renames = new Map<string, string>();
  if (gone.length === 0 || come.length === 0) return renames;

  const [oldUses, uses] = [usesIn(before), usesIn(after)];
  const typeOf = (template: Template, name: string): unknown => at(template.parameters.get(name), 'type');
  const isSuccessor = (old: string, name: string): boolean =>
    typeOf(before, old) === typeOf(after, name) &&
    (uses.get(name) ?? []).some((use) => oldUses.get(old)?.includes(use));
  for (const name of come) {
    const [old, ...others] = gone.filter((each) => isSuccessor(each, name));
    // Two parameters that became one, or one that became two, need not have had one value.
    if (
      old !== undefined &&
      others.length === 0 &&
      come.filter((each) => isSuccessor(old, each)).length === 1
    )
      renames.set(name, old);
  }
  return renames;
}

/** Where each parameter is read. */
function usesIn(template: Template): Map<string | undefined, string[]> {
  const references = referencesIn(template).filter(({ to, via }) => to === 'parameters' && via !== 'group');
  const byName = groupBy(references, ({ name }) => name);
  return new Map(
    Array.from(byName, ([name, found]) => [name, found.map(({ path }) => JSON.stringify(path))]),
  );
}

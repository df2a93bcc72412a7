import { addedWaits, explicitDependencies, type Stack } from '../stack';

export interface CreationOrder {
  /** Each wave waits only for those before it. Heat starts a resource as soon as its own needs are met. */
  readonly waves: readonly (readonly string[])[];
  /** Resources that are in a cycle, or wait for one. */
  readonly stuck: readonly string[];
}

/** The order in which Heat creates the resources whose conditions are not false. */
export function creationOrder(stack: Stack): CreationOrder {
  const needs = explicitDependencies(stack);
  const waits = addedWaits(stack, (name) => needs.get(name)?.keys() ?? []);
  const unmet = new Map<string, number>();
  const waiters = new Map<string, string[]>(Array.from(needs.keys(), (name) => [name, []]));
  for (const [name, needed] of needs) {
    const all = new Set([...needed.keys(), ...(waits.get(name) ?? []).flat()]);
    unmet.set(name, all.size);
    for (const other of all) waiters.get(other)?.push(name);
  }

  const isFreed = (name: string): boolean => {
    unmet.set(name, (unmet.get(name) ?? 0) - 1);
    return unmet.get(name) === 0;
  };
  const waves: string[][] = [];
  let wave = [...needs.keys()].filter((name) => unmet.get(name) === 0);
  while (wave.length > 0) {
    waves.push(wave);
    wave = wave.flatMap((name) => waiters.get(name) ?? []).filter(isFreed);
  }
  return { waves, stuck: [...needs.keys()].filter((name) => unmet.get(name) !== 0) };
}

import { referencesFrom } from './references';
import type { Template } from './template';

/** The resources that the named resource refers to, regardless of conditions. */
export function resourcesNeededBy(template: Template, name: string): string[] {
  const names = referencesFrom(template, 'resources', name).flatMap((reference) =>
    reference.to === 'resources' && reference.name !== undefined ? [reference.name] : [],
  );
  return [...new Set(names)];
}

/** The shortest chain of dependencies from one resource to another, including both ends. */
export function dependencyChain(
  from: string,
  to: string,
  needs: (name: string) => Iterable<string>,
): string[] | undefined {
  const chains = new Map([[from, [from]]]);
  for (const [name, chain] of chains) {
    if (name === to) return chain;
    for (const next of needs(name)) if (!chains.has(next)) chains.set(next, [...chain, next]);
  }
  return undefined;
}

import { fillingsOf, kindOf } from '../kinds';
import { resourceNamedBy, type Template } from '../model';

/** The resources, with the ports and disks that are their servers' alone. A copy of a server could not share those. */
export function withBelongings(template: Template, names: readonly string[]): string[] {
  const belongings = names
    .flatMap((name) => template.resources.get(name) ?? [])
    .filter(({ type }) => kindOf(type).role === 'server')
    .flatMap((server) => fillingsOf(template, server))
    .flatMap(({ slot, value }) => (slot.claims && resourceNamedBy(template, value)) || []);
  return [...new Set([...names, ...belongings])];
}

import { kindOf, slotValuesOf } from '../kinds';
import { resourceNamedBy, type Template } from '../model';

/** The given resources, with each server's own ports and disks, which a copy of the server could not share. */
export function withBelongings(template: Template, names: readonly string[]): string[] {
  const belongings = names
    .flatMap((name) => template.resources.get(name) ?? [])
    .filter(({ type }) => kindOf(type).role === 'server')
    .flatMap((server) => slotValuesOf(template, server))
    .flatMap(({ slot, value }) => (slot.claims && resourceNamedBy(template, value)) || []);
  return [...new Set([...names, ...belongings])];
}

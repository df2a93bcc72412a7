import { propertySchema } from '../../catalog';
import type { Draft, Resource } from '../../model';
import { at } from '../../syntax';
import { requiredFields, snakeCase } from './placeholders';
import { kindOf, typeFor } from './registry';
import { isExternal, ref, resourcesWith } from './topology';

/** Adds a resource that Heat would accept as it is, and any others that it cannot work without. */
export function createResource(
  draft: Draft,
  type: string,
  wantedName?: string,
  droppedOn?: Resource,
): Resource {
  const kind = kindOf(type);
  const isUsual = kind.types[0] === type;
  const name = draft.freeName(
    'resources',
    wantedName ?? ((isUsual && kind.name) || snakeCase(type.replace(/^.*::/, ''))),
  );
  const starter = (isUsual && kind.starter?.(draft, name, droppedOn)) || {};
  const properties = requiredFields(draft, name, type, propertySchema(type, []) ?? { type: 'map' }, starter);

  const added = draft.add(
    'resources',
    name,
    Object.keys(properties).length > 0 ? { type, properties } : { type },
  );
  kind.companions?.(draft, added);
  return draft.resource(added);
}

/** The name for a new resource that is made for another, such as `web_port`, if its kind has one. */
export function nameBeside(type: string, other: Resource): string | undefined {
  const { namedAfter } = kindOf(type);
  return namedAfter?.role === kindOf(other.type).role ? `${other.name}_${namedAfter.suffix}` : undefined;
}

/** The template's first private network without a condition. Adds one if there is none. */
export function privateNetwork(draft: Draft): Resource {
  const network = resourcesWith(draft.template, 'network').find(
    (candidate) =>
      at(candidate.body, 'condition') === undefined && !isExternal(draft.template, ref(candidate)),
  );
  return network ?? createResource(draft, typeFor('network'));
}

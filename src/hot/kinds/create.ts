import { propertySchema } from '../catalog';
import type { Draft, Resource } from '../model';
import { at, type DataMap } from '../syntax';
import type { Role } from './kind';
import { requiredFields, snakeCase } from './placeholders';
import { kindOf, typeFor } from './registry';
import { isExternal, ref, resourcesWith } from './topology';

/** Adds a resource that Heat would accept as it stands, and whatever it is of no use without. */
export function createResource(draft: Draft, type: string, wantedName?: string): Resource {
  const kind = kindOf(type);
  const isUsual = kind.types[0] === type;
  const name = draft.freeName(
    'resources',
    wantedName ?? ((isUsual && kind.name) || snakeCase(type.replace(/.*::/, ''))),
  );
  const starter = (isUsual && kind.starter?.(draft)) || {};
  const schema = propertySchema(type, []);
  const open = Object.entries(schema?.fields ?? {}).filter(([field]) => at(starter, field) === undefined);
  const properties = {
    ...requiredFields(draft, name, type, { type: 'map', fields: Object.fromEntries(open) }),
    ...starter,
  };

  const added = draft.add(
    'resources',
    name,
    Object.keys(properties).length > 0 ? { type, properties } : { type },
  );
  kind.companions?.(draft, added);
  return draft.resource(added);
}

/** The template's first network that does not lead out of the cloud, or else a new one. */
export function privateNetwork(draft: Draft): Resource {
  const network = resourcesWith(draft.template, 'network').find(
    (candidate) => !isExternal(draft.template, ref(candidate)),
  );
  return network ?? createResource(draft, typeFor('network'));
}

/** Adds a resource that exists for the sake of others, and so only under the condition that they do. */
export function addLink(
  draft: Draft,
  role: Role,
  name: string,
  properties: DataMap,
  serves: readonly (Resource | undefined)[],
): Resource {
  const conditions = [...new Set(serves.flatMap((resource) => at(resource?.body, 'condition') ?? []))];
  const [only] = conditions;
  const condition: DataMap =
    only === undefined ? {} : { condition: conditions.length > 1 ? { and: conditions } : only };
  return draft.resource(draft.add('resources', name, { type: typeFor(role), ...condition, properties }));
}

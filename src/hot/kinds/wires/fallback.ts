import { acceptsType, type FieldSchemas, type PropertySchema, propertySchema } from '../../catalog';
import { EditRefused, type Resource, resourcesNeededBy } from '../../model';
import { at, children } from '../../syntax';
import { requiredFields } from '../common/placeholders';
import { AlreadyConnected, appendTarget, type Recipe, setTarget, type WireEnd } from '../common/recipe';
import { typeFor } from '../common/registry';
import { sameThing } from '../common/topology';

type Write = Recipe['write'];

/** A way to write `b` into each property of `a` whose custom constraint accepts it, the required ones first. */
export function propertyWrites(a: WireEnd, b: WireEnd): Write[] {
  const owner = a.resource;
  if (!owner) return [];
  // A network of another service fits wherever one of Neutron's does.
  const type = b.resource && b.role !== 'network' ? (b.resource.type ?? '') : typeFor(b.role);
  return offered(propertySchema(owner.type, [])?.fields).flatMap(([property, schema]): Write[] => {
    if (acceptsType(schema.item ?? schema, type)) {
      const write = schema.type === 'list' ? appendTarget : setTarget;
      return [(draft, _, target) => write(draft, owner, property, target)];
    }
    // Entries are added only for types without a card, because each kind's own recipes handle its lists.
    const item = a.role === 'other' ? schema.item : undefined;
    return offered(item?.fields).flatMap(([field, inner]) =>
      item && acceptsType(inner, type) ? [entryWrite(owner, property, item, field)] : [],
    );
  });
}

function offered(fields: FieldSchemas | undefined): [string, PropertySchema][] {
  return Object.entries(fields ?? {})
    .filter(([, { status }]) => !status)
    .toSorted(([, a], [, b]) => Number(b.required ?? false) - Number(a.required ?? false));
}

/** A new entry in a list of maps, such as a database's `networks`. */
function entryWrite(owner: Resource, property: string, item: PropertySchema, field: string): Write {
  return (draft, _, target) => {
    const entries = children(draft.property(owner, property));
    if (entries.some(([, entry]) => sameThing(draft.template, at(entry, field), target.value)))
      throw new AlreadyConnected(owner, target);
    const entry = requiredFields(draft, owner.name, owner.type ?? '', item, { [field]: target.value });
    return appendTarget(draft, owner, property, target, entry);
  };
}

export const waitFor: Write = (draft, a, b) => {
  if (!a.resource || !b.resource) return undefined;
  if (resourcesNeededBy(draft.template, a.name).includes(b.name))
    throw new EditRefused(`${a.name} already waits for ${b.name}.`);
  draft.addDependency(a.name, b.name);
  return `Makes ${a.name} wait for ${b.name}`;
};

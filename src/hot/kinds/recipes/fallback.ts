import { acceptsType, propertySchema } from '../../catalog';
import { Cannot, resourcesNeededBy } from '../../model';
import { children } from '../../syntax';
import { kindOf, typeFor } from '../registry';
import { sameThing } from '../topology';
import { alreadyConnected, type End, point, type Recipe } from './recipe';

type Write = Recipe['write'];

/** A way to write `b` into each property of `a` whose custom constraint accepts it. */
export function propertyWrites(a: End, b: End): Write[] {
  const owner = a.resource;
  if (!owner) return [];
  const type = b.resource ? (b.resource.type ?? '') : typeFor(b.role);
  return Object.entries(propertySchema(owner.type, [])?.fields ?? {})
    .filter(([, schema]) => !schema.status && acceptsType(schema.item ?? schema, type))
    .map(([property, schema]) => (draft) => {
      const rivals = kindOf(owner.type).exclusive?.find((set) => set.includes(property)) ?? [];
      const rival = rivals.find((name) => name !== property && draft.property(owner, name) !== undefined);
      if (rival)
        throw new Cannot(`${owner.name} has ${rival}, which Heat does not allow together with ${property}.`);
      if (schema.type !== 'list') return point(draft, owner, property, b);

      const path = draft.propertyPath(owner, property);
      if (children(draft.get(path)).some(([, item]) => sameThing(draft.template, item, b.value)))
        throw alreadyConnected(a, b);
      draft.append(path, b.value);
      return `Adds ${b.name} to ${owner.name}.${property}`;
    });
}

export const waitFor: Write = (draft, a, b) => {
  if (!a.resource || !b.resource) return undefined;
  if (resourcesNeededBy(draft.template, a.name).includes(b.name))
    throw new Cannot(`${a.name} already waits for ${b.name}.`);
  draft.addDependency(a.name, b.name);
  return `Makes ${a.name} wait for ${b.name}`;
};

/** Finds what the parameters of a nested template are meant to name, beyond the networking that its card shows. */

import { acceptedTypes, type FieldSchemas, propertySchema } from '../catalog';
import { kindOf, type NestedSlot, type Role, slotsFedByParameters, slotsOf, withMembers } from '../kinds';
import { oncePer, type ResourceDefinition } from '../model';
import { innermost, type ResourceInstance, type Stack, type StackTree, stackKey } from '../stack';
import { at, children, wordOf } from '../syntax';

/** A place beneath a resource's properties that names another resource. `*` is any item of a list. */
export interface Use extends Pick<NestedSlot, 'holds' | 'types'> {
  readonly path: readonly string[];
}

const knownIn = oncePer((_: StackTree) => new Map<string, readonly Use[]>());

/** The uses of the parameters of the template behind a resource, however deep they are passed on. */
export function parameterUses(resource: ResourceInstance): readonly Use[] {
  const stack = innermost(resource).nested?.stack;
  if (!stack || stack.secrets.isOutside) return [];
  const known = knownIn(stack.tree);
  const key = stackKey(stack);
  const uses = known.get(key) ?? distinct([...usesByResources(stack), ...usesByConstraints(stack)]);
  known.set(key, uses);
  return uses;
}

function usesByResources(stack: Stack): Use[] {
  const { template, evaluator } = stack;
  return [...template.resources.values()].flatMap((resource) => {
    const instance = stack.resource(resource.name);
    if (!instance || instance.isCreated === false) return [];
    const written = withMembers(resource).at(-1) ?? resource;
    const definition = { ...written, type: innermost(instance).builtinType ?? written.type };
    return [...usesByType(definition), ...parameterUses(instance)].flatMap((use) =>
      slotsFedByParameters(template, definition, [use])
        .filter(({ guards }) => evaluator.isTaken(guards))
        .map(({ slot }) => ({ ...use, path: slot.path })),
    );
  });
}

function usesByType({ type }: ResourceDefinition): Use[] {
  // A group is passed as a map of its members, and user_data may be any text, so neither asks for a resource's ID.
  const slots = slotsOf(type).filter(({ holds, path }) => holds !== 'group' && path[0] !== 'user_data');
  return [
    ...slots.map(({ path, holds }) => ({ path, holds })),
    ...usesBySchema(propertySchema(type, [])?.fields, []),
  ];
}

function usesBySchema(fields: FieldSchemas | undefined, above: readonly string[]): Use[] {
  return Object.entries(fields ?? {}).flatMap(([name, field]) => {
    if (field.renamedTo) return [];
    const schema = field.item ?? field;
    const path = field.item ? [...above, name, '*'] : [...above, name];
    return [...usesOf(acceptedTypes(schema), path), ...usesBySchema(schema.fields, path)];
  });
}

function usesByConstraints({ template }: Stack): Use[] {
  return [...template.parameters].flatMap(([name, declaration]) => {
    const type = at(declaration, 'type');
    if (type !== 'string' && type !== 'comma_delimited_list') return [];
    return children(at(declaration, 'constraints')).flatMap(([, constraint]) => {
      const types = acceptedTypes({ type: 'string', custom: wordOf(at(constraint, 'custom_constraint')) });
      return usesOf(types, type === 'string' ? [name] : [name, '*']);
    });
  });
}

/** Types without a card share one role, so they are told apart by name. */
function usesOf(types: readonly string[], path: readonly string[]): Use[] {
  const holds: Role = kindOf(types[0]).role;
  if (types.length === 0) return [];
  return [holds === 'other' ? { path, holds, types } : { path, holds }];
}

/** The first use of each place decides what it takes. */
function distinct(uses: readonly Use[]): Use[] {
  const byPath = new Map<string, Use>();
  for (const use of uses) if (!byPath.has(use.path.join())) byPath.set(use.path.join(), use);
  return [...byPath.values()];
}

import { typeSchema, type ValueType } from '../catalog';
import { kindOf, memberOf } from '../kinds';
import { type Resource, type ResourceDefinition, referencesTo, type Template } from '../model';
import { at } from '../syntax';
import { descriptionOf, type NestedFinder, NO_NESTED } from './nested';
import { declaredBy } from './resources';

export interface Attribute {
  readonly name: string;
  /** Undefined if Heat does not say. */
  readonly type?: ValueType | undefined;
  readonly about?: string | undefined;
}

/** What `get_attr` can ask of a resource. Where that is not known, what the template already asks. */
export function attributesOf(template: Template, resource: Resource, findNested = NO_NESTED): Attribute[] {
  const { role } = kindOf(resource.type);
  const member = role === 'group' ? memberOf(resource) : undefined;
  const outputs = role === 'deployment' ? Object.entries(declaredBy(template, resource, 'outputs')) : [];
  const own = listedFor(resource, findNested);
  const members = member ? listedFor(member, findNested) : [];
  const all: Attribute[] = [
    ...outputs.map(([name, { type, about }]) => ({ name, type, about: about ?? 'An output of its config' })),
    ...(own ?? []),
    ...(members ?? []).map(({ name }): Attribute => ({ name, type: 'list', about: 'Of each member' })),
    ...(own && members ? [] : askedOf(template, resource)),
  ];
  return all.filter(({ name }, index) => all.findIndex((other) => other.name === name) === index);
}

export function outputsOf({ outputs }: Template): Attribute[] {
  return Array.from(outputs, ([name, output]) => ({ name, about: descriptionOf(output) }));
}

function listedFor(definition: ResourceDefinition, findNested: NestedFinder): Attribute[] | undefined {
  const nested = findNested(definition);
  if (nested && !nested.isRemote) return outputsOf(nested);
  const attributes = typeSchema(definition.type)?.attributes;
  return (
    attributes &&
    Object.entries(attributes).flatMap(([name, { type, status }]) => (status ? [] : { name, type }))
  );
}

function askedOf(template: Template, resource: Resource): Attribute[] {
  return referencesTo(template, 'resources', resource.name).flatMap(({ path }) => {
    const name = at(template.data, ...path, 'get_attr', 1);
    return typeof name === 'string' ? { name } : [];
  });
}

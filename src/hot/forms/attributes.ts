import { typeSchema, type ValueType } from '../catalog';
import { kindOf, memberOf } from '../kinds';
import { type Definition, type Resource, referencesTo, type Template } from '../model';
import { at } from '../syntax';
import { declaredBy } from './resources';

export interface Attribute {
  readonly name: string;
  /** Undefined if Heat does not say. */
  readonly type: ValueType | undefined;
  readonly about?: string | undefined;
}

/** What `get_attr` can ask of a resource. Of a type that the catalog lacks, what the template already asks. */
export function attributesOf(template: Template, resource: Resource): Attribute[] {
  const { role } = kindOf(resource.type);
  const member = role === 'group' ? memberOf(resource) : undefined;
  const outputs = role === 'deployment' ? Object.entries(declaredBy(template, resource, 'outputs')) : [];
  const asked = referencesTo(template, 'resources', resource.name)
    .map(({ path }) => at(template.data, ...path, 'get_attr', 1))
    .filter((name) => typeof name === 'string');
  const all: Attribute[] = [
    ...outputs.map(([name, { type, about }]) => ({ name, type, about: about ?? 'An output of its config' })),
    ...listedFor(resource),
    ...(member ? listedFor(member) : []).map(({ name }) => ({
      name,
      type: 'list' as const,
      about: 'Of each member',
    })),
    ...(typeSchema(member?.type ?? resource.type) ? [] : asked).map((name) => ({ name, type: undefined })),
  ];
  return all.filter(({ name }, index) => all.findIndex((other) => other.name === name) === index);
}

function listedFor({ type }: Definition): Attribute[] {
  return Object.entries(typeSchema(type)?.attributes ?? {})
    .filter(([, { status }]) => status === undefined)
    .map(([name, schema]) => ({ name, type: schema.type }));
}

/** What a resource takes and gives, seen through the environment's mappings and into nested templates. */
import { parameterSchema, type Stack } from '../evaluate';
import {
  type Attribute,
  attributesOf,
  type Field,
  type FormSchema,
  isHidden,
  propertiesField,
} from '../forms';
import { kindOf, memberOf } from '../kinds';
import { passedOn } from '../kinds/checks';
import type { Definition, Resource, Template } from '../model';
import { at, type Data } from '../syntax';

export interface Implemented extends Definition {
  /** The nested template behind its type, if the launch has that file. */
  readonly child: Template | undefined;
}

/** A resource or a group's member, with the type that its own is mapped to. */
export function implemented(stack: Stack, definition: Definition): Implemented {
  const { registry, path } = stack.nesting;
  const type = definition.type ?? stack.evaluator.value(at(definition.body, 'type'));
  const found =
    typeof type === 'string' ? registry.resolve(type, String(definition.path[1]), path) : undefined;
  const reading = found?.kind === 'template' ? stack.readingOf(found.file) : undefined;
  return {
    ...definition,
    type: found?.kind === 'builtin' ? found.type : definition.type,
    child: reading?.status === 'template' ? reading.template : undefined,
  };
}

export function propertiesOf(stack: Stack, definition: Implemented): Field {
  const field = propertiesField(stack.template, definition);
  const { child } = definition;
  if (!child) return field;
  const fields = Array.from(child.parameters, ([name, parameter]): [string, FormSchema] => {
    const schema = parameterSchema(parameter, child.version, stack.tree.environment.defaults.has(name));
    const byDefault = isHidden(parameter) ? undefined : (at(parameter, 'default') ?? undefined);
    return [name, { ...schema, default: byDefault, about: descriptionOf(parameter) }];
  });
  return { ...field, schema: { type: 'map', fields: Object.fromEntries(fields) } };
}

/** What `get_attr` can ask next, after the resource's name and the steps that are already written. */
export function attributesAfter(stack: Stack, resource: Resource, steps: readonly string[]): Attribute[] {
  const owner = implemented(stack, resource);
  const of = (definition: Implemented): Attribute[] =>
    definition.child
      ? Array.from(definition.child.outputs, ([name, output]) => ({
          name,
          type: undefined,
          about: descriptionOf(output),
        }))
      : attributesOf(stack.template, { ...definition, name: resource.name });
  const member = memberOf(owner);
  const ofMember = member ? of(implemented(stack, member)) : [];

  const [first] = steps;
  if (first !== undefined) {
    const asksMember = steps.length === 1 && passedOn(owner.type ?? '', [first, ''])?.step === 1;
    return asksMember ? ofMember : [];
  }
  const ofEach = kindOf(owner.type).role === 'group' ? ofMember : [];
  const inside = Array.from(owner.child?.resources.values() ?? [], ({ name, type }) => ({
    name: `resource.${name}`,
    type: undefined,
    about: `The ID of the ${type ?? 'resource'} inside it.`,
  }));
  return [
    ...of(owner),
    ...ofEach.map(({ name }) => ({ name, type: 'list' as const, about: 'Of each member' })),
    ...inside,
  ];
}

export function descriptionOf(definition: Data | undefined): string | undefined {
  const description = at(definition, 'description');
  return typeof description === 'string' ? description : undefined;
}

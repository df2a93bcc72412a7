import { allTypes, CONDITIONS_SINCE, isRetired, typeSchema, type ValueType } from '../catalog';
import { kindOf, memberOf, namedAs, REMOTE_STACK, resourceOf } from '../kinds';
import { CLOUD_CONFIG_SCHEMA } from '../kinds/heat/cloud-config';
import type { Resource, ResourceDefinition, Template } from '../model';
import { at, children, type Data, type Path } from '../syntax';
import { conditionSchema } from './declarations';
import type { FormField, FormSchema } from './field';
import { type NestedInterface, NO_NESTED, nestedProperties } from './nested';

type FormFields = Record<string, FormSchema>;

/** The `properties` of a resource or of a group's member. `steps` tells the member's fields from the group's. */
export function propertiesField(
  template: Template,
  definition: ResourceDefinition,
  findNested = NO_NESTED,
  steps: Path = [],
): FormField {
  const nested = findNested(definition);
  const properties =
    nested && !nested.isRemote ? nestedProperties(nested) : ownProperties(definition, nested);
  const schema: FormSchema = {
    type: 'map',
    exclusive: kindOf(definition.type).exclusive,
    ...(properties && { fields: refined(template, definition, properties) }),
  };
  return { path: [...definition.path, 'properties'], steps, schema, owner: definition };
}

function ownProperties(
  { type }: ResourceDefinition,
  remote: NestedInterface | undefined,
): Readonly<FormFields> | undefined {
  const properties = typeSchema(type)?.properties;
  if (!remote) return properties;
  const parameters: FormSchema = { type: 'map', fields: nestedProperties(remote), listed: true };
  return {
    ...properties,
    [REMOTE_STACK.parameters]: { ...properties?.[REMOTE_STACK.parameters], ...parameters },
  };
}

/** The catalog's schemas, with what a definition's role adds to them. */
function refined(
  template: Template,
  definition: ResourceDefinition,
  properties: Readonly<FormFields>,
): FormFields {
  const fields = { ...properties };
  const refine = (name: string, more: Partial<FormSchema>): void => {
    const schema = fields[name];
    if (schema) fields[name] = { ...schema, ...more };
  };
  const { role } = kindOf(definition.type);
  for (const name of ['user_data', 'UserData']) refine(name, { editor: 'script' });
  if (role === 'config' && fields.config?.type === 'string') refine('config', { editor: 'script' });
  if (role === 'cloud-config') refine('cloud_config', { ...CLOUD_CONFIG_SCHEMA, listed: true });
  if (role === 'security-group') refine('rules', { editor: 'rules', listed: true });
  const inputs = declaredBy(template, definition, 'inputs');
  if (Object.keys(inputs).length > 0) refine('input_values', { fields: inputs, open: true, listed: true });
  return fields;
}

const DECLARED_TYPES: ReadonlyMap<Data | undefined, ValueType> = new Map([
  ['Number', 'number'],
  ['Boolean', 'boolean'],
  ['CommaDelimitedList', 'any'],
  ['Json', 'any'],
]);

/** The inputs or outputs that a deployment's config declares. Nothing for any other role. */
export function declaredBy(
  template: Template,
  deployment: ResourceDefinition,
  what: 'inputs' | 'outputs',
): FormFields {
  const { role } = kindOf(deployment.type);
  if (role !== 'deployment' && role !== 'deployment-group') return {};
  const declared = namedAs(template, deployment, 'config').flatMap((config) =>
    children(at(resourceOf(template, config)?.body, 'properties', what)),
  );
  return Object.fromEntries(
    declared.flatMap(([, entry]): [string, FormSchema][] => {
      const [name, type, about, given] = ['name', 'type', 'description', 'default'].map((key) =>
        at(entry, key),
      );
      const schema: FormSchema = {
        type: DECLARED_TYPES.get(type) ?? 'string',
        about: typeof about === 'string' ? about : undefined,
        listed: true,
        ...(given !== undefined && { default: given }),
      };
      return typeof name === 'string' ? [[name, schema]] : [];
    }),
  );
}

const TYPE: FormSchema = {
  type: 'string',
  required: true,
  literal: true,
  about: 'A type that the cloud or an environment knows, or the file of a nested template.',
  suggestions: [...allTypes().keys()].filter((type) => !isRetired(type)),
};
const METADATA: FormSchema = {
  type: 'map',
  about: 'Data that Heat keeps with the resource, for others to read.',
};

/** The keys beside `properties`. `depends_on` is shown among the waits, and a known type in the heading. */
export function settingsField(template: Template, { path, type }: Resource): FormField {
  const known = typeSchema(type);
  const fields: FormFields = {
    ...(!known && { type: TYPE }),
    ...(template.version.date >= CONDITIONS_SINCE && {
      condition: conditionSchema(template, 'The resource is only created while this condition is true.'),
      external_id: {
        type: 'string',
        about: 'The ID of something that exists, to use instead of creating it.',
      },
    }),
    deletion_policy: {
      type: 'string',
      allowed: ['Delete', 'Retain', ...(!known || known.snapshots ? ['Snapshot'] : [])],
      default: 'Delete',
      about: 'What becomes of the real thing when the stack lets go of it.',
    },
    metadata: METADATA,
    update_policy: { type: 'map', about: 'How an update proceeds, such as in batches.' },
    description: {
      type: 'string',
      literal: true,
      editor: 'prose',
      about: 'A note for whoever reads the template.',
    },
  };
  return { path, steps: [], schema: { type: 'map', fields } };
}

/** A group's member and its keys beside `properties`; undefined if there is none, or a function gives it. */
export function memberForm(
  group: ResourceDefinition,
  steps: Path,
): { member: ResourceDefinition; field: FormField } | undefined {
  const member = memberOf(group);
  if (!member || typeof at(member.body, 'type') === 'undefined') return undefined;
  // Unlike a resource's own type, a member's is a property, and so may come from a parameter.
  const { literal: _, ...type } = TYPE;
  const schema: FormSchema = { type: 'map', fields: { type, metadata: METADATA } };
  return { member, field: { path: member.path, steps: [...steps, 'member'], schema } };
}

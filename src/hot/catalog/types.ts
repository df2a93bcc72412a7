import { at, type Data, type Path } from '../syntax';
import type { Fields, PropertySchema, TypeSchema } from './schema';
import generated from './types.json';

const TYPES: ReadonlyMap<string, TypeSchema> = new Map(
  Object.entries(generated.types as unknown as Record<string, TypeSchema>),
);

/** The release of Heat that the catalog was generated from. */
export const CATALOG_RELEASE: string = generated.heat;

/** The names that a `custom_constraint` may have. */
export const CUSTOM_CONSTRAINTS: readonly string[] = generated.constraints;

/** Old type names, which the environment that Heat ships with maps to today's. */
const OLD_TYPE_NAMES: readonly (readonly [RegExp, string])[] = [
  [/^OS::Quantum(?=::)/, 'OS::Neutron'],
  [/^OS::Metering(?=::Alarm$)/, 'OS::Aodh'],
  [
    /^OS::Ceilometer(?=::(Combination|Gnocchi(Resources|AggregationBy(Metrics|Resources)))?Alarm$)/,
    'OS::Aodh',
  ],
];

const CURRENT_TYPES = new Map([...TYPES].filter(([type]) => !OLD_TYPE_NAMES.some(([old]) => old.test(type))));

export function canonicalType(type: string): string {
  if (CURRENT_TYPES.has(type)) return type;
  return OLD_TYPE_NAMES.reduce((name, [old, current]) => name.replace(old, current), type);
}

export function typeSchema(type: string | undefined): TypeSchema | undefined {
  return type === undefined ? undefined : (CURRENT_TYPES.get(type) ?? TYPES.get(canonicalType(type)));
}

export function allTypes(): ReadonlyMap<string, TypeSchema> {
  return TYPES;
}

/** Heat still lists these, but the services behind them (Neutron's LBaaS v2) are gone. */
const SERVICE_REMOVED = /^OS::Neutron::LBaaS::/;

/** Whether a type should no longer be offered for new work. */
export function isRetired(type: string): boolean {
  return typeSchema(type)?.status === 'hidden' || SERVICE_REMOVED.test(type);
}

export function fieldSchema(fields: Fields | undefined, name: string): PropertySchema | undefined {
  return fields && Object.hasOwn(fields, name) ? fields[name] : undefined;
}

/** The schema at a path beneath `properties`; the empty path gives that of the whole map. */
export function propertySchema(type: string | undefined, path: Path): PropertySchema | undefined {
  const fields = typeSchema(type)?.properties;
  return path.reduce<PropertySchema | undefined>(
    (schema, step) => (typeof step === 'number' ? schema?.item : fieldSchema(schema?.fields, step)),
    fields && { type: 'map', fields },
  );
}

/** A field's name and the old names that mean the same. */
export function spellings(fields: Fields | undefined, name: string): string[] {
  const names = [name];
  for (const other in fields) if (fields[other]?.renamedTo === name) names.push(other);
  return names;
}

/** The name under which a map holds a field: an old one if that is there, else today's. */
export function spellingIn(map: Data | undefined, fields: Fields | undefined, name: string): string {
  return spellings(fields, name).find((spelling) => at(map, spelling) !== undefined) ?? name;
}

/** Whether a template must set the field, under its own name or the one it stands for. */
export function mustBeSet(fields: Fields | undefined, name: string): boolean {
  const schema = fieldSchema(fields, fieldSchema(fields, name)?.renamedTo ?? name);
  return schema?.required === true && schema.default === undefined;
}

export function isTemplateType(type: string): boolean {
  return /\.(yaml|template)$/.test(type);
}

/** Where Heat's reference describes a type, or one of its properties. */
export function referenceUrl(type: string, property?: string): string {
  const name = canonicalType(type);
  const isUnsupported = typeSchema(name)?.status !== undefined;
  const page = isUnsupported ? 'unsupported' : name.startsWith('AWS::') ? 'cfn' : 'openstack';
  const anchor = property ? `${name}-prop-${property}` : name;
  return `https://docs.openstack.org/heat/latest/template_guide/${page}.html#${anchor}`;
}

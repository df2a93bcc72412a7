import { at, type Data, type Path } from '../syntax';
import { isNewlyInert, NEWER_CONSTRAINTS } from './newer';
import type { FieldSchemas, PropertySchema, TypeSchema } from './schema';
import generated from './types.json';

const TYPES: ReadonlyMap<string, TypeSchema> = new Map(
  Object.entries(generated.types as unknown as Record<string, TypeSchema>),
);

/** The release of Heat that the catalog was generated from. */
export const CATALOG_RELEASE: string = generated.heat;

/** The names that a `custom_constraint` may have. */
export const CUSTOM_CONSTRAINTS: readonly string[] = [...generated.constraints, ...NEWER_CONSTRAINTS];

/** Old type names, which Heat's default environment maps to the current ones. */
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
  return typeSchema(type)?.status === 'hidden' || SERVICE_REMOVED.test(type) || isNewlyInert(type);
}

export function fieldSchema(fields: FieldSchemas | undefined, name: string): PropertySchema | undefined {
  return fields && Object.hasOwn(fields, name) ? fields[name] : undefined;
}

/** Returns the schema at a path beneath `properties`. The empty path gives the schema of the whole map. */
export function propertySchema(type: string | undefined, path: Path): PropertySchema | undefined {
  const fields = typeSchema(type)?.properties;
  return path.reduce<PropertySchema | undefined>(
    (schema, step) => (typeof step === 'number' ? schema?.item : fieldSchema(schema?.fields, step)),
    fields && { type: 'map', fields },
  );
}

/** Returns a field's name, followed by the old names that Heat translates to it. */
export function spellings(fields: FieldSchemas | undefined, name: string): string[] {
  const names = [name];
  for (const other in fields) if (fields[other]?.renamedTo === name) names.push(other);
  return names;
}

/** Returns the name under which a map has a field: the current name, unless the map has only an old one. */
export function spellingIn(map: Data | undefined, fields: FieldSchemas | undefined, name: string): string {
  return spellings(fields, name).find((spelling) => at(map, spelling) !== undefined) ?? name;
}

/** Whether a template must set the field. For an old name, the answer is that of the current name. */
export function mustBeSet(fields: FieldSchemas | undefined, name: string): boolean {
  const schema = fieldSchema(fields, fieldSchema(fields, name)?.renamedTo ?? name);
  return schema?.required === true && schema.default === undefined;
}

export function isTemplateType(type: string): boolean {
  return /\.(yaml|template)$/.test(type);
}

/** Returns the URL of a type, or of one of its properties, in Heat's template guide. */
export function referenceUrl(type: string, property?: string): string {
  const name = canonicalType(type);
  const isUnsupported = typeSchema(name)?.status !== undefined;
  const page = isUnsupported ? 'unsupported' : name.startsWith('AWS::') ? 'cfn' : 'openstack';
  const anchor = property ? `${name}-prop-${property}` : name;
  return `https://docs.openstack.org/heat/latest/template_guide/${page}.html#${anchor}`;
}

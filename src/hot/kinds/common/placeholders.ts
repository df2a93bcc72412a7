import { mustBeSet, type PropertySchema } from '../../catalog';
import type { ParameterType } from '../../evaluate';
import { type Draft, referencesTo } from '../../model';
import { at, children, type Data, type DataMap } from '../../syntax';

/** Parameters that stand in for the values that only the user knows. */
const DESCRIPTIONS = {
  image: 'Name or ID of the image to boot',
  flavor: 'Name or ID of the flavor to run on',
  key_name: 'Name of the key pair that may log in',
  public_net: 'Name or ID of the external network',
  admin_range: 'Addresses that may log in, such as 203.0.113.0/24',
  network_id: 'Name or ID of an existing network',
  subnet_id: 'Name or ID of an existing subnet',
  port_id: 'Name or ID of an existing port',
  router_id: 'Name or ID of an existing router',
  security_group_id: 'Name or ID of an existing security group',
  project_id: 'Name or ID of an existing project',
  server_id: 'ID of an existing server',
  volume_id: 'ID of an existing volume',
  floating_ip_id: 'ID of an existing floating IP',
} as const;
type PlaceholderName = keyof typeof DESCRIPTIONS;

/** What templates commonly call the values that a whole stack shares. */
const USUAL_NAMES: Partial<Record<PlaceholderName, RegExp>> = {
  image: /^image(_?(id|name))?$/i,
  flavor: /^(flavor(_?(id|name))?|instance_?type)$/i,
  key_name: /^(ssh_?)?key_?(pair|name|pair_?name)$/i,
  public_net: /^(public|ext(ernal)?|floating)_?net(work)?(_?(id|name))?$/i,
};
const REQUIRED_BY = 'Required by ';

/** A `get_param` of the parameter that asks for a value, which is added unless the template has one. */
export function placeholderFor(draft: Draft, name: PlaceholderName): DataMap {
  const usual = [...draft.template.parameters].find(
    ([candidate, definition]) => USUAL_NAMES[name]?.test(candidate) && at(definition, 'type') === 'string',
  );
  return { get_param: usual?.[0] ?? stringParameter(draft, name, DESCRIPTIONS[name]) };
}

/** Finds or adds the parameter for a subnet of a network outside the template, and returns its name. */
export function subnetParameter(draft: Draft, network: string): string {
  const name = `${network.replace(/_net(work)?$/, '')}_subnet`;
  if (at(draft.template.parameters.get(name), 'type') === 'string') return name;
  return stringParameter(draft, name, `Name or ID of the subnet of ${network}`);
}

function stringParameter(draft: Draft, name: string, description: string): string {
  const earlier = [...draft.template.parameters].find(
    ([, definition]) => at(definition, 'description') === description,
  );
  return earlier?.[0] ?? draft.add('parameters', name, { type: 'string', description });
}

/** The given fields, and those that a schema requires: a new parameter, unless the schema suggests a value. */
export function requiredFields(
  draft: Draft,
  owner: string,
  type: string,
  { fields }: PropertySchema,
  given: DataMap = {},
): DataMap {
  const required = Object.entries(fields ?? {}).filter(
    ([name, { renamedTo }]) => !renamedTo && mustBeSet(fields, name) && at(given, name) === undefined,
  );
  const valueFor = (name: string, schema: PropertySchema): Data => {
    if (schema.fields) return requiredFields(draft, owner, type, schema);
    if (schema.item?.fields || schema.item?.allowed) return [valueFor(name, schema.item)];
    if (schema.allowed?.[0] !== undefined) return schema.allowed[0];
    return requiredParameter(draft, owner, type, name, schema);
  };
  return {
    ...given,
    ...Object.fromEntries(required.map(([name, schema]) => [name, valueFor(name, schema)])),
  };
}

/** Adds a placeholder parameter for one property of a new resource, and returns the `get_param` for it. */
export function requiredParameter(
  draft: Draft,
  owner: string,
  type: string,
  name: string,
  schema: PropertySchema = { type: 'string' },
): DataMap {
  const definition = { type: parameterTypeFor(schema), description: `${REQUIRED_BY}${type} as ${name}` };
  return { get_param: draft.add('parameters', `${owner}_${snakeCase(name)}`, definition) };
}

export function parameterTypeFor({ type, item }: PropertySchema): ParameterType {
  if (type === 'list') return item?.type === 'map' ? 'json' : 'comma_delimited_list';
  if (type === 'integer') return 'number';
  if (type === 'map') return 'json';
  return type === 'any' ? 'string' : type;
}

/**
 * Removes the placeholders that the draft has stopped using, or launching would ask for them in vain.
 * A parameter that the user wrote or changed stays: their environment files may set it.
 */
export function dropSparePlaceholders(draft: Draft): void {
  for (const [name, definition] of draft.template.parameters) {
    if (!isPlaceholder(definition) || referencesTo(draft.template, 'parameters', name).length > 0) continue;
    const wasSpare =
      draft.original.parameters.has(name) && referencesTo(draft.original, 'parameters', name).length === 0;
    if (!wasSpare) draft.removeAndPrune(['parameters', name], 1);
  }
}

export function isPlaceholder(definition: Data | undefined): boolean {
  const description = at(definition, 'description');
  if (typeof description !== 'string' || children(definition).length !== 2) return false;
  return description.startsWith(REQUIRED_BY) || Object.values<string>(DESCRIPTIONS).includes(description);
}

export function snakeCase(name: string): string {
  return name
    .replace(/([a-z\d])([A-Z])/g, '$1_$2')
    .replace(/[^a-zA-Z\d]+/g, '_')
    .toLowerCase();
}

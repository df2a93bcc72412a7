/** Lists the places in a tree of stacks where a value ends up: in something that is created, or in an output. */
import { kindOf, type Role } from '../kinds';
import { asCall } from '../model';
import { type ResourceInstance, type Stack, type StackLocation, typicalMembers } from '../stack';
import { at, children, isMap, type Path, startsWith } from '../syntax';

export interface Destination extends StackLocation {
  /** `creation` is a resource's condition. */
  readonly kind: 'property' | 'script' | 'output' | 'creation';
  /** Undefined for an output. */
  readonly resource: ResourceInstance | undefined;
  /** The name of the property, setting or output. */
  readonly name: string;
}

const SCRIPT_PROPERTIES: Partial<Record<Role, string>> = {
  server: 'user_data',
  config: 'config',
  'cloud-config': 'cloud_config',
  multipart: 'parts',
};

const SETTINGS = ['metadata', 'deletion_policy', 'update_policy', 'external_id'];

/** Like members are listed once, by their group's typical member. */
export function* destinationsIn(stack: Stack): Generator<Destination> {
  for (const resource of stack.resources()) {
    const path = ['resources', resource.name, 'condition'];
    yield { kind: 'creation', stack, path, resource, name: 'condition' };
    if (resource.isCreated !== false) yield* destinationsOf(resource);
  }
  for (const name of stack.template.outputs.keys())
    yield { kind: 'output', stack, path: ['outputs', name, 'value'], resource: undefined, name };
}

function* destinationsOf(resource: ResourceInstance): Generator<Destination> {
  const { stack } = resource;
  const nested = resource.isExternal ? undefined : resource.nested?.stack;
  const isOpen = nested !== undefined && !nested.secrets.isOutside;
  const own = resource.writtenPath('properties');
  // The members of a deployment group have no definition apart from the group's properties.
  const members = typicalMembers(resource).filter(
    (member) => member.writtenPath('properties').length > own.length,
  );
  const passedOn = [
    ...members.map((member) => member.writtenPath('properties').slice(own.length, own.length + 1)),
    ...(isOpen ? [resource.nestedTemplate?.parametersPath ?? []] : []),
  ];
  const script = SCRIPT_PROPERTIES[kindOf(resource.builtinType).role];
  for (const [name, path] of propertiesOf(resource)) {
    if (resource.isInert || passedOn.some((steps) => startsWith([name], steps))) continue;
    yield { kind: name === script ? 'script' : 'property', stack, path, resource, name };
  }
  for (const name of SETTINGS)
    yield { kind: 'property', stack, path: [...resource.writtenPath('self'), name], resource, name };
  for (const member of members) yield* destinationsOf(member);
  if (isOpen) yield* destinationsIn(nested);
}

/** If a function makes the whole map of properties, that is one destination. */
function propertiesOf(resource: ResourceInstance): [name: string, path: Path][] {
  const { data, version } = resource.stack.template;
  const path = resource.sourceOf('properties');
  const written = at(data, ...path);
  if (!isMap(written)) return [];
  return asCall(written, version)
    ? [['properties', path]]
    : children(written).map(([name]) => [String(name), [...path, name]]);
}

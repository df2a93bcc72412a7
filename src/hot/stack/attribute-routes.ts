/** Says where the answer to a `get_resource` or `get_attr` comes from, without working it out. */
import { entryOf, type Value } from '../evaluate';
import { type Gathering, gatheringOf, REMOTE_STACK } from '../kinds';
import { updateRulesOf } from '../kinds/updates';
import type { Members } from './members';
import type { ResourceInstance } from './resource-instance';
import type { Stack } from './stack';

/** The output by which a nested template says what `get_resource` gives for it. */
const ID_OUTPUT = 'OS::stack_id';

/** `rest` is the path into the value that the route leads to. */
export type AttributeRoute =
  /** Only the cloud knows. */
  | { readonly via: 'cloud' }
  | { readonly via: 'external-id' }
  | { readonly via: 'property'; readonly property: string; readonly rest: readonly Value[] }
  | {
      readonly via: 'output';
      readonly stack: Stack;
      readonly output: string;
      readonly rest: readonly Value[];
    }
  | { readonly via: 'all-outputs'; readonly stack: Stack }
  /** `resource.NAME` reads something inside. An empty `asked` is for its ID. */
  | { readonly via: 'inner'; readonly inner: ResourceInstance; readonly asked: readonly Value[] }
  | { readonly via: 'members'; readonly members: Members; readonly gathering: Gathering };

const CLOUD: AttributeRoute = { via: 'cloud' };

export function routeToId(resource: ResourceInstance): AttributeRoute {
  if (resource.isExternal) return { via: 'external-id' };
  const property = updateRulesOf(resource.builtinType).idIs;
  if (property !== undefined && resource.property(property)) return { via: 'property', property, rest: [] };
  const { reading, isRemote } = resource.nestedTemplate ?? {};
  if (isRemote || reading?.status !== 'template' || !reading.template.outputs.has(ID_OUTPUT)) return CLOUD;
  const stack = resource.nested?.stack;
  return stack ? { via: 'output', stack, output: ID_OUTPUT, rest: [] } : CLOUD;
}

/** The path starts with the attribute's name. An empty path asks for all attributes. */
export function routeToAttribute(resource: ResourceInstance, path: readonly Value[]): AttributeRoute {
  if (resource.isExternal) return CLOUD;
  const { members, nested } = resource;
  if (members) return routeIntoGroup(resource, members, path);
  if (nested?.stack && resource.nestedTemplate?.isRemote)
    return path[0] === REMOTE_STACK.outputs ? routeToOutput(nested.stack, path.slice(1)) : CLOUD;
  if (nested?.stack) return routeIntoStack(nested.stack, path);

  const [attribute, ...rest] = path;
  const echoes = updateRulesOf(resource.builtinType).echoes;
  const property = typeof attribute === 'string' ? entryOf(echoes, attribute) : undefined;
  if (typeof property !== 'string') return CLOUD;
  const value = resource.property(property);
  // For an optional property that is empty, the cloud chooses a value.
  const isChosen = value === undefined || (value === '' && !resource.fields?.[property]?.required);
  return isChosen ? CLOUD : { via: 'property', property, rest };
}

function routeIntoStack(stack: Stack, path: readonly Value[]): AttributeRoute {
  const inside = innerAttribute(path);
  if (!inside) return routeToOutput(stack, path);
  const inner = stack.resource(inside.name);
  return inner ? { via: 'inner', inner, asked: inside.asked } : CLOUD;
}

function routeToOutput(stack: Stack, [output, ...rest]: readonly Value[]): AttributeRoute {
  if (output === undefined) return { via: 'all-outputs', stack };
  return typeof output === 'string' && stack.template.outputs.has(output)
    ? { via: 'output', stack, output, rest }
    : CLOUD;
}

function routeIntoGroup(group: ResourceInstance, members: Members, path: readonly Value[]): AttributeRoute {
  const inside = innerAttribute(path);
  if (inside) {
    const inner = members.naming === 'random' ? members.at(Number(inside.name)) : members.named(inside.name);
    return inner && inner.isCreated !== false ? { via: 'inner', inner, asked: inside.asked } : CLOUD;
  }
  const [attribute, ...rest] = path;
  const gathering =
    typeof attribute === 'string' ? gatheringOf(group.builtinType ?? '', attribute, rest) : undefined;
  return gathering ? { via: 'members', members, gathering } : CLOUD;
}

/** Reads an attribute of the form `resource.NAME` or `resource.NAME.ATTRIBUTE`. */
function innerAttribute([attribute, ...rest]: readonly Value[]):
  | { name: string; asked: Value[] }
  | undefined {
  const [, name, inner] =
    (typeof attribute === 'string' && /^resource\.([^.]*)(?:\.(.*))?$/s.exec(attribute)) || [];
  return name === undefined ? undefined : { name, asked: inner === undefined ? rest : [inner, ...rest] };
}

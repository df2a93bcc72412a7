import {
  entryOf,
  isValueList,
  isValueMap,
  itemsOf,
  Unknown,
  type Value,
  type ValueMap,
} from '../../evaluate';
import type { Path } from '../../syntax';

/** A resource that a group makes. The paths start beneath the group's `properties`. */
export interface Member {
  readonly name: string;
  readonly type: Value | undefined;
  readonly properties: Value | undefined;
  readonly path: Path;
  readonly typePath: Path;
  readonly propertiesPath: Path;
  /** False if the group is known to be empty. */
  readonly exists: boolean;
}

const GROUP = 'OS::Heat::ResourceGroup';
const SCALING_GROUP = 'OS::Heat::AutoScalingGroup';
const CHAIN = 'OS::Heat::ResourceChain';

/** The members that Heat checks before it creates a group: the first, or of a chain all. */
export function checkedMembers(type: string, values: ValueMap): Member[] {
  if (type === CHAIN) {
    return itemsOf(values.resources).map((link, index) => ({
      name: String(index),
      type: link,
      properties: values.resource_properties,
      path: ['resources', index],
      typePath: ['resources', index],
      propertiesPath: ['resource_properties'],
      exists: true,
    }));
  }
  if (type === SCALING_GROUP)
    return defined(values, 'resource', 'member', values.desired_capacity || values.min_size);
  if (type !== GROUP) return [];
  const [name = '0'] = firstIndexes(values.removal_policies, 1);
  return defined(values, 'resource_def', name, values.count).map((member) => ({
    ...member,
    properties: member.properties && withIndex(member.properties, values.index_var, name),
  }));
}

function defined(values: ValueMap, key: string, name: string, size: Value | undefined): Member[] {
  const definition = values[key];
  if (!isValueMap(definition)) return [];
  const paths = { path: [key], typePath: [key, 'type'], propertiesPath: [key, 'properties'] };
  return [{ name, type: definition.type, properties: definition.properties, ...paths, exists: size !== 0 }];
}

/** The names of a group's first members: its indexes, without those that `removal_policies` lists. */
export function firstIndexes(policies: Value | undefined, count: number): string[] {
  const removed = new Set(
    itemsOf(policies)
      .flatMap((policy) => itemsOf(entryOf(policy, 'resource_list')))
      .map(String),
  );
  const names: string[] = [];
  for (let index = 0; names.length < count; index++)
    if (!removed.has(String(index))) names.push(String(index));
  return names;
}

export function withIndex(value: Value, variable: Value | undefined, name: string): Value {
  if (typeof value === 'string')
    return typeof variable === 'string' ? value.split(variable).join(name) : new Unknown();
  if (isValueList(value)) return value.map((item) => withIndex(item, variable, name));
  if (!isValueMap(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, withIndex(item, variable, name)]),
  );
}

/** An attribute that a group passes on to its members. */
export interface PassedOn {
  readonly name: string;
  /** Which of `get_attr`'s steps, counted from the attribute, holds the name. */
  readonly step: number;
  /** The one member that is asked, if not all are. */
  readonly member?: string | undefined;
}

/** What `get_attr` on a group asks of its members; undefined if the group answers by itself. */
export function passedOn(
  type: string,
  [attribute, next]: readonly (string | undefined)[],
): PassedOn | undefined {
  if (attribute === undefined || (type !== GROUP && type !== SCALING_GROUP)) return undefined;
  const following = next === undefined ? undefined : { name: next, step: 1 };
  const [, member, name] = /^resource\.([^.]*)(?:\.(.*))?$/.exec(attribute) ?? [];
  if (member !== undefined) {
    const asked = name === undefined ? following : { name, step: 0 };
    return asked && { ...asked, member: type === GROUP ? member : undefined };
  }
  if (type === SCALING_GROUP)
    return attribute === 'outputs' || attribute === 'outputs_list' ? following : undefined;
  if (attribute === 'attributes') return following;
  return ['refs', 'refs_map', 'removed_rsrc_list'].includes(attribute)
    ? undefined
    : { name: attribute, step: 0 };
}

/** Whether a type that takes any attribute at first has, once it exists, only those of its schema. */
export function answersOnlyToSchema(type: string): boolean {
  return type === SCALING_GROUP;
}

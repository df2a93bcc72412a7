/** Which members each type of group makes, and what it calls them. */
import {
  entryOf,
  fromPieces,
  isKnown,
  isValueList,
  isValueMap,
  itemsOf,
  type Piece,
  pythonText,
  Unknown,
  type Value,
  type ValueMap,
} from '../../evaluate';
import type { Path } from '../../syntax';
import { kindOf } from '../common/registry';
import { CHAIN } from './cards/group';
import { deploymentTypeFor } from './cards/software';

/** A resource that a group makes. The paths start beneath the group's `properties`. */
export interface MemberDefinition {
  readonly type: Value | undefined;
  readonly properties: Value | undefined;
  readonly path: Path;
  readonly typePath: Path;
  readonly propertiesPath: Path;
}

/** The property that sets a group's size, and the bounds on it as far as they are known. */
export interface Sizing {
  readonly property: string;
  readonly least: number;
  readonly most?: number | undefined;
}

export interface Roster {
  /** Undefined if it is not known before the stack is created. */
  readonly count: number | undefined;
  /** Heat makes up the names of a scaling group's members, so here they go by their positions. */
  readonly naming: 'index' | 'key' | 'random';
  /** The names that `removal_policies` keeps free. */
  readonly removed: readonly string[];
  /** Undefined if the size follows from a list or map. */
  readonly sizing?: Sizing;
  /** False if the members differ in more than their index and the server that they are for. */
  readonly isUniform: boolean;
  /** Where members are numbered, also for a position past the count. */
  nameAt(position: number): string | undefined;
  /** Undefined for a name that the group would not give at any count. */
  positionOf(name: string): number | undefined;
  /** Without a name, what depends on the name is unknown, and `index` stands for it in texts. */
  define(name: string | undefined, index?: Piece): MemberDefinition | undefined;
}

/** `values` are the group's properties with their defaults. Undefined if the type is no group. */
export function rosterOf(type: string, values: ValueMap | Unknown): Roster | undefined {
  const read = (name: string): Value | undefined =>
    values instanceof Unknown ? new Unknown() : entryOf(values, name);
  const kind = kindOf(type);
  const { role, member = '' } = kind;
  if (kind === CHAIN) return chain(read);
  if (role === 'group') return resourceGroup(read, member);
  if (role === 'scaling-group') return scalingGroup(read, member);
  return role === 'deployment-group' ? deploymentGroup(type, values) : undefined;
}

export function isGroup(type: string | undefined): boolean {
  const kind = kindOf(type);
  return kind === CHAIN || ['group', 'scaling-group', 'deployment-group'].includes(kind.role);
}

type Reader = (property: string) => Value | undefined;

function resourceGroup(read: Reader, key: string): Roster {
  const removed = removedNames(read('removal_policies'));
  const skipped = removed.flatMap((name) => indexIn(name) ?? []).sort((a, b) => a - b);
  return {
    count: countIn(read('count')),
    sizing: { property: 'count', least: 0 },
    naming: 'index',
    removed,
    isUniform: true,
    nameAt: (position) =>
      String(skipped.reduce((index, gap) => (gap <= index ? index + 1 : index), position)),
    positionOf(name) {
      const index = indexIn(name);
      if (index === undefined || skipped.includes(index)) return undefined;
      return index - skipped.filter((gap) => gap < index).length;
    },
    define(name, index) {
      const member = definedIn(read(key), key);
      const properties = member?.properties && withIndex(member.properties, read('index_var'), name ?? index);
      return member && { ...member, properties };
    },
  };
}

function scalingGroup(read: Reader, key: string): Roster {
  return {
    // Heat takes a desired_capacity of 0 as none at all.
    count: countIn(read('desired_capacity') || read('min_size')),
    sizing: {
      property: 'desired_capacity',
      least: countIn(read('min_size')) ?? 0,
      most: countIn(read('max_size')),
    },
    naming: 'random',
    removed: [],
    isUniform: true,
    nameAt: String,
    positionOf: indexIn,
    define: () => definedIn(read(key), key),
  };
}

function chain(read: Reader): Roster {
  const links = read('resources');
  const types = itemsOf(links);
  const positionOf = (name: string | undefined): number | undefined => {
    const index = indexIn(name ?? '');
    return index !== undefined && index < types.length ? index : undefined;
  };
  return {
    count: isValueList(links) ? links.length : undefined,
    naming: 'index',
    removed: [],
    isUniform: false,
    nameAt: (position) => (position < types.length ? String(position) : undefined),
    positionOf,
    define(name) {
      const index = positionOf(name);
      if (index === undefined) return undefined;
      const path = ['resources', index];
      const properties = read('resource_properties');
      return {
        type: types[index],
        properties,
        path,
        typePath: path,
        propertiesPath: ['resource_properties'],
      };
    },
  };
}

function deploymentGroup(type: string, values: ValueMap | Unknown): Roster {
  const { servers, ...shared } = values instanceof Unknown ? { servers: values } : values;
  const names = isValueMap(servers) ? Object.keys(servers) : [];
  return {
    count: isValueMap(servers) ? names.length : undefined,
    naming: 'key',
    removed: [],
    isUniform: true,
    nameAt: (position) => names[position],
    positionOf: (name) => (names.includes(name) ? names.indexOf(name) : undefined),
    define: (name) => ({
      type: deploymentTypeFor('deployment', type),
      properties: {
        server: (name === undefined ? undefined : entryOf(servers, name)) ?? new Unknown(),
        ...shared,
      },
      path: ['servers'],
      typePath: [],
      propertiesPath: [],
    }),
  };
}

function definedIn(definition: Value | undefined, key: string): MemberDefinition | undefined {
  if (!isValueMap(definition)) return undefined;
  const paths = { path: [key], typePath: [key, 'type'], propertiesPath: [key, 'properties'] };
  return { type: definition.type, properties: definition.properties, ...paths };
}

function countIn(value: Value | undefined): number | undefined {
  const isCount = (typeof value === 'number' || typeof value === 'bigint') && value >= 0;
  return isCount ? Number(value) : undefined;
}

/** Only the plain form counts: to Heat, `01` is not member 1. */
function indexIn(name: string): number | undefined {
  return /^(0|[1-9]\d{0,14})$/.test(name) ? Number(name) : undefined;
}

function removedNames(policies: Value | undefined): string[] {
  const listed = itemsOf(policies).flatMap((policy) => itemsOf(entryOf(policy, 'resource_list')));
  return [...new Set(listed.filter(isKnown).map(pythonText))];
}

/** A value with a member's name in place of the index variable. */
function withIndex(value: Value, variable: Value | undefined, name: string | Piece | undefined): Value {
  if (typeof value === 'string') {
    if (typeof variable === 'string' && !value.includes(variable)) return value;
    if (typeof variable !== 'string' || name === undefined) return new Unknown({ shape: 'string' });
    const parts = value.split(variable);
    if (typeof name === 'string') return parts.join(name);
    return fromPieces(parts.flatMap((text) => [name, { text, path: [], substituted: false }]).slice(1));
  }
  if (value instanceof Unknown) {
    const pieces = value.clues.pieces?.flatMap((piece) => {
      const text = piece.text && withIndex(piece.text, variable, name);
      if (text instanceof Unknown && text.clues.pieces) return text.clues.pieces;
      return { ...piece, text: typeof text === 'string' ? text : undefined };
    });
    return pieces ? new Unknown({ ...value.clues, pieces }) : value;
  }
  if (isValueList(value)) return value.map((item) => withIndex(item, variable, name));
  if (!isValueMap(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, withIndex(item, variable, name)]),
  );
}

/** Whether an attribute of a group is a map with an entry for each member. */
export function keyedByMembers(type: string, attribute: string): boolean {
  const { role } = kindOf(type);
  if (attribute === 'refs_map') return role === 'group' || role === 'scaling-group';
  return role === 'scaling-group' ? attribute === 'outputs' : attribute === 'attributes' && isGroup(type);
}

/** Which members each type of group makes, and what it calls them. */
import {
  ANY_INDEX,
  argumentsOf,
  attributePart,
  callTerm,
  entryOf,
  fromPieces,
  isKnown,
  isValueList,
  isValueMap,
  itemsOf,
  type Piece,
  pieceFor,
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
  /** The other keys of its definition that Heat keeps, such as `metadata`. */
  readonly settings?: ValueMap;
  /** Heat leaves out those of its properties that are null. */
  readonly dropsNulls?: boolean;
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
  /** The values that settle the members' names. */
  readonly size: Value;
  /** An update may remove a member that `removal_policies` names by its ID, and which one that is is not known. */
  readonly mayLoseAny?: boolean;
  /** Heat makes up the names of a scaling group's members, so here they go by their positions. */
  readonly naming: 'index' | 'key' | 'random';
  /** The names that `removal_policies` keeps free. */
  readonly removed: readonly string[];
  /** Undefined if the size follows from a list or map. */
  readonly sizing?: Sizing;
  /** False if the members differ in more than their index and the server that they are for. */
  readonly isUniform: boolean;
  /** Each member waits for the one before it. */
  readonly isSequential?: boolean;
  /** Where members are numbered, also for a position past the count. */
  nameAt(position: number): string | undefined;
  /** Undefined for a name that the group would not give at any count. */
  positionOf(name: string): number | undefined;
  /** Without a name, `ANY_INDEX` stands for the name. */
  define(name: string | undefined): MemberDefinition | undefined;
}

/** `values` are the group's properties with their defaults. Undefined if the type is no group. */
export function rosterOf(type: string, values: ValueMap): Roster | undefined {
  const read = (name: string): Value | undefined => entryOf(values, name);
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
    size: [read('count') ?? null, [...removed].sort()],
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
    define(name) {
      const member = definedIn(read(key), key, ['metadata']);
      const index = name ?? pieceFor(ANY_INDEX);
      const properties = member?.properties && withIndex(member.properties, read('index_var'), index);
      return member && { ...member, properties, dropsNulls: true };
    },
  };
}

function scalingGroup(read: Reader, key: string): Roster {
  const desired = read('desired_capacity');
  return {
    // Heat takes a desired_capacity of 0 as none at all.
    count: countIn(desired || read('min_size')),
    size: desired ? [desired] : [read('min_size') ?? null, read('max_size') ?? null],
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
    define: () => definedIn(read(key), key, ['metadata', 'deletion_policy']),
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
    size: links ?? null,
    naming: 'index',
    removed: [],
    isUniform: false,
    isSequential: read('concurrent') === false,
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

function deploymentGroup(type: string, { servers = null, ...shared }: ValueMap): Roster {
  // The servers are often the members of another group, whose names may be made up by Heat or too many to list.
  const [randomlyNamed] = argumentsOf('members', servers) ?? [];
  const byName = randomlyNamed ?? servers;
  const names = isValueMap(byName) ? Object.keys(byName) : undefined;
  const positions = new Map(names?.map((name, position) => [name, position]));
  return {
    count: names?.length,
    size: byName,
    naming: randomlyNamed ? 'random' : 'key',
    removed: [],
    isUniform: true,
    nameAt: (position) => (argumentsOf('each', servers) ? String(position) : names?.[position]),
    positionOf: (name) => (names ? positions.get(name) : (indexIn(name) ?? 0)),
    define: (name) => ({
      type: deploymentTypeFor('deployment', type),
      properties: { server: attributePart(byName, [name ?? new Unknown({ term: ANY_INDEX })]), ...shared },
      path: ['servers'],
      typePath: [],
      propertiesPath: [],
    }),
  };
}

function definedIn(
  definition: Value | undefined,
  key: string,
  keptSettings: readonly string[],
): MemberDefinition | undefined {
  if (!isValueMap(definition)) return undefined;
  const paths = { path: [key], typePath: [key, 'type'], propertiesPath: [key, 'properties'] };
  const settings = Object.fromEntries(
    Object.entries(definition).filter(([name]) => keptSettings.includes(name)),
  );
  return { type: definition.type, properties: definition.properties, settings, ...paths };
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
function withIndex(value: Value, variable: Value | undefined, name: string | Piece): Value {
  if (typeof value === 'string') {
    if (typeof variable === 'string' && !value.includes(variable)) return value;
    if (typeof variable !== 'string')
      return callTerm('index_var', [value, variable ?? null], { shape: 'string' });
    const parts = value.split(variable);
    if (typeof name === 'string') return parts.join(name);
    return fromPieces(parts.flatMap((text) => [name, { text, path: [], substituted: false }]).slice(1));
  }
  if (value instanceof Unknown) {
    const pieces = value.clues.pieces?.flatMap((piece) => {
      const text = piece.text && withIndex(piece.text, variable, name);
      if (text instanceof Unknown && text.clues.pieces) return text.clues.pieces;
      return text instanceof Unknown
        ? { ...piece, text: undefined, term: text.clues.term }
        : { ...piece, text: text as string | undefined };
    });
    const entries = value.clues.entries && (withIndex(value.clues.entries, variable, name) as ValueMap);
    return pieces || entries ? new Unknown({ ...value.clues, pieces, entries }) : value;
  }
  if (isValueList(value)) return value.map((item) => withIndex(item, variable, name));
  if (!isValueMap(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, withIndex(item, variable, name)]),
  );
}

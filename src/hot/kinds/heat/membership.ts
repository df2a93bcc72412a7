/** Which members a group has after an update, and what its attributes make of them. */

import {
  entryOf,
  isKnown,
  itemsOf,
  pythonText,
  Unknown,
  type Value,
  type ValueMap,
  valueAt,
} from '../../evaluate';
import { kindOf } from '../common/registry';
import { type Roster, rosterOf } from './roster';

/** A group with more resources than this is compared through one member that stands for all of them. */
export const MAX_LISTED = 20_000;

export interface Membership {
  readonly roster: Roster;
  /** Undefined if it is not known before the stack is created. */
  readonly count: number | undefined;
  /** Undefined if they are not known before the stack is created, or are too many to list. */
  readonly names: readonly string[] | undefined;
  /** The values that settle the names. */
  readonly size: Value;
  /** What `removal_policies` lists that is no index, and so may be the ID of any member. */
  readonly removedIds: readonly Value[];
  /** The property that says how many there are. */
  readonly sizedBy: string;
  /** Why a member that the group had is gone, as a clause. */
  whyDropped(name: string): string;
  /** What to know when the group loses members that nobody named, as a sentence. */
  readonly advice?: string;
  /** A member's own `metadata`. */
  readonly metadata?: Value | undefined;
  readonly deletionPolicy?: Value | undefined;
}

/** `before` is the same group before the update. Undefined if the type is no group. */
export function membershipOf(type: string, values: ValueMap, before?: Membership): Membership | undefined {
  const roster = rosterOf(type, values);
  if (!roster) return undefined;
  const { role } = kindOf(type);
  if (role === 'group') return resourceGroup(type, values, roster, before);
  if (role === 'scaling-group') return scalingGroup(values, roster, before);
  const sizedBy = role === 'deployment-group' ? 'servers' : 'resources';
  return {
    roster,
    count: roster.count,
    names: namesIn(roster),
    size: values[sizedBy] ?? null,
    removedIds: [],
    sizedBy,
    whyDropped: (name) =>
      `${sizedBy} no longer has ${role === 'deployment-group' ? name : `an item ${name}`}`,
  };
}

function namesIn({ count, nameAt }: Roster): string[] | undefined {
  if (count === undefined || count > MAX_LISTED) return undefined;
  return Array.from({ length: count }, (_, position) => nameAt(position) ?? []).flat();
}

function resourceGroup(type: string, values: ValueMap, written: Roster, before?: Membership): Membership {
  const { count = null, removal_policies: policies, removal_policies_mode: mode } = values;
  // Heat remembers the names that earlier updates removed, and passes over a name that the group does not have.
  const remembered = before?.roster.removed ?? [];
  const counts = (name: string): boolean =>
    before?.names?.includes(name) !== false || remembered.includes(name);
  const removed = [...(mode === 'update' ? [] : remembered), ...written.removed.filter(counts)];
  const roster = rosterOf(type, { ...values, removal_policies: [{ resource_list: removed }] }) ?? written;
  const listed = (policies instanceof Unknown ? [policies] : itemsOf(policies)).flatMap((policy) => {
    const list = valueAt(policy, 'resource_list');
    return list instanceof Unknown ? [list] : itemsOf(list);
  });
  return {
    roster,
    count: roster.count,
    names: namesIn(roster),
    size: [count, [...roster.removed].sort()],
    removedIds: listed.filter((entry) => !isKnown(entry) || !/^\d+$/.test(pythonText(entry))),
    sizedBy: 'count',
    whyDropped: (name) =>
      roster.removed.includes(name) ? `removal_policies lists ${name}` : 'the highest indexes go',
    advice: 'To lose other members than the last, list them in removal_policies.',
    metadata: entryOf(values.resource_def, 'metadata'),
  };
}

/** Members go by their age, the oldest as 0. The group is taken to have the size that it was created with. */
function scalingGroup(values: ValueMap, roster: Roster, before?: Membership): Membership {
  const { desired_capacity: desired, min_size: min = null, max_size: max = null, resource } = values;
  const had = before?.count;
  const clamp = (size: number): number | undefined =>
    typeof min === 'number' && typeof max === 'number' ? Math.min(Math.max(size, min), max) : undefined;
  const count = before && !desired ? (had === undefined ? undefined : clamp(had)) : roster.count;
  const lost = Math.max(0, (had ?? 0) - (count ?? 0));
  // A group that starts empty is there to be scaled up, so nothing is known of its size.
  const isIdle = !before && count === 0 && max !== 0;
  return {
    roster,
    count: isIdle ? undefined : count,
    names: isIdle ? undefined : namesIn({ ...roster, count, nameAt: (position) => String(lost + position) }),
    size: desired ? [desired] : [min, max],
    removedIds: [],
    sizedBy: desired ? 'desired_capacity' : lost > 0 ? 'max_size' : 'min_size',
    whyDropped: () => 'the oldest members go',
    metadata: entryOf(resource, 'metadata'),
    deletionPolicy: entryOf(resource, 'deletion_policy'),
  };
}

/** What `get_attr` on a group gathers from its members. */
export interface Gathering {
  /** A list over the members, a map by their names, or from one member. */
  readonly from: 'list' | 'map' | { readonly member: string };
  /** The attribute and path that each is asked for; empty for its ID. */
  readonly asked: readonly Value[];
  /** The path into the result. */
  readonly rest: readonly Value[];
}

const DEPLOYMENT_RESULTS = /^(deploy_(?:stdout|stderr|status_code))s$/;

/** Undefined for an attribute of the group itself. */
export function gatheringOf(type: string, attribute: string, path: readonly Value[]): Gathering | undefined {
  const [, member, name] = /^resource\.([^.]*)(?:\.(.*))?$/s.exec(attribute) ?? [];
  if (member !== undefined)
    return { from: { member }, asked: name === undefined ? path : [name, ...path], rest: [] };
  if (attribute === 'refs' || attribute === 'refs_map')
    return { from: attribute === 'refs' ? 'list' : 'map', asked: [], rest: path };
  const { role } = kindOf(type);
  if (role === 'scaling-group') {
    if (attribute !== 'outputs' && attribute !== 'outputs_list') return undefined;
    return { from: attribute === 'outputs' ? 'map' : 'list', asked: path, rest: [] };
  }
  if (role === 'deployment-group')
    return { from: 'map', asked: [attribute.replace(DEPLOYMENT_RESULTS, '$1')], rest: path };
  if (attribute === 'removed_rsrc_list') return undefined;
  return attribute === 'attributes'
    ? { from: 'map', asked: path, rest: [] }
    : { from: 'list', asked: [attribute, ...path], rest: [] };
}

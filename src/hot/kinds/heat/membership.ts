/** Which members a group has after an update, given those that it had before. */

import { isKnown, itemsOf, pythonText, Unknown, type Value, type ValueMap, valueAt } from '../../evaluate';
import { kindOf } from '../common/registry';
import { type Roster, rosterOf } from './roster';

export interface Membership {
  readonly roster: Roster;
  /** What `removal_policies` lists that is no index, and so may be the ID of any member. */
  readonly removedIds: readonly Value[];
  /** The property that says how many members there are. */
  readonly sizedBy: string;
  /** Why a member that the group had is gone, as a clause. */
  whyDropped(name: string): string;
  /** What to know when the group loses members that nobody named, as a sentence. */
  readonly advice?: string;
  /** Why it may lose members that scaling has added since it was created, as a clause. */
  readonly mayShrink?: string | undefined;
}

/** `fresh` is what a new group with these values would have, and `before` is the same group before the update. */
export function membershipOf(type: string, values: ValueMap, fresh: Roster, before?: Membership): Membership {
  const { role } = kindOf(type);
  if (role === 'group') return resourceGroup(type, values, fresh, before?.roster);
  if (role === 'scaling-group') return scalingGroup(values, fresh, before?.roster);
  const sizedBy = role === 'deployment-group' ? 'servers' : 'resources';
  return {
    roster: fresh,
    removedIds: [],
    sizedBy,
    whyDropped: (name) =>
      `${sizedBy} no longer has ${role === 'deployment-group' ? name : `an item ${name}`}`,
  };
}

function resourceGroup(type: string, values: ValueMap, fresh: Roster, before?: Roster): Membership {
  const { removal_policies: policies, removal_policies_mode: mode } = values;
  // Heat remembers the names that earlier updates removed, and passes over a name that the group does not have.
  const remembered = before?.removed ?? [];
  const counts = (name: string): boolean =>
    before?.count === undefined ||
    (before.positionOf(name) ?? before.count) < before.count ||
    remembered.includes(name);
  const removed = [...(mode === 'update' ? [] : remembered), ...fresh.removed.filter(counts)];
  const roster = rosterOf(type, { ...values, removal_policies: [{ resource_list: removed }] }) ?? fresh;
  const listed = (policies instanceof Unknown ? [policies] : itemsOf(policies)).flatMap((policy) => {
    const list = valueAt(policy, 'resource_list');
    return list instanceof Unknown ? [list] : itemsOf(list);
  });
  return {
    roster,
    removedIds: listed.filter((entry) => !isKnown(entry) || !/^\d+$/.test(pythonText(entry))),
    sizedBy: 'count',
    whyDropped: (name) =>
      roster.removed.includes(name) ? `removal_policies lists ${name}` : 'the highest indexes go',
    advice: 'To lose other members than the last, list them in removal_policies.',
  };
}

/** Members go by their age, the oldest as 0. The group is taken to have the size that it was created with. */
function scalingGroup(values: ValueMap, fresh: Roster, before?: Roster): Membership {
  const { desired_capacity: desired, min_size: min, max_size: max } = values;
  const had = before?.count;
  const clamp = (size: number): number | undefined =>
    typeof min === 'number' && typeof max === 'number' ? Math.min(Math.max(size, min), max) : undefined;
  const count = before && !desired ? (had === undefined ? undefined : clamp(had)) : fresh.count;
  const lost = Math.max(0, (had ?? 0) - (count ?? 0));
  // A group that starts empty is there to be scaled up, so nothing is known of its size.
  const isIdle = !before && count === 0 && max !== 0;
  const [oldMost, most] = [before?.sizing?.most, fresh.sizing?.most];
  const isCapped = oldMost !== undefined && most !== undefined && most < oldMost && lost === 0;
  return {
    roster: {
      ...fresh,
      count: isIdle ? undefined : count,
      nameAt: (position) => String(lost + position),
      positionOf(name) {
        const age = fresh.positionOf(name);
        return age === undefined || age < lost ? undefined : age - lost;
      },
    },
    removedIds: [],
    sizedBy: desired ? 'desired_capacity' : lost > 0 ? 'max_size' : 'min_size',
    whyDropped: () => 'the oldest members go',
    mayShrink: isCapped
      ? 'max_size falls, and scaling may have taken the group past the new limit'
      : undefined,
  };
}

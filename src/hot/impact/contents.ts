/** What there is to say of a group or a nested stack on account of what it holds. */

import { abridged } from '../words';
import { type Chain, causeOfResize, extend } from './causes';
import { difference } from './compare';
import type { GroupLevel } from './group-level';
import { type Change, type ResourceImpact, withContents } from './impact';
import type { Closure, Resource } from './resource';
import { MAX_RESOURCES } from './side';
import { ANY_MEMBER, sizeBehind } from './terms';

const CLOSURES: Readonly<Record<Closure, string>> = {
  missing: 'its template is missing',
  unreadable: 'its template cannot be read',
  undefined: 'its members are not known',
  limit: `it is past the limit of ${MAX_RESOURCES} resources or of Heat’s depth`,
};

export function causeOfDrop({ owner, membership }: GroupLevel, name: string): Chain {
  const why = membership.whyDropped(name);
  return membership.roster.removed.includes(name) ? [why] : extend(causeOfResize(owner), why);
}

/** Why it cannot be said what happens to all that a resource holds. */
export function doubtsInside(old: Resource, resource: Resource): Chain[] {
  const { label, contents, verdict } = resource;
  const closure = [resource.inside, old.inside].find((inside) => typeof inside === 'string');
  if (closure) {
    const isSettled =
      closure === 'missing' ||
      closure === 'unreadable' ||
      (closure === 'undefined' && verdict.findings.length === 0);
    return isSettled ? [] : [[`anything in ${label} may be replaced (${CLOSURES[closure]})`]];
  }
  if (contents?.kind !== 'group' || !contents.previous) return [];
  const [before, after] = [contents.previous.membership, contents.membership];
  if (after.removedIds.length > 0 && difference(before.removedIds, after.removedIds))
    return [
      [
        'removal_policies lists something that may be the ID of a member',
        `any member of ${label} may be deleted`,
      ],
    ];
  const areListed = contents.previous.listed && contents.listed;
  const [oldEntries, entries] = [old, resource].map(
    ({ definition }) => definition.registry.inside(definition.listedAs).key,
  );
  if (!areListed && oldEntries !== entries)
    return [
      ['the entries of resource_registry for its members changed', `any member of ${label} may be replaced`],
    ];
  const isCounted = areListed || changesOnlyAtEnd(contents);
  if (isCounted || !difference(sizeBehind(before.size), sizeBehind(after.size))) return [];
  return [extend(causeOfResize(resource), `${label} may gain or lose members`)];
}

/** Whether a group that is too large to list can only gain or lose its highest indexes, of which the number is known. */
export function changesOnlyAtEnd({ membership, previous }: GroupLevel): boolean {
  return (
    membership.roster.naming === 'index' &&
    membership.count !== undefined &&
    previous?.membership.count !== undefined &&
    !difference(previous.membership.roster.removed, membership.roster.removed)
  );
}

/** A line for each thing that happens inside a resource, so that its own reasons tell the whole story. */
export function summaryOf({ contents, trail }: Resource, inside: readonly ResourceImpact[]): Chain[] {
  const isGroup = contents?.kind === 'group';
  const all = withContents(inside);
  const say = (resources: readonly ResourceImpact[], one: string, many: string): Chain[] => {
    const names = resources.map((resource) => resource.trail.slice(trail.length).join('/'));
    if (names.length === 0) return [];
    const areMembers = isGroup && resources.every((resource) => resource.trail.length === trail.length + 1);
    if (areMembers && names[0] === ANY_MEMBER)
      return [[`each ${inside.length > 1 ? 'other ' : ''}member ${one}`]];
    const isPlural = names.length > 1 || resources.some(({ count }) => count > 1);
    const subject = areMembers
      ? `${isPlural ? 'members' : 'member'} ${abridged(names)}`
      : `inside it, ${abridged(names)}`;
    return [[`${subject} ${isPlural ? many : one}`]];
  };
  const having = (change: Change, among: readonly ResourceImpact[]): ResourceImpact[] => {
    const direct = inside.filter((resource) => resource.change === change);
    return direct.length > 0 ? direct : among.filter((resource) => resource.change === change);
  };
  const lines = [
    ...say(having('deleted', all), 'is deleted', 'are deleted'),
    ...say(having('replaced', all), 'is replaced', 'are replaced'),
    ...say(having('unknown', all), 'may change', 'may change'),
    ...say(having('updated', []), 'is updated', 'are updated'),
    ...say(having('added', []), 'is added', 'are added'),
  ];
  return isGroup && lines.length > 0 ? [...lines, ...say(having('unchanged', []), 'stays', 'stay')] : lines;
}

export function adviceOn(resource: Resource, inside: readonly ResourceImpact[]): string[] {
  const { contents } = resource;
  if (contents?.kind !== 'group') return [];
  const { advice, roster, size } = contents.membership;
  if (roster.naming === 'random' && difference(contents.previous?.membership.size, size))
    return [
      'Members are numbered by age here, and the group is taken to have the size that it started with.',
    ];
  return advice && sparedByChance(resource, inside).length > 0 ? [advice] : [];
}

/** The members that stay, if the group loses some that nobody has named and could be told which. */
export function sparedByChance({ contents }: Resource, inside: readonly ResourceImpact[]): string[] {
  if (contents?.kind !== 'group' || !contents.membership.advice) return [];
  const { removed } = contents.membership.roster;
  if (!inside.some(({ change, name }) => change === 'deleted' && !removed.includes(name))) return [];
  if (inside.some(({ name }) => name === ANY_MEMBER)) return [];
  return inside.filter(({ change }) => change !== 'deleted').map(({ name }) => name);
}

/** What there is to say of a group or a nested stack on account of what it holds. */

import { ANY_MEMBER, sizeBehind } from '../evaluate';
import { LIMITS } from '../limits';
import { abridged } from '../words';
import { type CauseChain, causeOfResize, extend } from './causes';
import type { ComparedGroup } from './compared-group';
import type { ComparedResource, Container, WhyClosed } from './compared-resource';
import { type ResourceChange, type ResourceImpact, withContents } from './impact';

const WHY_CLOSED: Readonly<Record<WhyClosed, string>> = {
  missing: 'its template is missing',
  unreadable: 'its template cannot be read',
  undefined: 'its members are not known',
  limit: `it is past the limit of ${LIMITS.resourcesInTree} resources or of Heat’s depth`,
};

export function resourcesOf(container: Container | undefined): ComparedResource[] {
  return container?.names.flatMap((name) => container.resource(name) ?? []) ?? [];
}

export function causeOfDrop({ owner, membership }: ComparedGroup, name: string): CauseChain {
  const why = membership.whyDropped(name);
  return membership.roster.removed.includes(name) ? [why] : extend(causeOfResize(owner), why);
}

/** Why it cannot be said what happens to all that a resource holds. */
export function doubtsInside(old: ComparedResource, resource: ComparedResource): CauseChain[] {
  const { label, contents, verdict } = resource;
  const { comparer } = resource.side;
  const whyClosed = [resource.inside, old.inside].find((inside) => typeof inside === 'string');
  if (whyClosed) {
    const isSettled =
      whyClosed === 'missing' ||
      whyClosed === 'unreadable' ||
      (whyClosed === 'undefined' && verdict.findings.length === 0);
    return isSettled ? [] : [[`anything in ${label} may be replaced (${WHY_CLOSED[whyClosed]})`]];
  }
  if (contents?.kind !== 'group' || !contents.previous) return [];
  const [before, after] = [contents.previous.membership, contents.membership];
  if (after.removedIds.length > 0 && comparer.difference(before.removedIds, after.removedIds))
    return [
      [
        'removal_policies lists something that may be the ID of a member',
        `any member of ${label} may be deleted`,
      ],
    ];
  if (after.mayShrink) return [[after.mayShrink, `${label} may lose members`]];
  const areListed = contents.previous.isListed && contents.isListed;
  const [oldEntries, entries] = [old, resource].map(
    ({ instance }) => instance.registry.inside(instance.listedAs).key,
  );
  if (!areListed && oldEntries !== entries)
    return [
      ['the entries of resource_registry for its members changed', `any member of ${label} may be replaced`],
    ];
  const isCounted = areListed || changesOnlyAtEnd(contents);
  if (isCounted || !comparer.difference(sizeBehind(before.roster.size), sizeBehind(after.roster.size)))
    return [];
  return [extend(causeOfResize(resource), `${label} may gain or lose members`)];
}

/** Whether a group that is too large to list can only gain or lose its highest indexes, of which the number is known. */
export function changesOnlyAtEnd({ members, previous, side }: ComparedGroup): boolean {
  return (
    members.naming === 'index' &&
    members.count !== undefined &&
    previous?.members.count !== undefined &&
    !side.comparer.difference(previous.members.removed, members.removed)
  );
}

/** A line for each thing that happens inside a resource, so that its own reasons tell the whole story. */
export function summaryOf(
  { contents, resourcePath }: ComparedResource,
  inside: readonly ResourceImpact[],
): CauseChain[] {
  const isGroup = contents?.kind === 'group';
  const all = withContents(inside);
  const say = (resources: readonly ResourceImpact[], one: string, many: string): CauseChain[] => {
    const names = resources.map((resource) => resource.resourcePath.slice(resourcePath.length).join('/'));
    if (names.length === 0) return [];
    const areMembers =
      isGroup && resources.every((resource) => resource.resourcePath.length === resourcePath.length + 1);
    if (areMembers && names[0] === ANY_MEMBER)
      return [[`each ${inside.length > 1 ? 'other ' : ''}member ${one}`]];
    const isPlural = names.length > 1 || resources.some(({ count }) => count > 1);
    const subject = areMembers
      ? `${isPlural ? 'members' : 'member'} ${abridged(names)}`
      : `inside it, ${abridged(names)}`;
    return [[`${subject} ${isPlural ? many : one}`]];
  };
  const having = (change: ResourceChange, among: readonly ResourceImpact[]): ResourceImpact[] => {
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

export function adviceOn(resource: ComparedResource, inside: readonly ResourceImpact[]): string[] {
  const { contents } = resource;
  if (contents?.kind !== 'group') return [];
  const { advice, roster } = contents.membership;
  if (
    roster.naming === 'random' &&
    resource.side.comparer.difference(contents.previous?.members.size, roster.size)
  )
    return [
      'Members are numbered by age here, and the group is taken to have the size that it started with.',
    ];
  return advice && sparedByChance(resource, inside).length > 0 ? [advice] : [];
}

/** The members that stay, if the group loses some that nobody has named and could be told which. */
export function sparedByChance({ contents }: ComparedResource, inside: readonly ResourceImpact[]): string[] {
  if (contents?.kind !== 'group' || !contents.membership.advice) return [];
  const { removed } = contents.membership.roster;
  if (!inside.some(({ change, name }) => change === 'deleted' && !removed.includes(name))) return [];
  if (inside.some(({ name }) => name === ANY_MEMBER)) return [];
  return inside.filter(({ change }) => change !== 'deleted').map(({ name }) => name);
}

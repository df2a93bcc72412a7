/** Gives the cards on the canvas the status and the addresses of their resources in the running stack. */
import { deepEqual } from 'fast-equals';
import { ANY_MEMBER } from '../../hot/evaluate';
import { resourceId } from '../../hot/graph';
import { isGroup, REMOTE_STACK } from '../../hot/kinds';
import { groupBy } from '../../hot/model';
import type { ResourcePath } from '../../hot/stack';
import { originOf, scopedId } from '../../hot/topology';
import { getState, subscribe } from '../state';
import { type DrawnStack, drawnStacks, drawsSameStacks } from '../view/scopes';
import {
  countProgress,
  hasMadeUpNames,
  type LiveResource,
  levelAt,
  type ProgressCount,
  resourceNamed,
  WAITING,
} from './progress';
import { memberMarkId, mostUrgent, type StatusMark, useStatusMarks } from './state';
import { actionOf } from './timeline';
import { useWatch } from './watch';

const WAITING_MARK: StatusMark = {
  ...WAITING,
  reason: '',
  count: undefined,
  addresses: [],
  addressesByNetwork: new Map(),
};

export function keepMarked(): void {
  useWatch.subscribe(({ resources }, before) => resources !== before.resources && mark());
  subscribe((state, before) => drawsSameStacks(state, before) || mark());
}

function mark(): void {
  const old = useStatusMarks.getState();
  const { resources } = useWatch.getState();
  if (resources.length + old.size === 0) return;
  const marks = new Map<string, StatusMark>();
  // An unchanged mark keeps its identity, so that its card does not render again.
  const put = (id: string, fresh: StatusMark): void => {
    const before = old.get(id);
    marks.set(id, before && deepEqual(before, fresh) ? before : fresh);
  };
  const stacks = drawnStacks(getState());
  const nodes = groupBy(getState().shown.drawing?.graph.nodes ?? [], (node) => originOf(node).scope);
  for (const stack of stacks) {
    const paths = pathsDrawnBy(stack, stacks, resources);
    const holders = paths.flatMap((path) => nearestHolder(resources, path) ?? []);
    const areDue = holders.some(isYetToBeFilled);
    // Heat says nothing of a nested stack's resources until it starts on them, and has no events for a remote stack's.
    const remote = holders.filter(({ type, inside }) => type === REMOTE_STACK.type && inside.length === 0);
    const fallback = remote.length > 0 ? markOf(remote, remote.length) : areDue && WAITING_MARK;
    for (const { id, nature, enabled } of nodes.get(stack.id) ?? [])
      if (fallback && nature === 'resource' && enabled) put(id, fallback);
    const byName = groupBy(
      paths.flatMap((path) => levelAt(resources, path)),
      ({ name }) => name,
    );
    for (const [name, alike] of byName) {
      const id = scopedId(stack.id, resourceId(name));
      put(id, markOf(alike, areDue ? paths.length : alike.length));
      const members = alike[0]?.inside ?? [];
      const areNumbered = hasMadeUpNames(members);
      for (const [index, member] of members.entries())
        put(memberMarkId(id, areNumbered ? String(index) : member.name), markOf([member], 1));
    }
  }
  useStatusMarks.setState(marks, true);
}

/** A drawn stack stands for all the members of a group, unless some of them differ and are drawn apart. */
function pathsDrawnBy(
  { id, path }: DrawnStack,
  stacks: readonly DrawnStack[],
  resources: readonly LiveResource[],
): ResourcePath[] {
  const steps = id.split('/');
  return path.reduce<ResourcePath[]>(
    (paths, name, depth) => {
      const group = `${steps.slice(0, depth).join('/')}/`;
      const isApart = (other: DrawnStack): boolean =>
        other.id.startsWith(group) && other.id.split('/')[depth] !== ANY_MEMBER;
      const standsForAll = steps[depth] === ANY_MEMBER && !stacks.some(isApart);
      return paths.flatMap((above) => {
        const members = standsForAll
          ? levelAt(resources, above).filter(({ phase }) => phase !== 'deleted')
          : [];
        return members.length > 0 ? members.map(({ resourcePath }) => resourcePath) : [[...above, name]];
      });
    },
    [[]],
  );
}

/** Returns the resource at a path, or else the innermost one above it that Heat has told of. */
function nearestHolder(resources: readonly LiveResource[], path: ResourcePath): LiveResource | undefined {
  return path
    .map((name, depth) => resourceNamed(levelAt(resources, path.slice(0, depth)), name))
    .findLast(Boolean);
}

function isYetToBeFilled(holder: LiveResource): boolean {
  return ['waiting', 'busy'].includes(holder.phase) && ['INIT', 'CREATE'].includes(actionOf(holder));
}

/** Sums up like resources, of which there will be `expected`. */
function markOf(alike: readonly LiveResource[], expected: number): StatusMark {
  const urgent = mostUrgent(alike);
  const { phase, words } = !urgent || (urgent.phase === 'done' && alike.length < expected) ? WAITING : urgent;
  const { done, total } = expected > 1 ? countAlike(alike, expected) : countProgress(urgent?.inside ?? []);
  // A group of servers or ports is drawn as one card, which so has the addresses of its members.
  const holders = alike.flatMap((each) => (isGroup(each.type) ? each.inside : each));
  const networks = holders.flatMap(({ addressesByNetwork = {} }) => Object.entries(addressesByNetwork));
  const byNetwork = groupBy(networks, ([network]) => network);
  const hasAddresses = phase !== 'deleted';
  return {
    phase,
    words,
    reason: phase === 'failed' ? (urgent?.reason ?? '') : '',
    count:
      (phase === 'busy' && total > 0) || (phase === 'waiting' && done > 0) ? `${done}/${total}` : undefined,
    addresses: hasAddresses ? holders.flatMap(({ addresses = [] }) => addresses) : [],
    addressesByNetwork: new Map(
      Array.from(hasAddresses ? byNetwork : [], ([network, lists]) => [
        network,
        lists.flatMap(([, list]) => list),
      ]),
    ),
  };
}

function countAlike(alike: readonly LiveResource[], total: number): ProgressCount {
  return { done: alike.filter(({ phase }) => phase === 'done' || phase === 'deleted').length, total };
}

/** Gives the cards on the canvas the status of their resources in the running stack. */
import { deepEqual } from 'fast-equals';
import { resourceId } from '../../hot/graph';
import { shownTrail } from '../changes/marks';
import { getState, subscribe } from '../state';
import { countProgress, hasMadeUpNames, type LiveResource, levelAt } from './progress';
import { memberMarkId, type StatusMark, useStatusMarks } from './state';
import { useWatch } from './watch';

export function keepMarked(): void {
  useWatch.subscribe(({ resources }, before) => resources !== before.resources && mark());
  subscribe((state, before) => deepEqual(shownTrail(state), shownTrail(before)) || mark());
}

function mark(): void {
  const trail = shownTrail(getState());
  const level = trail ? levelAt(useWatch.getState().resources, trail) : [];
  const old = useStatusMarks.getState();
  const marks = new Map<string, StatusMark>();
  // An unchanged mark keeps its identity, so that its card does not render again.
  const put = (id: string, resource: LiveResource): void => {
    const [before, fresh] = [old.get(id), markOf(resource)];
    marks.set(id, before && deepEqual(before, fresh) ? before : fresh);
  };
  for (const resource of level) {
    const { name, inside } = resource;
    const areNumbered = hasMadeUpNames(inside);
    put(resourceId(name), resource);
    for (const [index, member] of inside.entries())
      put(memberMarkId(name, areNumbered ? String(index) : member.name), member);
  }
  if (marks.size + old.size > 0) useStatusMarks.setState(marks, true);
}

function markOf({ phase, words, reason, inside }: LiveResource): StatusMark {
  const { done, total } = countProgress(inside);
  return {
    phase,
    words,
    reason: phase === 'failed' ? reason : '',
    count: phase === 'busy' && total > 0 ? `${done}/${total}` : undefined,
  };
}

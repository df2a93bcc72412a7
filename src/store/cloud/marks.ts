/** Gives the cards on the canvas the status of their resources in the running stack. */
import { deepEqual } from 'fast-equals';
import { resourceId } from '../../hot/graph';
import { scopedId } from '../../hot/topology';
import { getState, subscribe } from '../state';
import { drawnStacks, drawsSameStacks } from '../view/scopes';
import { countProgress, hasMadeUpNames, type LiveResource, levelAt } from './progress';
import { memberMarkId, type StatusMark, useStatusMarks } from './state';
import { useWatch } from './watch';

export function keepMarked(): void {
  useWatch.subscribe(({ resources }, before) => resources !== before.resources && mark());
  subscribe((state, before) => drawsSameStacks(state, before) || mark());
}

function mark(): void {
  const old = useStatusMarks.getState();
  const marks = new Map<string, StatusMark>();
  // An unchanged mark keeps its identity, so that its card does not render again.
  const put = (id: string, resource: LiveResource): void => {
    const [before, fresh] = [old.get(id), markOf(resource)];
    marks.set(id, before && deepEqual(before, fresh) ? before : fresh);
  };
  for (const { id: scope, path } of drawnStacks(getState()))
    for (const resource of levelAt(useWatch.getState().resources, path)) {
      const { name, inside } = resource;
      const areNumbered = hasMadeUpNames(inside);
      const id = scopedId(scope, resourceId(name));
      put(id, resource);
      for (const [index, member] of inside.entries())
        put(memberMarkId(id, areNumbered ? String(index) : member.name), member);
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

import { Cannot, type Draft, type Template } from '../../model';
import { children, type Data } from '../../syntax';
import { nounFor } from '../registry';
import { expectNoConflict } from './conflicts';
import { routeFloatingIps } from './floating-routes';
import type { End, Recipe } from './recipe';

/** Carries out one way of wiring two ends, with the checks and the routing that every wire gets. */
export function writeWire(draft: Draft, write: Recipe['write'], a: End, b: End): string | undefined {
  const before = draft.template;
  const earlier = draft.changes.length;
  const label = write(draft, a, b);
  if (label === undefined) return undefined;

  const written = draft.changes
    .slice(earlier)
    .flatMap((change) => (change.op === 'set' ? [change.value] : []));
  const group = [a, b].find(({ isMember, value }) => isMember && holds(written, value));
  if (group)
    throw new Cannot(`${group.name} is a group, and this wire needs a single ${nounFor(group.role)}.`);
  return label + finishWire(draft, before);
}

/** Returns words for the label. */
export function finishWire(draft: Draft, before: Template): string {
  expectNoConflict(before, draft.template);
  return routeFloatingIps(draft, before);
}

function holds(data: Data, part: Data): boolean {
  return data === part || children(data).some(([, child]) => holds(child, part));
}

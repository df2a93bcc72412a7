/** How far a stack has come, as the page shows it. */
import type { ResourcePath } from '../../hot/stack';
import type { Progress } from '../../protocol';
import {
  actionOf,
  hasFailed,
  isBusy,
  isDeleted,
  keyOf,
  type Timeline,
  type TrackedResource,
} from './timeline';

export type Phase = 'waiting' | 'busy' | 'done' | 'deleted' | 'failed';

export interface StatusSummary {
  readonly phase: Phase;
  /** Such as "creating", "complete" or "update failed". */
  readonly words: string;
}

export interface LiveResource extends TrackedResource, StatusSummary {
  readonly name: string;
  /** Its members, or the resources of its nested stack. */
  readonly inside: readonly LiveResource[];
}

const DOING: Readonly<Record<string, string>> = {
  CREATE: 'creating',
  UPDATE: 'updating',
  DELETE: 'deleting',
  ROLLBACK: 'rolling back',
};
const DONE: Readonly<Record<string, string>> = { SUSPEND: 'suspended', ROLLBACK: 'rolled back' };
export const WAITING: StatusSummary = { phase: 'waiting', words: 'waiting' };

export function summariseStatus(progress: Progress): StatusSummary {
  const action = actionOf(progress);
  const verb = action.toLowerCase();
  if (action === 'INIT') return { phase: 'waiting', words: 'not started' };
  if (isBusy(progress)) return { phase: 'busy', words: DOING[action] ?? `${verb} in progress` };
  if (hasFailed(progress)) return { phase: 'failed', words: `${verb} failed` };
  if (isDeleted(progress)) return { phase: 'deleted', words: 'deleted' };
  return { phase: 'done', words: DONE[action] ?? 'complete' };
}

const byName = new Intl.Collator('en', { numeric: true });

/** Returns the root's resources, each with its members or nested resources. */
export function treeOf({ resources }: Timeline, stack: Progress): LiveResource[] {
  const byParent = new Map<string, TrackedResource[]>();
  for (const resource of resources.values()) {
    const parent = keyOf(resource.resourcePath.slice(0, -1));
    const siblings = byParent.get(parent) ?? [];
    byParent.set(parent, siblings);
    siblings.push(resource);
  }
  const isWaiting = (resource: TrackedResource): boolean =>
    isBusy(stack) && (actionOf(resource) === 'INIT' || (actionOf(stack) === 'DELETE' && !resource.span));
  const beneath = (resourcePath: ResourcePath): LiveResource[] =>
    (byParent.get(keyOf(resourcePath)) ?? [])
      .map((resource) => {
        // Heat lists nothing of a deleted stack, so the last events of its resources may go unseen.
        const own = isDeleted(stack) ? { ...resource, status: stack.status } : resource;
        return {
          ...own,
          ...(isWaiting(own) ? WAITING : summariseStatus(own)),
          name: own.resourcePath.at(-1) ?? '',
          inside: beneath(own.resourcePath),
        };
      })
      .sort((a, b) => byName.compare(a.name, b.name));
  return beneath([]);
}

export function allOf(resources: readonly LiveResource[]): LiveResource[] {
  return resources.flatMap((resource) => [resource, ...allOf(resource.inside)]);
}

/** Returns the resources of the nested stack at a resource path. */
export function levelAt(
  resources: readonly LiveResource[],
  resourcePath: ResourcePath,
): readonly LiveResource[] {
  return resourcePath.reduce((level, name) => resourceNamed(level, name)?.inside ?? [], resources);
}

/** Heat generates the names of a scaling group's members, so the page finds those by number. */
export function resourceNamed(level: readonly LiveResource[], name: string): LiveResource | undefined {
  return (
    level.find((each) => each.name === name) ?? (hasMadeUpNames(level) ? level[Number(name)] : undefined)
  );
}

export function hasMadeUpNames(level: readonly LiveResource[]): boolean {
  return level.every(({ name }) => /^[a-z\d]{12}$/.test(name));
}

/**
 * Returns the resources that caused a failure. The stacks and groups above them fail too, and only repeat the
 * reason.
 */
export function failuresIn(resources: readonly LiveResource[]): LiveResource[] {
  return resources.flatMap((resource) => {
    const inner = failuresIn(resource.inside);
    return inner.length === 0 && resource.phase === 'failed' ? [resource] : inner;
  });
}

export interface ProgressCount {
  readonly done: number;
  readonly total: number;
}

/**
 * Counts the finished resources among those in the latest operation. Heat reports a nested stack's resources only
 * when it reaches them, and unchanged ones never, so `expected` gives the total that the templates predict.
 */
export function countProgress(resources: readonly LiveResource[], expected = 0): ProgressCount {
  const involved = allOf(resources).filter(({ span, phase }) => span || phase === 'waiting');
  const done = involved.filter(({ phase }) => phase === 'done' || phase === 'deleted').length;
  return { done, total: Math.max(involved.length, expected) };
}

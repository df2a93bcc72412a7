/** Builds the state of a stack's resources from Heat's events and resource listings. */
import type { ResourcePath } from '../../hot/stack';
import type { Progress, StackEvent, StackResource } from '../../protocol';

/** One create, update or delete, in milliseconds by the cloud's clock. */
export interface RunPeriod {
  readonly started: number;
  readonly ended?: number | undefined;
}

export interface TrackedResource
  extends Progress,
    Partial<Pick<StackResource, 'type' | 'id' | 'addresses' | 'addressesByNetwork' | 'deployment'>> {
  readonly resourcePath: ResourcePath;
  /** Undefined unless the stack's latest operation has touched the resource. */
  readonly span?: RunPeriod | undefined;
  /**
   * The latest operation created the resource, so a later DELETE event under its name is about the one that it
   * replaces.
   */
  readonly isNew?: boolean | undefined;
}

export interface Timeline {
  /** The resources, by `keyOf` their resource paths. */
  readonly resources: ReadonlyMap<string, TrackedResource>;
  /** The period of the stack's latest operation. */
  readonly span?: RunPeriod | undefined;
  /** Oldest first. */
  readonly events: readonly StackEvent[];
}

export const EMPTY_TIMELINE: Timeline = { resources: new Map(), events: [] };

/** As many as Heat keeps for one stack. */
const MAX_EVENTS = 1000;

export const keyOf = (resourcePath: ResourcePath): string => JSON.stringify(resourcePath);
export const actionOf = ({ status }: Progress): string => status.split('_', 1)[0] ?? '';
export const isBusy = ({ status }: Progress): boolean => status.endsWith('_IN_PROGRESS');
export const hasFailed = ({ status }: Progress): boolean => status.endsWith('_FAILED');
export const isDeleted = ({ status }: Progress): boolean => status === 'DELETE_COMPLETE';

/** Adds events to the timeline. Returns the same object if none of them is new. */
export function withEvents(timeline: Timeline, events: readonly StackEvent[]): Timeline {
  const known = new Set(timeline.events.map(({ id }) => id));
  // Old events that were dropped here come again if Heat is asked from the start.
  const oldest = timeline.events.length < MAX_EVENTS ? '' : (timeline.events[0]?.time ?? '');
  const news = events.filter(({ id, time }) => !known.has(id) && time > oldest);
  if (news.length === 0) return timeline;

  const resources = new Map(timeline.resources);
  let { span } = timeline;
  // A signal is logged as an event, but is no change of state.
  for (const event of news.filter((each) => actionOf(each) !== 'SIGNAL')) {
    const key = keyOf(event.resourcePath);
    if (event.resourcePath.length > 0) resources.set(key, after(event, resources.get(key)));
    else if (!isBusy(event)) span = spanAfter(event, span);
    else {
      span = { started: Date.parse(event.time) };
      forgetRun(resources);
    }
  }
  return { resources, span, events: [...timeline.events, ...news].slice(-MAX_EVENTS) };
}

function forgetRun(resources: Map<string, TrackedResource>): void {
  for (const [key, resource] of resources) {
    if (isDeleted(resource)) resources.delete(key);
    else resources.set(key, { ...resource, span: undefined, isNew: false });
  }
}

function after(event: StackEvent, before: TrackedResource | undefined): TrackedResource {
  if (before?.isNew && actionOf(event) === 'DELETE' && !hasFailed(event)) return before;
  const { resourcePath, status, reason } = event;
  const isNew = before?.isNew || actionOf(event) === 'CREATE';
  return { ...before, resourcePath, status, reason, isNew, span: spanAfter(event, before?.span) };
}

function spanAfter(event: StackEvent, span: RunPeriod | undefined): RunPeriod {
  const moment = Date.parse(event.time);
  return { started: span?.started ?? moment, ended: isBusy(event) ? undefined : moment };
}

/** Replaces the resources with Heat's listing, but keeps those that the latest operation has deleted. */
export function withListing(timeline: Timeline, listing: readonly StackResource[]): Timeline {
  const resources = new Map([...timeline.resources].filter(([, each]) => each.span && isDeleted(each)));
  for (const resource of listing) {
    const key = keyOf(resource.resourcePath);
    const { span, isNew } = timeline.resources.get(key) ?? {};
    resources.set(key, { ...resource, span, isNew });
  }
  return { ...timeline, resources };
}

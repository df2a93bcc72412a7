/** Polls the stack that the open workspace is linked to. */

import { create } from 'zustand';
import type { StackDetails, StackRef } from '../../protocol';
import { services } from '../services';
import { type CloudError, toCloudError } from './cloud-error';
import { callCloud } from './connection';
import { type StackLink, setLink } from './link';
import { allOf, type LiveResource, treeOf } from './progress';
import { useCloud } from './state';
import {
  actionOf,
  EMPTY_TIMELINE,
  isBusy,
  isDeleted,
  type Timeline,
  withEvents,
  withListing,
} from './timeline';

export interface WatchState {
  /** Undefined until Heat has answered. */
  readonly stack?: StackDetails | undefined;
  readonly timeline: Timeline;
  readonly resources: readonly LiveResource[];
  /** Why the last poll failed. The known state is kept, and polling goes on. */
  readonly cloudError?: CloudError | undefined;
}

const UNWATCHED: WatchState = { timeline: EMPTY_TIMELINE, resources: [] };

export const useWatch = create<WatchState>(() => UNWATCHED);

/** Milliseconds between polls. */
const BUSY_PAUSE = 1000;
const IDLE_PAUSE = 5000;
const LONGEST_PAUSE = 30_000;

export function keepWatching(): void {
  const { cloud } = services();
  useCloud.subscribe(({ link }, before) => {
    if (link?.id === before.link?.id) return;
    cloud.watcher?.stop();
    useWatch.setState(UNWATCHED, true);
    cloud.watcher = link && new Watcher({ name: link.name, id: link.id });
    pollNow();
  });
}

/** Polls at once, for when the stack is expected to have changed. */
export function pollNow(): void {
  void services().cloud.watcher?.poll();
}

/** Whether somebody else has updated the stack since the user last did, or took it as the baseline. */
export function isUpdatedElsewhere(link: StackLink, stack: StackDetails): boolean {
  // Heat also sets `updated` when it deletes a stack.
  if (actionOf(stack) === 'DELETE') return false;
  return stack.updated !== null && stack.updated > (link.seen ?? '') && !link.awaitsOwnUpdate;
}

export class Watcher {
  private timer: ReturnType<typeof setTimeout> | undefined;
  private isPolling = false;
  private isStopped = false;
  /** `pollNow` was called, so the stack is read whether or not there are new events. */
  private isAsked = false;
  private misses = 0;
  /** The id of the last event seen. */
  private after: string | undefined;

  constructor(private readonly ref: StackRef) {}

  stop(): void {
    this.isStopped = true;
    clearTimeout(this.timer);
  }

  async poll(isAsked = true): Promise<void> {
    this.isAsked ||= isAsked;
    if (this.isPolling) return;
    clearTimeout(this.timer);
    this.isPolling = true;
    const pause = await this.read().then(
      (isLively) => {
        this.misses = 0;
        return this.isAsked ? 0 : isLively ? BUSY_PAUSE : IDLE_PAUSE;
      },
      (error: unknown) => this.miss(toCloudError(error)),
    );
    this.isPolling = false;
    const { stack } = useWatch.getState();
    if (!this.isStopped && !(stack && isDeleted(stack)))
      this.timer = setTimeout(() => void this.poll(false), pause);
  }

  private miss(cloudError: CloudError): number {
    if (!this.isStopped) useWatch.setState({ cloudError });
    return Math.min(BUSY_PAUSE * 2 ** this.misses++, LONGEST_PAUSE);
  }

  /** Polls once, and resolves to whether more is likely to happen soon. A poll that fails halfway changes nothing. */
  private async read(): Promise<boolean> {
    const { ref, after, isAsked } = this;
    const known = useWatch.getState();
    this.isAsked = false;
    const events = await this.eventsAfter(after);
    const told = withEvents(known.timeline, events);
    const hasNews = told !== known.timeline;
    const isDue = hasNews || isAsked || known.cloudError || useCloud.getState().link?.awaitsOwnUpdate;
    // Showing a stack resolves its outputs, and listing it asks Nova about each server, so both are done only when
    // needed.
    const stack =
      known.stack && !isBusy(known.stack) && !isDue ? known.stack : await callCloud('stack/show', ref);
    const hasSettled = !isBusy(stack) && (hasNews || stack.status !== known.stack?.status);
    const listing =
      !isDeleted(stack) && (!known.stack || hasSettled) ? await callCloud('stack/resources', ref) : undefined;
    // Polling ends once the stack is deleted, so its last events are fetched now.
    const last = isDeleted(stack) ? await this.eventsAfter(events.at(-1)?.id ?? after) : [];
    if (this.isStopped) return false;

    this.after = events.at(-1)?.id ?? after;
    const timeline = listing ? withListing(told, listing.resources) : withEvents(told, last);
    const isSame = timeline === known.timeline && stack.status === known.stack?.status;
    const resources = isSame ? known.resources : treeOf(timeline, stack);
    noteOwnUpdate(stack);
    useWatch.setState({ stack, timeline, resources, cloudError: undefined });
    return hasNews || hasSettled || isBusy(stack) || allOf(resources).some(isBusy);
  }

  /** Heat drops old events, and those of deleted nested stacks, so the last event seen may no longer exist. */
  private async eventsAfter(after: string | undefined): Promise<Timeline['events']> {
    try {
      return (await callCloud('stack/events', { ...this.ref, ...(after && { after }) })).events;
    } catch (error) {
      if (toCloudError(error).kind !== 'missing') throw error;
      return after === undefined ? [] : this.eventsAfter(undefined);
    }
  }
}

function noteOwnUpdate({ updated }: StackDetails): void {
  const { link } = useCloud.getState();
  if (link?.awaitsOwnUpdate && updated !== link.seen)
    setLink({ ...link, seen: updated, awaitsOwnUpdate: false });
}

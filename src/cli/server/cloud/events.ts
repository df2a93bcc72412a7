import type { Data } from '../../../hot/syntax';
import type { StackEvent, StackRef } from '../../../protocol';
import type { CloudClient } from './client';
import { listAt, textAt } from './fields';
import { ALL_LEVELS, linkedStack, type NestedStackPaths } from './nested-stack-paths';
import { pathOf, timeAt } from './stacks';

const PAGE_SIZE = 500;

export async function listEvents(
  client: CloudClient,
  stackPaths: NestedStackPaths,
  root: StackRef,
  after: string | undefined,
): Promise<StackEvent[]> {
  let events = await eventsAfter(client, `${pathOf(root)}/events?${ALL_LEVELS}&`, after);
  // Heat finds the levels through their resources, so `nested_depth` gives no events for a stack without resources.
  if (events.length === 0) events = await ownEventsIfBare(client, root, after);

  const placed = events.flatMap((event) => {
    const stack = linkedStack(event, 'stack') ?? root;
    const isOwn = textAt(event, 'physical_resource_id') === stack.id;
    // A nested stack's own events are dropped, because its resource in the parent has the same ones.
    return isOwn && stack.id !== root.id ? [] : { event, stack, isOwn };
  });
  const resourcePaths = await stackPaths.pathsOf(
    client,
    root,
    placed.map(({ stack }) => stack),
  );
  return placed.flatMap(({ event, stack, isOwn }) => {
    const resourcePath = resourcePaths.get(stack.id);
    if (!resourcePath) return [];
    return {
      id: textAt(event, 'id'),
      time: timeAt(event, 'event_time'),
      resourcePath: isOwn ? [] : [...resourcePath, textAt(event, 'resource_name')],
      status: textAt(event, 'resource_status'),
      reason: textAt(event, 'resource_status_reason'),
    };
  });
}

/** Queries all levels again if the root has events, since taking only the root's could skip new nested ones. */
async function ownEventsIfBare(
  client: CloudClient,
  root: StackRef,
  after: string | undefined,
): Promise<Data[]> {
  const own = await eventsAfter(client, `${pathOf(root)}/events?`, after);
  if (own.length === 0) return own;
  const all = await eventsAfter(client, `${pathOf(root)}/events?${ALL_LEVELS}&`, after);
  return all.length > 0 ? all : own;
}

/** This list has no links: a full page means that there may be more. */
async function eventsAfter(client: CloudClient, start: string, after: string | undefined): Promise<Data[]> {
  const events: Data[] = [];
  for (let marker = after; ; marker = textAt(events.at(-1), 'id')) {
    const query = new URLSearchParams({
      sort_dir: 'asc',
      limit: String(PAGE_SIZE),
      ...(marker && { marker }),
    });
    const page = listAt(await client.read('Heat', start + query, 'events'), 'events');
    events.push(...page);
    if (page.length < PAGE_SIZE || textAt(page.at(-1), 'id') === marker) return events;
  }
}

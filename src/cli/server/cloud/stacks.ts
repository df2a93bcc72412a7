/** Lists and reads stacks. */
import { MASK } from '../../../hot/launch';
import { at, type Data } from '../../../hot/syntax';
import type { StackDetails, StackRef, StackSummary } from '../../../protocol';
import { toJson } from '../../json';
import type { CloudClient } from './client';
import { linkIn, listAt, mapAt, textAt } from './fields';

export function pathOf({ name, id }: StackRef): string {
  return `/stacks/${encodeURIComponent(name)}/${encodeURIComponent(id)}`;
}

/** Older releases of Heat leave out the time zone, and a browser would then read the time as local. */
export function timeAt(data: Data | undefined, field: string): string {
  return textAt(data, field).replace(/(?<=T[\d:.]+)$/, 'Z');
}

function summaryOf(stack: Data | undefined): StackSummary {
  return {
    name: textAt(stack, 'stack_name'),
    id: textAt(stack, 'id'),
    status: textAt(stack, 'stack_status'),
    reason: textAt(stack, 'stack_status_reason'),
    created: timeAt(stack, 'creation_time'),
    updated: timeAt(stack, 'updated_time') || null,
  };
}

/** Heat names a stack's project in an administrator's lists, and always in the stack's link to itself. */
export function isInProject(stack: Data | undefined, project: string): boolean {
  const [, linked] = /\/([^/]+)\/stacks\/[^/]+\/[^/]+$/.exec(linkIn(listAt(stack, 'links'), 'self')) ?? [];
  const owner = textAt(stack, 'project') || linked;
  return owner === undefined || owner === project || owner === encodeURIComponent(project);
}

/** An administrator's list has every project's stacks unless it is filtered, and a filter that Heat does not know is ignored. */
async function ownStacks(client: CloudClient, query: Record<string, string>): Promise<StackSummary[]> {
  const { id } = await client.project();
  const stacks = await client.readAll(
    'Heat',
    `/stacks?${new URLSearchParams({ ...query, tenant: id })}`,
    'stacks',
  );
  return stacks.filter((stack) => isInProject(stack, id)).map(summaryOf);
}

/** Newest first. */
export function listStacks(client: CloudClient): Promise<StackSummary[]> {
  return ownStacks(client, { limit: '200' });
}

export async function stackNamed(client: CloudClient, name: string): Promise<StackSummary | undefined> {
  return (await ownStacks(client, { name })).find((stack) => stack.name === name);
}

export async function ownStackWithId(client: CloudClient, id: string): Promise<StackSummary | undefined> {
  return (await ownStacks(client, { id })).find((stack) => stack.id === id);
}

export async function showStack(client: CloudClient, ref: StackRef): Promise<StackDetails> {
  return detailsOf(at(await client.readExactly('Heat', pathOf(ref), 'stack'), 'stack'));
}

interface StackOverview extends StackDetails {
  /** The id of the stack that it is nested in. */
  readonly parent: string;
  readonly tags: readonly string[];
}

/** Reads a stack without resolving its outputs, which can take Heat a long time. */
export async function readStackOverview(client: CloudClient, ref: StackRef): Promise<StackOverview> {
  const stack = at(await client.read('Heat', `${pathOf(ref)}?resolve_outputs=false`, 'stack'), 'stack');
  return {
    ...detailsOf(stack),
    parent: textAt(stack, 'parent'),
    tags: listAt(stack, 'tags').map((tag) => textAt(tag)),
  };
}

function detailsOf(stack: Data | undefined): StackDetails {
  const parameters = Object.entries(mapAt(stack, 'parameters')).filter(([name]) => !name.startsWith('OS::'));
  return {
    ...summaryOf(stack),
    parameters: Object.fromEntries(parameters.filter(([, value]) => value !== MASK)),
    hidden: parameters.filter(([, value]) => value === MASK).map(([name]) => name),
    outputs: listAt(stack, 'outputs').map((output) => {
      const description = textAt(output, 'description').replace(/^No description given$/, '');
      const error = textAt(output, 'output_error');
      const value = at(output, 'output_value') ?? null;
      return {
        name: textAt(output, 'output_key'),
        text: typeof value === 'string' ? value : toJson(value),
        ...(description && { description }),
        ...(error && { error }),
      };
    }),
  };
}

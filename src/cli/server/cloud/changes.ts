/**
 * Creates, updates and deletes stacks. Each request is sent only once. Without a clear response, the stack is polled
 * to see whether Heat accepted the change.
 */
import { setTimeout as pause } from 'node:timers/promises';
import type { NewStack, StackRef, StackUpdate } from '../../../protocol';
import { creationBody, updateRequest } from './bodies';
import type { CloudClient } from './client';
import { CloudRequestError } from './errors';
import { textAt } from './fields';
import { bodyOf } from './responses';
import { pathOf, readStackOverview, stackNamed } from './stacks';

export async function createStack(client: CloudClient, stack: NewStack): Promise<StackRef> {
  const { name } = stack;
  // Otherwise an older stack of that name could be taken for the new one.
  if (await stackNamed(client, name))
    throw new CloudRequestError('conflict', `There already is a stack named ${name}.`);
  const id = await sendOnce(client, `create ${name}`, {
    send: async () =>
      textAt(bodyOf(await client.send('POST', '/stacks', creationBody(stack)), 'stack'), 'stack', 'id'),
    look: async () => (await stackNamed(client, name))?.id,
  });
  return { name, id };
}

export async function updateStack(client: CloudClient, update: StackUpdate): Promise<StackRef> {
  const ref = { name: update.name, id: update.id };
  const { method, body } = await updateRequest(client, update);
  return sendOnce(client, `update ${ref.name}`, {
    send: async () => expecting(202, await client.send(method, pathOf(ref), body), ref),
    look: async () => ((await readStackOverview(client, ref)).updated === update.seen ? undefined : ref),
  });
}

export async function deleteStack(client: CloudClient, ref: StackRef): Promise<StackRef> {
  const look = async (): Promise<StackRef | undefined> =>
    /^DELETE_(IN_PROGRESS|COMPLETE)$/.test((await readStackOverview(client, ref)).status) ? ref : undefined;
  const send = async (): Promise<StackRef> => expecting(204, await client.send('DELETE', pathOf(ref)), ref);
  return (await look()) ?? sendOnce(client, `delete ${ref.name}`, { send, look });
}

/** Checks for the exact status, since a proxy's login page also has a success status. */
function expecting(expected: number, { status }: { status: number }, ref: StackRef): StackRef {
  if (status === expected) return ref;
  throw new CloudRequestError('garbled', `Heat answered with status ${status}, not ${expected}.`, 'unknown');
}

interface StackChange<Result> {
  readonly send: () => Promise<Result>;
  /** Polls the stack, and returns undefined if it shows no sign of the change. */
  readonly look: () => Promise<Result | undefined>;
}

async function sendOnce<Result>(
  client: CloudClient,
  what: string,
  { send, look }: StackChange<Result>,
): Promise<Result> {
  try {
    return await send();
  } catch (error) {
    if (!(error instanceof CloudRequestError) || error.outcome !== 'unknown') throw error;
    const seen = await pollFor(client, look).catch(() => undefined);
    if (seen !== undefined) return seen;
    const advice = 'It was not sent again. Look at the list of stacks before you try again.';
    throw new CloudRequestError(
      'uncertain',
      `Heat may or may not have begun to ${what}. ${error.message.replace(/\.?$/, '.')} ${advice}`,
      'unknown',
    );
  }
}

async function pollFor<Result>(
  client: CloudClient,
  look: StackChange<Result>['look'],
): Promise<Result | undefined> {
  for (const ms of client.timeouts.pausesMs) {
    await pause(ms);
    const seen = await look();
    if (seen !== undefined) return seen;
  }
  return undefined;
}

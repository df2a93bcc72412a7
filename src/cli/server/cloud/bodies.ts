/** Builds the bodies of requests that carry a stack. A preview gets the same body as the real change. */
import { updateFor, withoutMasks, withoutUnmergeableValues } from '../../../hot/launch';
import type { NewStack, StackContent, StackUpdate } from '../../../protocol';
import type { CloudClient } from './client';
import { readStored } from './content';
import { CloudRequestError } from './errors';
import { readStackOverview } from './stacks';

export function contentBody(content: StackContent): object {
  const { template, files, environments, parameters } = withoutUnmergeableValues(withoutMasks(content));
  return {
    template,
    files,
    parameters,
    ...(environments.length > 0 && { environment_files: environments }),
  };
}

export function creationBody(stack: NewStack): object {
  return { stack_name: stack.name, ...contentBody(stack), disable_rollback: true };
}

interface UpdateRequest {
  readonly method: 'PUT' | 'PATCH';
  readonly body: object;
}

/** Builds the request for an update. Throws if the stack has changed since the page last saw it. */
export async function updateRequest(client: CloudClient, update: StackUpdate): Promise<UpdateRequest> {
  const stack = await readStackOverview(client, update);
  if (stack.status === 'DELETE_COMPLETE')
    throw new CloudRequestError('missing', `${update.name} has been deleted.`);
  if (stack.updated !== update.seen)
    throw new CloudRequestError(
      'outdated',
      `Someone else has updated ${update.name} since you last saw it. Look at it again before you update it.`,
    );
  const plan = updateFor(update, await readStored(client, stack), update.pinned);
  if (!plan.ok) throw new CloudRequestError('invalid', plan.reason);
  const tags = stack.tags.length > 0 && { tags: stack.tags.join() };
  if ('content' in plan) return { method: 'PUT', body: { ...contentBody(plan.content), ...tags } };
  const { template, files, environment, parameters, cleared } = plan;
  return { method: 'PATCH', body: { template, files, environment, parameters, clear_parameters: cleared } };
}

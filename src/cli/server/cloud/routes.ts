import { contentOf, withheldIn } from '../../../hot/launch';
import type { Data } from '../../../hot/syntax';
import type { CloudCalls, StackRef } from '../../../protocol';
import { createStack, deleteStack, updateStack } from './changes';
import { CloudClient } from './client';
import { readStored } from './content';
import { CloudRequestError } from './errors';
import { listEvents } from './events';
import { listFacts } from './facts';
import { NestedStackPaths } from './nested-stack-paths';
import { readNetworking } from './networking';
import { OwnStacks } from './ownership';
import { preview, previewUpdate, validate } from './previews';
import { readQuotas } from './quotas';
import { contentIn, kindIn, markerIn, newStackIn, refIn, updateIn } from './requests';
import { listResources } from './resources';
import { CloudSession } from './session';
import type { CloudSource } from './settings';
import { listStacks, readStackOverview, showStack } from './stacks';
import { DEFAULT_TIMEOUTS } from './timeouts';

type CloudRoutes = {
  [Name in keyof CloudCalls]: (request: unknown) => Promise<CloudCalls[Name]['reply']>;
};

/** Nothing is read or called until the page asks, so an unreachable cloud cannot keep the designer from opening. */
export function cloudRoutes(source: CloudSource | undefined, timeouts = DEFAULT_TIMEOUTS): CloudRoutes {
  const session = source && new CloudSession(source, timeouts);
  const stackPaths = new NestedStackPaths();
  const ownStacks = new OwnStacks();
  const route =
    <Reply>(call: (client: CloudClient, request: Data) => Promise<Reply>) =>
    async (request: unknown): Promise<Reply> => {
      if (!session)
        throw new CloudRequestError('configuration', 'hotplate open was started without a cloud.');
      return call(new CloudClient(session), request as Data);
    };
  /** Every call that names a stack goes through this, so that none reaches another project's. */
  const stackRoute = <Request extends StackRef, Reply>(
    read: (request: Data) => Request,
    call: (client: CloudClient, request: Request) => Promise<Reply>,
  ) =>
    route(async (client, unchecked) => {
      const request = read(unchecked);
      await ownStacks.require(client, request);
      return call(client, request);
    });

  return {
    'cloud/identity': async () => ({ identity: (await session?.identity()) ?? null }),
    'cloud/facts': route(async (client, request) => ({ facts: await listFacts(client, kindIn(request)) })),
    'cloud/networking': route(readNetworking),
    'cloud/quotas': route(async (client) => ({ quotas: await readQuotas(client) })),
    'stack/validate': route((client, request) => validate(client, contentIn(request)).then(() => ({}))),
    'stack/preview': route(async (client, request) => ({
      resources: await preview(client, newStackIn(request)),
    })),
    'stack/create': route((client, request) => createStack(client, newStackIn(request))),
    'stack/list': route(async (client) => ({ stacks: await listStacks(client) })),
    'stack/show': stackRoute(refIn, showStack),
    'stack/content': stackRoute(refIn, async (client, ref) => {
      const stored = await readStored(client, await readStackOverview(client, ref));
      return { ...contentOf(stored), withheld: withheldIn(stored) };
    }),
    'stack/events': stackRoute(
      (request) => ({ ...refIn(request), after: markerIn(request) }),
      async (client, { after, ...ref }) => ({ events: await listEvents(client, stackPaths, ref, after) }),
    ),
    'stack/resources': stackRoute(refIn, async (client, ref) => ({
      resources: await listResources(client, ref),
    })),
    'stack/preview-update': stackRoute(updateIn, previewUpdate),
    'stack/update': stackRoute(updateIn, updateStack),
    'stack/delete': stackRoute(refIn, deleteStack),
  };
}

import { contentOf } from '../../../hot/launch';
import type { Data } from '../../../hot/syntax';
import type { CloudCalls } from '../../../protocol';
import { createStack, deleteStack, updateStack } from './changes';
import { Client } from './client';
import { readStored } from './content';
import { listEvents } from './events';
import { listFacts } from './facts';
import { CloudFault } from './fault';
import { Nesting } from './nesting';
import { USUAL_PATIENCE } from './patience';
import { preview, previewUpdate, validate } from './previews';
import { contentIn, kindIn, markerIn, newStackIn, refIn, updateIn } from './requests';
import { listResources } from './resources';
import { Session } from './session';
import type { CloudSource } from './settings';
import { glanceAt, listStacks, showStack } from './stacks';

type CloudRoutes = {
  [Name in keyof CloudCalls]: (request: unknown) => Promise<CloudCalls[Name]['reply']>;
};

/** Nothing is read or called until the page asks, so a cloud that is away cannot keep the designer from opening. */
export function cloudRoutes(source: CloudSource | undefined, patience = USUAL_PATIENCE): CloudRoutes {
  const session = source && new Session(source, patience);
  const nesting = new Nesting();
  const route =
    <Reply>(call: (client: Client, request: Data) => Promise<Reply>) =>
    async (request: unknown): Promise<Reply> => {
      if (!session) throw new CloudFault('configuration', 'hotplate open was started without a cloud.');
      return call(new Client(session), request as Data);
    };

  return {
    'cloud/identity': async () => ({ identity: (await session?.identity()) ?? null }),
    'cloud/facts': route(async (client, request) => ({ facts: await listFacts(client, kindIn(request)) })),
    'stack/validate': route((client, request) => validate(client, contentIn(request)).then(() => ({}))),
    'stack/preview': route(async (client, request) => ({
      resources: await preview(client, newStackIn(request)),
    })),
    'stack/create': route((client, request) => createStack(client, newStackIn(request))),
    'stack/list': route(async (client) => ({ stacks: await listStacks(client) })),
    'stack/show': route((client, request) => showStack(client, refIn(request))),
    'stack/content': route(async (client, request) =>
      contentOf(await readStored(client, await glanceAt(client, refIn(request)))),
    ),
    'stack/events': route(async (client, request) => ({
      events: await listEvents(client, nesting, refIn(request), markerIn(request)),
    })),
    'stack/resources': route(async (client, request) => ({
      resources: await listResources(client, refIn(request)),
    })),
    'stack/preview-update': route((client, request) => previewUpdate(client, updateIn(request))),
    'stack/update': route((client, request) => updateStack(client, updateIn(request))),
    'stack/delete': route((client, request) => deleteStack(client, refIn(request))),
  };
}

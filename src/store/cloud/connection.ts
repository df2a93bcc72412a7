import type { Calls, CloudCalls, StackSummary } from '../../protocol';
import { callServer, OutOfContact } from '../../storage';
import { isOutage, toCloudError } from './cloud-error';
import { useCloud } from './state';

/** Asks the server whether it is connected to a cloud, and as which user. */
export async function connect(): Promise<void> {
  if (useCloud.getState().isConnecting) return;
  useCloud.setState({ isConnecting: true });
  try {
    const { identity } = await callServer('cloud/identity', {});
    // The server remembers its login, so only another call shows whether an unreachable cloud is back.
    if (useCloud.getState().identity) await callServer('stack/list', {});
    useCloud.setState({ identity: identity ?? undefined, cloudError: undefined });
  } catch (error) {
    // A server that does not answer may have no cloud at all. The Save button already reports such a server.
    if (!(error instanceof OutOfContact)) useCloud.setState({ cloudError: toCloudError(error) });
  }
  useCloud.setState({ isConnecting: false });
}

/** The server does not repeat a refused login by itself, so this comes before whatever the user asks for anew. */
export async function logInAgainIfRefused(cloudError = useCloud.getState().cloudError): Promise<void> {
  if (cloudError?.kind === 'credentials') await connect();
}

/** Calls the cloud, and keeps note of whether it can be reached. */
export async function callCloud<Name extends keyof CloudCalls>(
  name: Name,
  request: Calls[Name]['request'],
): Promise<Calls[Name]['reply']> {
  try {
    const reply = await callServer(name, request);
    if (useCloud.getState().cloudError) useCloud.setState({ cloudError: undefined });
    return reply;
  } catch (error) {
    const cloudError = toCloudError(error);
    if (isOutage(cloudError)) useCloud.setState({ cloudError });
    throw error;
  }
}

export async function listStacks(): Promise<readonly StackSummary[]> {
  return (await callCloud('stack/list', {})).stacks;
}

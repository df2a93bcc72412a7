import { callServer, OutOfContact } from '../../storage';
import { useCloud } from './state';
import { troubleOf } from './trouble';

/** Asks the server whether it has a cloud, and as whom it acts there. */
export async function connect(): Promise<void> {
  if (useCloud.getState().isConnecting) return;
  useCloud.setState({ isConnecting: true });
  try {
    const { identity } = await callServer('cloud/identity', {});
    useCloud.setState({ identity: identity ?? undefined, trouble: undefined });
  } catch (error) {
    // A server that does not answer may have no cloud at all, and the Save button tells of it.
    if (!(error instanceof OutOfContact)) useCloud.setState({ trouble: troubleOf(error) });
  }
  useCloud.setState({ isConnecting: false });
}

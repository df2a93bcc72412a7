/** Stacks on the cloud that `hotplate open` is connected to. */
import { isServedByCommand } from '../../storage';
import { errorMessage, notifyError } from '../notices';

export type { Phase, StatusSummary } from './progress';
export * from './state';

export async function lookForCloud(): Promise<void> {
  if (!isServedByCommand()) return;
  await import('./session').then(
    ({ start }) => start(),
    (error: unknown) => notifyError(`The cloud cannot be used: ${errorMessage(error)}.`),
  );
}

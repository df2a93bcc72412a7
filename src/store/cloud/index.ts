/** Stacks on the cloud that `hotplate open` is connected to. */
import { isServedByCommand } from '../../storage';
import { causeOf, complain } from '../notices';

export type { Phase, Standing } from './progress';
export * from './state';

export async function lookForCloud(): Promise<void> {
  if (!isServedByCommand()) return;
  await import('./session').then(
    ({ start }) => start(),
    (error: unknown) => complain(`The cloud cannot be used: ${causeOf(error)}.`),
  );
}

import type { StackRef } from '../../protocol';
import { notify } from '../notices';
import { openSidePanel } from '../view/panels';
import { mayHaveSucceeded, toCloudError } from './cloud-error';
import { callCloud } from './connection';
import { LaunchRefused } from './launch-error';
import { useCloud } from './state';
import { actionOf, hasFailed } from './timeline';
import { pollNow } from './watch';

export async function deleteStack({ name, id }: StackRef): Promise<void> {
  try {
    await callCloud('stack/delete', { name, id });
  } catch (error) {
    if (!mayHaveSucceeded(error)) throw error;
    const now = await callCloud('stack/show', { name, id }).catch(() => undefined);
    if (!now || actionOf(now) !== 'DELETE' || hasFailed(now))
      throw new LaunchRefused({
        kind: 'uncertain',
        message: `${toCloudError(error).message} No deletion of ${name} has been seen so far.`,
      });
  }
  if (useCloud.getState().link?.id === id) {
    openSidePanel('stack');
    pollNow();
  } else notify(`Heat is deleting ${name}.`);
}

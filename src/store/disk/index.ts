/** Works on the files that `hotplate open` serves. The code that calls the server is loaded only if there is one. */
import { claimToken } from '../../storage';
import { errorMessage, notify, notifyError } from '../notices';
import { getState } from '../state';
import { countUnsaved } from './status';

export {
  type Conflict,
  countUnsaved,
  isLayoutUnsaved,
  isOnDisk,
  OUT_OF_CONTACT,
  showConflicts,
  type UnsavedChange,
  unsavedFiles,
} from './status';

const session = (): Promise<typeof import('./session')> => import('./session');

/** Opens the served folder if the page was opened by `hotplate open`. Otherwise `resume` opens another workspace. */
export async function resumeOnDisk(resume: () => Promise<void>): Promise<void> {
  try {
    const token = await claimToken();
    if (token) await (await session()).connect(token);
  } catch (error) {
    notifyError(`The files on disk cannot be opened. ${errorMessage(error)}.`);
  }
  const { notice: fault, ready } = getState();
  if (!ready) await resume();
  const { workspace, disk, notice } = getState();
  if (fault && fault !== notice) notifyError(fault.text);
  else if (!disk && !notice && countUnsaved(workspace) > 0)
    notify(
      `“${workspace.name}” has changes that are not on disk. To save them, use the URL that hotplate open prints.`,
    );
}

export async function saveToDisk(): Promise<void> {
  await (await session()).saveToDisk();
}

export async function openServed(): Promise<void> {
  await (await session()).openServed();
}

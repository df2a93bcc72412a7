/** Takes in the changes made by other tabs, whether those are still open or not. */

import { deepEqual } from 'fast-equals';
import {
  deleteWorkspace,
  dropJournal,
  type JournalEntry,
  loadWorkspace,
  newWorkspaceId,
  readJournal,
  replay,
  storedRevision,
} from '../../storage';
import { commitState } from '../document/commit';
import { notify } from '../notices';
import { services } from '../services';
import { getState, setState } from '../state';
import { autosaver } from './autosave';

/** Saves the last changes of tabs that were closed before they could save. */
export async function recoverJournal(): Promise<void> {
  const saver = autosaver();
  saver.recovering ??= Promise.all(readJournal().map(recover)).then(() => {
    saver.recovering = undefined;
  });
  await saver.recovering;
}

async function recover(entry: JournalEntry): Promise<void> {
  const { id, revision, writer } = entry.head;
  const loaded = await loadWorkspace(id).catch(() => undefined);
  // The entry holds only changes to a stored workspace, so it is kept until storage can be read.
  if (!loaded && revision > 0) return;
  const base = loaded?.ok ? loaded : undefined;
  const workspace = replay(entry, base?.workspace);
  if (!workspace) return;

  dropJournal(entry.key);
  if (base && deepEqual(workspace, base.workspace)) return;
  const isInUse = getState().workspace.id === id || autosaver().unsavedWork().has(id);
  const isSuccessor = base ? base.revision === revision || base.writer === writer : revision === 0;
  if (isSuccessor && !isInUse) {
    if (base) autosaver().noteStored(base);
    autosaver().save(workspace);
  } else
    autosaver().save({
      ...workspace,
      id: newWorkspaceId(),
      name: `${workspace.name} (copy)`,
      disk: undefined,
    });
  autosaver().journalUnsaved();
}

/**
 * Listens for deletions in other tabs. This tab may be reloaded without getting the focus, so it must know at
 * once.
 */
export function watchDeletions(): BroadcastChannel {
  const channel = new BroadcastChannel('hotplate.deletions');
  channel.onmessage = ({ data: id }) => {
    if (id === getState().workspace.id) void followOtherTabs();
  };
  return channel;
}

/** Deletes a stored workspace and tells the other tabs. A channel does not hear its own messages. */
export async function deleteAndAnnounce(id: string): Promise<void> {
  await deleteWorkspace(id);
  services().deletions.postMessage(id);
}

/**
 * Call this when the user comes back to this tab. Another tab's changes to the workspace become one undo step
 * here, so that switching between tabs makes no copies. Tabs on a served folder follow the disk instead.
 */
export async function followOtherTabs(): Promise<void> {
  await autosaver().whenSaved();
  const { workspace: ours, ready, saving } = getState();
  if (!ready || saving !== 'saved') return;
  // Where storage cannot be read, the next save says so.
  const revision = await storedRevision(ours.id).catch(() => autosaver().knownRevision(ours.id));
  if (revision === autosaver().knownRevision(ours.id) || getState().workspace !== ours) return;
  if (revision === undefined) autosaver().noteDeleted();
  if (revision === undefined || ours.disk) return;
  const loaded = await loadWorkspace(ours.id).catch(() => undefined);
  if (!loaded?.ok || getState().workspace !== ours) return;

  autosaver().noteStored(loaded);
  const { name, copies } = loaded.workspace;
  const isChanged = commitState('Takes the changes from another tab', loaded.workspace);
  if (name !== ours.name || !deepEqual(copies, ours.copies))
    setState({ workspace: { ...getState().workspace, name, copies } });
  if (isChanged) notify('This tab now has the changes that were made in another.');
}

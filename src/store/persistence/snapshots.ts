import { deepEqual } from 'fast-equals';
import {
  deleteSnapshots,
  listSnapshots,
  ownerOf,
  type Snapshot,
  type SnapshotKind,
  saveSnapshot,
  type Workspace,
} from '../../storage';
import { commitState, undo } from '../document/commit';
import { flushPendingInput } from '../document/pending-input';
import { notify, notifyError } from '../notices';
import { services } from '../services';
import { getState, setState } from '../state';
import { storageFault, workspaceToSave } from './autosave';
import { restoredState } from './restore';

/** Lists the open workspace's snapshots, the newest first. */
export function snapshots(): Promise<Snapshot[]> {
  const { id, disk } = getState().workspace;
  return listSnapshots(ownerOf(id, disk?.id));
}

export async function takeSnapshot(name: string): Promise<void> {
  flushPendingInput();
  await saveSnapshot(workspaceToSave(getState()), 'named', name.trim() || 'Snapshot');
}

export async function discardSnapshot({ owner, id }: Snapshot): Promise<void> {
  services().snapshotTaker.forgetLast();
  await deleteSnapshots(owner, id);
}

/** Takes the automatic snapshots. One step can give several reasons for a snapshot, and gets only one. */
export class SnapshotTaker {
  private lastGuarded: Workspace | undefined;

  take(workspace: Workspace, kind: Exclude<SnapshotKind, 'named'>, label: string): void {
    if (this.lastGuarded?.id === workspace.id && haveSameState(this.lastGuarded, workspace)) return;
    this.lastGuarded = kind === 'guard' ? workspace : undefined;
    saveSnapshot(workspace, kind, label).catch((error: unknown) => {
      this.forgetLast();
      // If the browser saves nothing at all, the user has already been told.
      if (kind === 'guard' && getState().saving !== 'failed')
        notifyError(
          `No snapshot could be kept (${storageFault(error)}). Undo still brings the earlier text back.`,
        );
    });
  }

  forgetLast(): void {
    this.lastGuarded = undefined;
  }
}

export function haveSameTexts({ files }: Workspace, { files: others }: Workspace): boolean {
  return (
    files.length === others.length &&
    files.every(({ path, text }, index) => path === others[index]?.path && text === others[index].text)
  );
}

/** Whether all that a restore would set is the same. */
function haveSameState(workspace: Workspace, other: Workspace): boolean {
  const stateOf = ({ root, environments, files }: Workspace): unknown => [
    root,
    environments,
    files.map(({ path, text, form, positions }) => [path, text, form, positions]),
  ];
  return deepEqual(stateOf(workspace), stateOf(other));
}

/**
 * Restores a snapshot as one undo step, after taking one of the current state. With `path`, only that file is
 * restored.
 */
export function restoreSnapshot({ label }: Snapshot, content: Workspace, path?: string): void {
  flushPendingInput();
  const { workspace } = getState();
  const state = restoredState(workspace, content, path);
  if (!haveSameState(workspace, state)) services().snapshotTaker.take(workspace, 'guard', 'Before a restore');
  const what = path === undefined ? `“${label}”` : `${path} from “${label}”`;
  if (!commitState(`Restores ${what}`, state)) {
    notify('The work is already as the snapshot has it.');
    return;
  }
  setState({ shown: { cueWhenDrawn: { kind: 'fit' } } });
  notify(`Restored ${what}.`, { label: 'Undo', run: undo });
}

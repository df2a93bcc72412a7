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
import { finishTyping } from '../document/pending-input';
import { complain, notify } from '../notices';
import { getState, setState } from '../state';
import { storageFault, withoutLeftovers } from './autosave';
import { restoredState } from './restore';

/** The last that was taken automatically. One step can be a reason for several, and makes only one. */
let last: { readonly workspace: Workspace; readonly kind: SnapshotKind } | undefined;

/** Of the workspace on show, the newest first. */
export function snapshots(): Promise<Snapshot[]> {
  const { id, disk } = getState().workspace;
  return listSnapshots(ownerOf(id, disk?.id));
}

export async function takeSnapshot(name: string): Promise<void> {
  finishTyping();
  await saveSnapshot(withoutLeftovers(getState()), 'named', name.trim() || 'Snapshot');
}

export async function discardSnapshot({ owner, id }: Snapshot): Promise<void> {
  last = undefined;
  await deleteSnapshots(owner, id);
}

export function snapshotQuietly(workspace: Workspace, kind: 'guard' | 'timed', label: string): void {
  const isCovered = last?.kind === 'guard' && last.workspace.id === workspace.id;
  if (last && isCovered && haveSameState(last.workspace, workspace)) return;
  last = { workspace, kind };
  saveSnapshot(workspace, kind, label).catch((error: unknown) => {
    last = undefined;
    // Where the browser saves nothing at all, that has been said.
    if (kind === 'guard' && getState().saving !== 'failed')
      complain(
        `No snapshot could be kept (${storageFault(error)}). Undo still brings the earlier text back.`,
      );
  });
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

/** One undo step. What it replaces becomes a snapshot too. With `path`, only that file comes back. */
export function restoreSnapshot({ label }: Snapshot, content: Workspace, path?: string): void {
  finishTyping();
  const { workspace } = getState();
  const state = restoredState(workspace, content, path);
  if (!haveSameState(workspace, state)) snapshotQuietly(workspace, 'guard', 'Before a restore');
  const what = path === undefined ? `“${label}”` : `${path} from “${label}”`;
  if (!commitState(`Restores ${what}`, state)) {
    notify('The work is already as the snapshot has it.');
    return;
  }
  setState({ onceDrawn: { kind: 'fit' } });
  notify(`Restored ${what}.`, { label: 'Undo', run: undo });
}

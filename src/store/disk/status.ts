import { deepEqual } from 'fast-equals';
import type { Positions } from '../../layout';
import type { DiskFile } from '../../protocol';
import type { DiskLink, LaunchChoice, ServerContact, Workspace, WorkspaceFile } from '../../storage';
import { getState, type State, setState } from '../state';

/** What is known of the server. It is set only in a tab that `hotplate open` has opened. */
export interface DiskStatus {
  readonly id: string;
  readonly name: string;
  readonly contact: ServerContact;
  readonly conflicts: readonly Conflict[];
  /** Set while the user is being asked about the first conflict. */
  readonly question?: ConflictQuestion | undefined;
}

/**
 * Why the user is being asked: the `disk` has changed, a `save` is waiting for the answers, or they made a
 * `click`.
 */
export type ConflictQuestion = 'disk' | 'save' | 'click';

/** A file that has changed both here and on disk. */
export interface Conflict {
  /** The path on disk. The page may have renamed the file. */
  readonly path: string;
  /** The disk's version, or undefined if the file has been deleted there. */
  readonly theirs: DiskFile | undefined;
}

export type UnsavedChange = 'added' | 'changed' | 'deleted';

/** Returns the workspace's link to the disk, or undefined if the open workspace is not the served folder. */
export function linkOf({ disk, workspace }: State = getState()): DiskLink | undefined {
  return disk && workspace.disk?.id === disk.id ? workspace.disk : undefined;
}

export function isOnDisk(state: State): boolean {
  return linkOf(state) !== undefined;
}

export function updateStatus(change: Partial<DiskStatus>): void {
  const { disk } = getState();
  if (disk && !deepEqual(disk, { ...disk, ...change })) setState({ disk: { ...disk, ...change } });
}

export function showConflicts(question: ConflictQuestion | undefined): void {
  updateStatus({ question });
}

/** Changes the link outside the history, since undo changes the workspace and not what is on disk. */
export function updateLink(change: Partial<DiskLink>, alongside: Partial<Workspace> = {}): void {
  const { workspace } = getState();
  if (workspace.disk)
    setState({ workspace: { ...workspace, ...alongside, disk: { ...workspace.disk, ...change } } });
}

const unsavedByWorkspace = new WeakMap<Workspace, ReadonlyMap<string, UnsavedChange>>();

/** Returns the unsaved changes by path. The result is cached, since every tab and tree row asks on every change. */
export function unsavedFiles(workspace: Workspace): ReadonlyMap<string, UnsavedChange> {
  const unsaved = unsavedByWorkspace.get(workspace) ?? findUnsaved(workspace);
  unsavedByWorkspace.set(workspace, unsaved);
  return unsaved;
}

function findUnsaved({ files, disk }: Workspace): Map<string, UnsavedChange> {
  const unsaved = new Map<string, UnsavedChange>();
  if (!disk) return unsaved;
  for (const { path, text } of files) {
    const base = disk.bases.get(path);
    if (!base?.version) unsaved.set(path, 'added');
    else if (base.text !== text) unsaved.set(path, 'changed');
  }
  const held = new Set(files.map(({ path }) => path));
  for (const [path, { version }] of disk.bases) if (version && !held.has(path)) unsaved.set(path, 'deleted');
  return unsaved;
}

/** The nodes of a file that the user has moved since the last save, with their new places. */
export function movedNodes({ path, positions }: WorkspaceFile, { arranged }: DiskLink): Positions {
  const before = arranged.get(path);
  if (!before) return {};
  return Object.fromEntries(
    Object.entries(positions).filter(([id, place]) => before[id] && !deepEqual(before[id], place)),
  );
}

/** The root and environments that would apply if the disk had all of their files. */
export function chosenLaunch({ root, environments, disk }: Workspace): LaunchChoice {
  return { root: disk?.awaited?.root ?? root, environments: disk?.awaited?.environments ?? environments };
}

export function isRelaunched(workspace: Workspace): boolean {
  const launched = workspace.disk?.launched;
  return launched !== undefined && !deepEqual(launched, chosenLaunch(workspace));
}

/** Moving a node is reason enough to make a sidecar. Choosing a root is only a reason to update one. */
export function isLayoutUnsaved(workspace: Workspace): boolean {
  const { files, disk } = workspace;
  if (!disk) return false;
  if (disk.sidecar && isRelaunched(workspace)) return true;
  return disk.arranged.size > 0 && files.some((file) => Object.keys(movedNodes(file, disk)).length > 0);
}

/** The sidecar counts as a file. */
export function countUnsaved(workspace: Workspace): number {
  return unsavedFiles(workspace).size + Number(isLayoutUnsaved(workspace));
}

export const OUT_OF_CONTACT = {
  gone: 'hotplate open is not answering. Your work is kept in this browser: start it again, and open the URL that it prints.',
  replaced:
    'This tab’s token is out of date. Your work is kept in this browser: open the URL that hotplate open printed last.',
} as const;

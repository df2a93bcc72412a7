import { counted } from '../../hot/words';
import type { DiskFile } from '../../protocol';
import { callServer, newWorkspaceId, type Workspace, type WorkspaceFile } from '../../storage';
import { undo } from '../document/commit';
import { flushPendingInput } from '../document/pending-input';
import { notify } from '../notices';
import { autosaver } from '../persistence/autosave';
import { services } from '../services';
import { getState } from '../state';
import { applyLaunch, reportLaunch } from './launch';
import { mergeTexts } from './merge';
import { withBases } from './reconcile';
import { inverted, renamesIn, withRenames } from './renames';
import { fileAt, fileFromDisk, replaceFiles } from './replace';
import { sidecarIn } from './sidecar';
import { type Conflict, chosenLaunch, linkOf, updateLink, updateStatus } from './status';

export type Resolution = 'mine' | 'theirs' | 'merged';

/** The two versions as the page would hold them: under the file's new name, if it has been renamed here. */
export function sidesOf(
  conflict: Conflict,
  workspace: Workspace = getState().workspace,
): { path: string; mine: WorkspaceFile | undefined; theirs: DiskFile | undefined } {
  const theirs = conflict.theirs && withRenames(conflict.theirs, workspace);
  const path = theirs?.path ?? conflict.path;
  return { path, mine: fileAt(path, workspace), theirs };
}

/** Undefined unless both sides' changes fit into one text. */
export function mergedText(
  conflict: Conflict,
  workspace: Workspace = getState().workspace,
): string | undefined {
  const { mine, theirs } = sidesOf(conflict, workspace);
  const base = workspace.disk?.bases.get(conflict.path);
  if (!base || !mine || !theirs || [mine, theirs].some(({ form }) => form.encoding === 'binary'))
    return undefined;
  return mergeTexts(
    withRenames({ path: conflict.path, text: base.text }, workspace).text,
    mine.text,
    theirs.text,
  );
}

/**
 * Resolves a conflict without writing to disk. The other side is saved as a workspace, since undo does not survive
 * a reload.
 */
export function resolveConflict(conflict: Conflict, resolution: Resolution): void {
  flushPendingInput();
  const { workspace } = getState();
  if (!workspace.disk) return;
  const { path, mine, theirs: onDisk } = sidesOf(conflict);
  const theirs = onDisk && fileFromDisk(onDisk, mine?.positions);
  const bases = withBases(workspace.disk.bases, [[conflict.path, conflict.theirs]]);

  if (resolution === 'merged') {
    const text = mergedText(conflict);
    if (text === undefined || !theirs) return;
    replaceFiles(`Merges ${path} with the disk’s`, new Map([[path, { ...theirs, text }]]));
  } else if (resolution === 'theirs') {
    replaceFiles(`Takes ${path} from disk`, new Map([[path, theirs]]));
    setAside(mine, 'my version');
  } else setAside(theirs, 'the disk’s version');
  updateLink({ bases });
  const conflicts = getState().disk?.conflicts.filter((other) => other.path !== conflict.path) ?? [];
  updateStatus({ conflicts, ...(conflicts.length === 0 && { question: undefined }) });
  reportLaunch(workspace);
}

/** Puts files back as the disk has them, as one undo step. */
export async function discardChanges(paths: readonly string[]): Promise<void> {
  const { id } = getState().workspace;
  const { files } = await callServer('folder/read', { paths, allowed: linkOf()?.allowed });
  const { workspace } = getState();
  const link = workspace.disk;
  if (workspace.id !== id || !link) return;

  const originals = new Map<string, DiskFile | undefined>(paths.map((path) => [path, undefined]));
  for (const file of files) originals.set(file.path, file);
  const { positions } = sidecarIn(link.sidecar);
  const replacements = new Map(
    Array.from(originals, ([path, file]) => [
      path,
      file && fileFromDisk(file, fileAt(path)?.positions ?? positions.get(path)),
    ]),
  );
  services().snapshotTaker.take(workspace, 'guard', 'Before changes were discarded');
  replaceFiles('Discards unsaved changes', replacements);
  const renames = renamesIn(workspace);
  const stillRenamed = [...renames].filter((pair) => !pair.some((path) => originals.has(path)));
  updateLink({ bases: withBases(link.bases, originals), renamed: Object.fromEntries(stillRenamed) });

  // The root and the environments go back to their old paths. A discarded new file is dropped from them.
  const diskPaths = inverted(renames);
  const afterDiscard = (path: string): string[] => {
    if (!originals.has(path) || fileAt(path)) return [path];
    const old = diskPaths.get(path);
    return old !== undefined && fileAt(old) ? [old] : [];
  };
  const { root, environments } = chosenLaunch(workspace);
  applyLaunch({
    root: afterDiscard(root)[0] ?? getState().workspace.root,
    environments: environments.flatMap(afterDiscard),
  });
  notify(`Discarded the changes to ${paths.length > 1 ? counted(paths.length, 'file') : paths[0]}.`, {
    label: 'Undo',
    run: undo,
  });
}

function setAside(file: WorkspaceFile | undefined, whose: string): void {
  if (!file) return;
  const { path } = file;
  const name = `${path} (${whose})`;
  autosaver().save({ id: newWorkspaceId(), name, files: [file], active: path, root: path, environments: [] });
  notify(`“${name}” is kept under Earlier work.`);
}

/** Tracks unsaved renames. The disk still has the old name, so an outside edit there must reach the renamed file. */
import { textAfterMoves } from '../../hot/project';
import type { Workspace } from '../../storage';
import { subscribe } from '../state';
import { linkOf, updateLink } from './status';

type Renames = ReadonlyMap<string, string>;

/** Keeps the link's `renamed` up to date with the user's renames, and with their undo and redo. */
export function watchRenames(): void {
  subscribe((state, before) => {
    const link = linkOf(state);
    if (
      !link ||
      state.session.history === before.session.history ||
      state.workspace.id !== before.workspace.id
    )
      return;
    const isUndo = state.session.history.future.length > before.session.history.future.length;
    const moves = (isUndo ? state.session.history.future : state.session.history.past).at(-1)?.moves;
    if (!moves) return;

    const diskPaths = inverted(new Map(Object.entries(link.renamed ?? {})));
    const renamed = new Map(Object.entries(link.renamed ?? {}));
    for (const [from, to] of isUndo ? inverted(moves) : moves) {
      const isOnDisk = link.bases.get(from)?.version && !renamed.has(from);
      const diskPath = diskPaths.get(from) ?? (isOnDisk ? from : undefined);
      if (diskPath === to) renamed.delete(diskPath);
      else if (diskPath !== undefined) renamed.set(diskPath, to);
    }
    updateLink({ renamed: Object.fromEntries(renamed) });
  });
}

/** The unsaved renames of files that the page still has. */
export function renamesIn({ disk, files }: Workspace): Renames {
  const renames = Object.entries(disk?.renamed ?? {});
  const held = new Set(renames.length > 0 ? files.map(({ path }) => path) : []);
  return new Map(renames.filter(([, path]) => held.has(path)));
}

/** The renames that are still unsaved once `saved` is on disk: those that the user has made during the save. */
export function renamesAfterSave(saved: Workspace, now: Workspace): Record<string, string> {
  const [written, current] = [renamesIn(saved), renamesIn(now)];
  const pairs = Array.from(new Set([...written.keys(), ...current.keys()]), (path) => [
    written.get(path) ?? path,
    current.get(path) ?? path,
  ]);
  return Object.fromEntries(pairs.filter(([onDisk, inPage]) => onDisk !== inPage));
}

/**
 * Returns a file from disk as the page would hold it: at its new path, and with its references to renamed files
 * updated.
 */
export function withRenames<File extends { readonly path: string; readonly text: string }>(
  file: File,
  workspace: Workspace,
): File {
  const renames = renamesIn(workspace);
  if (renames.size === 0) return file;
  const diskPaths = inverted(renames);
  const onDisk = (path: string): string => diskPaths.get(path) ?? path;
  const files = new Map(Array.from(workspace.disk?.bases ?? [], ([path, { text }]) => [path, text]));
  const project = {
    files: files.set(file.path, file.text),
    root: onDisk(workspace.root),
    environments: workspace.environments.map(onDisk),
  };
  const path = renames.get(file.path) ?? file.path;
  return { ...file, path, text: textAfterMoves(project, file.path, renames) };
}

export function inverted(renames: Renames): Renames {
  return new Map(Array.from(renames, ([from, to]) => [to, from]));
}

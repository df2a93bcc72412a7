/** Works out what restoring a snapshot does. The preview and the restore both use this, so they cannot disagree. */
import { deepEqual } from 'fast-equals';
import { abridged, counted, joined } from '../../hot/words';
import type { Workspace, WorkspaceFile } from '../../storage';

/** With `path`, only that file's text comes back. A card that the snapshot has no place for stays where it is. */
export function restoredState(workspace: Workspace, snapshot: Workspace, path?: string): Workspace {
  const current = new Map(workspace.files.map((file) => [file.path, file]));
  if (path !== undefined) {
    const file = snapshot.files.find((each) => each.path === path);
    if (file)
      current.set(path, { ...file, positions: { ...file.positions, ...current.get(path)?.positions } });
    const [first = workspace.files[0], ...others] = current.values();
    return { ...workspace, files: [first, ...others] };
  }
  const restored = (file: WorkspaceFile): WorkspaceFile => ({
    ...file,
    positions: { ...current.get(file.path)?.positions, ...file.positions },
  });
  const [first, ...others] = snapshot.files;
  return { ...snapshot, files: [restored(first), ...others.map(restored)] };
}

/** A sentence for each thing other than a text that restoring the whole snapshot would change. */
export function restoreSideEffects(workspace: Workspace, snapshot: Workspace): string[] {
  const { root, environments, files } = restoredState(workspace, snapshot);
  const current = new Map(workspace.files.map((file) => [file.path, file]));
  const moved = new Map<string, number>();
  const recoded: string[] = [];
  for (const { path, positions, form } of files) {
    const now = current.get(path);
    const places = Object.entries(now?.positions ?? {});
    const count = places.filter(([id, place]) => !deepEqual(place, positions[id])).length;
    if (count > 0) moved.set(path, count);
    if (now && !deepEqual(now.form, form)) recoded.push(path);
  }
  const cards = counted(
    [...moved.values()].reduce((sum, count) => sum + count, 0),
    'card',
  );
  const listed = (paths: readonly string[]): string => joined(paths) || 'none';
  return [
    root !== workspace.root && `The root changes from ${workspace.root} to ${root}.`,
    !deepEqual(environments, workspace.environments) &&
      `The environments change from ${listed(workspace.environments)} to ${listed(environments)}.`,
    moved.size > 0 && `Positions change for ${cards} in ${abridged([...moved.keys()])}.`,
    recoded.length > 0 && `The encoding or line ends change in ${abridged(recoded)}.`,
  ].filter((sentence) => sentence !== false);
}

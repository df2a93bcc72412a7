import { deepEqual } from 'fast-equals';
import { PLAIN_FORM } from '../../hot/files';
import type { FolderListing } from '../../protocol';
import {
  type DiskBase,
  type DiskLink,
  readSidecar,
  SIDECAR_PATH,
  type Sidecar,
  type Workspace,
  type WorkspaceFile,
  writeSidecar,
} from '../../storage';
import { activeFile, subscribe } from '../state';
import {
  chosenLaunch,
  isLayoutUnsaved,
  isRelaunched,
  linkOf,
  movedNodes,
  unsavedFiles,
  updateLink,
} from './status';

// Decides what goes into the sidecar, and when. Positions that the layout found are never a reason to write one.

const NO_SIDECAR: Sidecar = { positions: new Map() };

/** Reads a sidecar. One that is missing or unreadable counts as empty. */
export function sidecarIn(base: DiskBase | undefined): Sidecar {
  const sidecar = base && readSidecar(base.text);
  return typeof sidecar === 'object' ? sidecar : NO_SIDECAR;
}

export function sidecarFault(base: DiskBase | undefined): string | undefined {
  const fault = base && readSidecar(base.text);
  return typeof fault === 'string'
    ? `${SIDECAR_PATH} is left as it is, because ${fault}. Positions are kept in this browser only.`
    : undefined;
}

/** Gives a file the positions and the view that the sidecar has for it. */
export function asArranged(file: WorkspaceFile, { positions, topology }: Sidecar): WorkspaceFile {
  return {
    ...file,
    positions: positions.get(file.path) ?? file.positions,
    ...(topology?.includes(file.path) && { view: 'topology' }),
  };
}

/** Records the undo steps that the sidecar must save: moving nodes, and choosing the root or the environments. */
export function watchArranging(): void {
  subscribe((state, before) => {
    const link = linkOf(state);
    const isStep =
      state.session.history !== before.session.history && state.workspace.id === before.workspace.id;
    if (!link || !isStep) return;
    const [now, then] = [activeFile(state), activeFile(before)];
    const isMove = now.path === then.path && now.text === then.text && now.positions !== then.positions;
    if (isMove) {
      const places = { ...then.positions, ...link.arranged.get(now.path) };
      updateLink({ arranged: new Map(link.arranged).set(now.path, places) });
    }
    const isSameRoot = state.workspace.root === before.workspace.root;
    const areSameEnvironments = state.workspace.environments === before.workspace.environments;
    if (isSameRoot && areSameEnvironments) return;
    // A new choice takes the place of the one that was waiting for its files.
    const { root, environments } = link.awaited ?? {};
    updateLink({
      launched: link.launched ?? chosenLaunch(before.workspace),
      awaited: {
        ...(isSameRoot && root && { root }),
        ...(areSameEnvironments && environments && { environments }),
      },
    });
  });
}

/** Takes the positions that have changed in the sidecar, except for nodes that the user has moved too. */
export function withNewPlaces(
  file: WorkspaceFile,
  link: DiskLink,
  [before, after]: readonly [Sidecar, Sidecar],
): WorkspaceFile {
  const places = after.positions.get(file.path);
  if (!places || deepEqual(places, before.positions.get(file.path))) return file;
  return { ...file, positions: { ...file.positions, ...places, ...movedNodes(file, link) } };
}

/**
 * Returns a sidecar's root and environments. If a single file was opened, they apply only if that file is the
 * root.
 */
export function launchIn(
  { root, environments }: Sidecar,
  { entry }: Pick<FolderListing, 'entry'>,
): Partial<Pick<Workspace, 'root' | 'environments'>> {
  if (entry !== undefined && entry !== root) return {};
  return { ...(root !== undefined && { root }), ...(environments && { environments }) };
}

/** The sidecar's next text, or undefined if it can stay as it is. What it holds for files that are not open is kept. */
export function nextSidecar(
  workspace: Workspace,
  link: DiskLink,
  entry: string | undefined,
): string | undefined {
  if (!link.sidecar && !isLayoutUnsaved(workspace)) return undefined;
  const old = sidecarIn(link.sidecar);
  const unsaved = unsavedFiles(workspace);
  const oldEntries = Array.from(new Set([...old.positions.keys(), ...(old.topology ?? [])]), (path) =>
    asArranged({ path, positions: {}, text: '', form: PLAIN_FORM }, old),
  );
  const entries = new Map(
    oldEntries.filter(({ path }) => unsaved.get(path) !== 'deleted').map((file) => [file.path, file]),
  );
  // A rename shows as one file deleted and one added.
  const mayBeRenamed = entries.size < oldEntries.length;
  for (const file of workspace.files) {
    const change = unsaved.get(file.path);
    const follows = change === 'added' ? mayBeRenamed : change === 'changed' && entries.has(file.path);
    if (follows || Object.keys(movedNodes(file, link)).length > 0) entries.set(file.path, file);
  }

  const launch = chosenLaunch(workspace);
  const kept = { ...launch, ...launchIn(old, {}) };
  const isOursToSet = isRelaunched(workspace) && (entry === undefined || kept.root === link.launched?.root);
  const write = (chosen: typeof launch, files: readonly WorkspaceFile[]): string =>
    writeSidecar({ ...chosen, name: old.name ?? workspace.name, files });
  const text = write(isOursToSet ? launch : kept, [...entries.values()]);
  return link.sidecar && text === write(kept, oldEntries) ? undefined : text;
}

import { shallow } from 'zustand/shallow';
import { NEWEST_VERSION } from '../../hot/catalog';
import { PLAIN_FORM, toLf } from '../../hot/files';
import {
  deleteBaseline,
  deleteSnapshots,
  listWorkspaces,
  loadWorkspace,
  newWorkspaceId,
  ownerOf,
  preferences,
  tabPreferences,
  type Workspace,
  type WorkspaceFile,
  type WorkspaceSummary,
} from '../../storage';
import { flushPendingInput } from '../document/pending-input';
import { errorMessage, notifyError } from '../notices';
import { getState, type State, setOpenWorkspace, setState, setStateForNewFile, showOverlay } from '../state';
import { autosaver } from './autosave';
import { deleteAndAnnounce, recoverJournal } from './other-tabs';
import { fetchStarterFile, STARTERS, type Starter } from './starters';

export const DEFAULT_PATH = 'stack.yaml';
export const UNTITLED = 'Untitled';

/** Opens this tab's workspace, or else the one that any tab opened last, or else the latest, or else a starter. */
export async function resume(): Promise<void> {
  const saved = await listSavedWorkspaces().catch(() => []);
  const own = [tabPreferences, preferences].flatMap((settings) =>
    saved.filter(({ id }) => id === settings.getItem('workspace')),
  );
  for (const summary of new Set([...own, ...saved]))
    if (!getState().ready && !summary.fault) await reopen(summary);
  if (!getState().ready) await openStarter(STARTERS[0], () => !getState().ready);
  if (!getState().ready) openEmpty(getState().notice);

  const [wanted] = [...own, ...saved];
  if (!wanted || wanted.id === getState().workspace.id) return;
  const fault = (await listSavedWorkspaces().catch(() => [])).find(({ id }) => id === wanted.id)?.fault;
  if (fault) reportUnreadable(wanted.name, fault);
}

function reportUnreadable(name: string, reason: string): void {
  notifyError(`“${name}” cannot be opened, because ${reason}. It is left as it is.`, {
    label: 'Show earlier work',
    run: () => showOverlay({ kind: 'work' }),
  });
}

/** Lists the stored workspaces, preceded by any that storage has refused and that exist only in this page. */
export async function listSavedWorkspaces(): Promise<WorkspaceSummary[]> {
  await recoverJournal();
  await autosaver().whenSaved();
  const refused = getState().saving === 'failed' ? [...autosaver().unsavedWork().values()].reverse() : [];
  const saved = await listWorkspaces().catch((error: unknown) => {
    if (refused.length === 0) throw error;
    return [];
  });
  return [
    ...refused.map(({ id, name, disk }) => ({
      id,
      name,
      updated: Date.now(),
      disk: disk?.id,
      isUnsaved: true,
    })),
    ...saved.filter(({ id }) => !refused.some((workspace) => workspace.id === id)),
  ];
}

export async function reopen(summary: WorkspaceSummary): Promise<void> {
  const workspace = await loadSavedWorkspace(summary);
  if (workspace) show(workspace);
}

export function openNew(
  name: string,
  files: Workspace['files'],
  root = files[0].path,
  environments: readonly string[] = [],
): void {
  show({ id: newWorkspaceId(), name, files, active: root, root, environments });
}

/** Opens files as a new workspace, unless a saved workspace has exactly these files. That one is then reopened. */
export async function openOnce({
  name,
  files,
  root,
  environments,
}: Omit<Workspace, 'id' | 'active'>): Promise<'new' | 'earlier'> {
  const opened = new Map(files.map((file) => [file.path, file]));
  const isOpened = ({ path, text, form }: WorkspaceFile): boolean =>
    opened.get(path)?.text === text && shallow(opened.get(path)?.form, form);
  flushPendingInput();
  // Where storage cannot be read, there is no earlier work.
  for (const summary of await listSavedWorkspaces().catch(() => [])) {
    const earlier =
      summary.name === name && !summary.fault && !summary.disk
        ? await loadSavedWorkspace(summary)
        : undefined;
    if (earlier?.files.length !== files.length || !earlier.files.every(isOpened)) continue;
    show({ ...earlier, active: earlier.root });
    return 'earlier';
  }
  openNew(name, files, root, environments);
  return 'new';
}

export function openEmpty(notice?: State['notice']): void {
  openNew(UNTITLED, [newFile(DEFAULT_PATH, `heat_template_version: ${NEWEST_VERSION.date}\n`)]);
  setState({ notice });
}

export async function openStarter(starter: Starter, isStillWanted = (): boolean => true): Promise<void> {
  try {
    const fetched = async (path: string): Promise<WorkspaceFile> =>
      newFile(path, toLf(await fetchStarterFile(path)));
    const [root, ...nested] = await Promise.all([
      fetched(starter.file),
      ...(starter.nested ?? []).map(fetched),
    ]);
    if (!isStillWanted()) return;
    setState({ starterText: root.text });
    openNew(starter.name, [root, ...nested]);
  } catch (error) {
    notifyError(`The starter “${starter.name}” could not be fetched: ${errorMessage(error)}.`);
  }
}

/** Whether a text is a starter that nobody has changed, and so is no loss. */
export function isUntouchedStarter(text: string): boolean {
  return text === getState().starterText;
}

export function newFile(path: string, text: string, form = PLAIN_FORM): WorkspaceFile {
  return { path, text, form, positions: {} };
}

export function showFile(active: string): void {
  const { workspace } = getState();
  if (active !== workspace.active) setStateForNewFile({ ...workspace, active });
}

export async function renameWorkspace(summary: WorkspaceSummary, name: string): Promise<void> {
  const { workspace: open } = getState();
  if (open.id === summary.id) {
    setState({ workspace: { ...open, name } });
    return;
  }
  const workspace = await loadSavedWorkspace(summary);
  if (workspace) autosaver().save({ ...workspace, name });
}

export async function discardWorkspace({ id, disk }: WorkspaceSummary): Promise<void> {
  await autosaver().whenSaved();
  await Promise.all([deleteAndAnnounce(id), deleteBaseline(id)]);
  autosaver().forgetUnsaved(id);
  const others = await listSavedWorkspaces();
  const owner = ownerOf(id, disk);
  if (!others.some((other) => ownerOf(other.id, other.disk) === owner)) await deleteSnapshots(owner);
  // The deletion may have made room for workspaces that storage has refused.
  autosaver().flush();
  for (const other of others) if (getState().workspace.id === id && !other.fault) await reopen(other);
  if (getState().workspace.id === id) openEmpty();
}

/** Loads a saved workspace. If that fails, it tells the user and returns undefined. */
export async function loadSavedWorkspace({ id, name }: WorkspaceSummary): Promise<Workspace | undefined> {
  await autosaver().whenSaved();
  const { workspace } = getState();
  const own = workspace.id === id ? workspace : autosaver().unsavedWork().get(id);
  if (own) return own;
  const loaded = await loadWorkspace(id).catch(
    (error) => ({ ok: false, reason: errorMessage(error) }) as const,
  );
  if (!loaded.ok) {
    reportUnreadable(name, loaded.reason);
    return undefined;
  }
  autosaver().noteStored(loaded);
  return loaded.workspace;
}

function show(workspace: Workspace): void {
  flushPendingInput();
  setOpenWorkspace(workspace);
}

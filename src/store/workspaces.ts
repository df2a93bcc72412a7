import { shallow } from 'zustand/shallow';
import { NEWEST_VERSION } from '../hot/catalog';
import { PLAIN_FORM, toLf } from '../hot/files';
import { CLEAR_LENS } from '../hot/graph';
import {
  deleteBaseline,
  deleteWorkspace,
  listWorkspaces,
  loadWorkspace,
  newWorkspaceId,
  tabPreferences,
  type Workspace,
  type WorkspaceFile,
  type WorkspaceSummary,
} from '../storage';
import { noteLoaded, save, whenSaved } from './autosave';
import { causeOf, complain } from './notices';
import { NOTHING } from './selection';
import { fetchStarter, STARTERS, type Starter } from './starters';
import { getState, type State, setState, type Way } from './state';
import { finishTyping } from './typing';

export const DEFAULT_PATH = 'stack.yaml';

/** The text of the starter that was last opened. */
let lastStarter: string | undefined;

/** Opens this tab's workspace, or else the latest, or else a starter. */
export async function resume(): Promise<void> {
  const saved = await earlierWork().catch(() => []);
  const readable = saved.filter(({ fault }) => fault === undefined);
  const wanted = readable.find(({ id }) => id === tabPreferences.getItem('workspace')) ?? readable[0];
  if (wanted && !getState().ready) await reopen(wanted);
  if (!getState().ready) await openStarter(STARTERS[0], () => !getState().ready);
  if (!getState().ready) openEmpty(getState().notice);
  const [latest] = saved;
  if (latest?.fault)
    complain(`“${latest.name}” cannot be opened, because ${latest.fault}. It is left as it is.`);
}

export async function earlierWork(): Promise<WorkspaceSummary[]> {
  await whenSaved();
  return listWorkspaces();
}

export async function reopen(summary: WorkspaceSummary): Promise<void> {
  const workspace = await load(summary);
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

/** Files that were opened before and are unchanged since come back as they were left, and make no second entry. */
export async function openOnce({
  name,
  files,
  root,
  environments,
}: Omit<Workspace, 'id' | 'active'>): Promise<'new' | 'earlier'> {
  const opened = new Map(files.map((file) => [file.path, file]));
  const isOpened = ({ path, text, form }: WorkspaceFile): boolean =>
    opened.get(path)?.text === text && shallow(opened.get(path)?.form, form);
  finishTyping();
  // Where storage cannot be read, there is no earlier work.
  for (const summary of await earlierWork().catch(() => [])) {
    const earlier =
      summary.name === name && !summary.fault && !summary.disk ? await load(summary) : undefined;
    if (earlier?.files.length !== files.length || !earlier.files.every(isOpened)) continue;
    show({ ...earlier, active: earlier.root });
    return 'earlier';
  }
  openNew(name, files, root, environments);
  return 'new';
}

export function openEmpty(notice?: State['notice']): void {
  openNew('Untitled', [newFile(DEFAULT_PATH, `heat_template_version: ${NEWEST_VERSION.date}\n`)]);
  setState({ notice });
}

export async function openStarter(starter: Starter, isStillWanted = (): boolean => true): Promise<void> {
  try {
    const text = toLf(await fetchStarter(starter));
    if (!isStillWanted()) return;
    lastStarter = text;
    openNew(starter.name, [newFile(starter.file, text)]);
  } catch (error) {
    complain(`The starter “${starter.name}” could not be fetched: ${causeOf(error)}.`);
  }
}

/** Whether a text is a starter that nobody has changed, and so is no loss. */
export function isUntouchedStarter(text: string): boolean {
  return text === lastStarter;
}

export function newFile(path: string, text: string, form = PLAIN_FORM): WorkspaceFile {
  return { path, text, form, positions: {} };
}

export function showFile(active: string): void {
  const { workspace } = getState();
  if (active !== workspace.active) setState({ ...freshView(), workspace: { ...workspace, active } });
}

export function showAlong(file: string, way: Way): void {
  showFile(file);
  setState({ way, typed: false });
}

export async function renameWorkspace(summary: WorkspaceSummary, name: string): Promise<void> {
  const { workspace: open } = getState();
  if (open.id === summary.id) {
    setState({ workspace: { ...open, name } });
    return;
  }
  const workspace = await load(summary);
  if (workspace) save({ ...workspace, name });
}

export async function discardWorkspace({ id }: WorkspaceSummary): Promise<void> {
  await whenSaved();
  await Promise.all([deleteWorkspace(id), deleteBaseline(id)]);
  if (getState().workspace.id !== id) return;
  const next = (await listWorkspaces()).find(({ fault }) => fault === undefined);
  if (next) await reopen(next);
  else openEmpty();
}

async function load({ id, name }: WorkspaceSummary): Promise<Workspace | undefined> {
  await whenSaved();
  const loaded = await loadWorkspace(id).catch((error) => ({ ok: false, reason: causeOf(error) }) as const);
  if (!loaded.ok) {
    complain(`“${name}” cannot be opened: ${loaded.reason}.`);
    return undefined;
  }
  noteLoaded(loaded.saved, loaded.saved.revision);
  return loaded.saved;
}

function show(workspace: Workspace): void {
  finishTyping();
  setState({
    ...freshView(),
    ready: true,
    workspace,
    history: { past: [], future: [] },
    tried: {},
    triedApart: {},
    showsFiles: undefined,
    survey: undefined,
    rivalRoots: undefined,
  });
}

/** The view state with which another file comes on show. */
export function freshView(): Partial<State> {
  return {
    typed: false,
    way: undefined,
    previewed: undefined,
    foldsCopies: undefined,
    lens: CLEAR_LENS,
    drawing: undefined,
    drawingFailure: undefined,
    onceDrawn: { kind: 'fit' },
    selection: NOTHING,
    notice: undefined,
    choice: undefined,
    editorCue: undefined,
  };
}

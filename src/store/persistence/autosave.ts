import { placesOf } from '../../layout';
import {
  dropJournal,
  newWorkspaceId,
  ownKey,
  type Stored,
  saveWorkspace,
  tabPreferences,
  type Workspace,
  writeJournal,
} from '../../storage';
import { causeOf, complain, type Notice, notify } from '../notices';
import { activeFile, getState, type State, setState, subscribe, withActiveFile } from '../state';
import { momentToSave } from './save-delay';

/** Milliseconds between tries while storage refuses. */
const RETRY_PAUSE = 5000;

/** For each workspace that this tab has loaded or saved: what storage holds of it. */
const stored = new Map<string, Stored>();
/** By id, so that opening another workspace cannot drop the last changes to this one. */
const waiting = new Map<string, Workspace>();
let writing: Promise<void> | undefined;
let underWay: Workspace | undefined;
let retry: ReturnType<typeof setTimeout> | undefined;
let failure: string | undefined;
let wayOut: Notice['action'];
/** The workspace on show, from when it is found deleted from storage until it changes and so is saved again. */
let deleted: Workspace | undefined;

/** `download` is offered when storage refuses. */
export function keepSaved(download?: () => void): () => void {
  wayOut = download && { label: 'Download', run: download };
  return subscribe((state, before) => {
    const { workspace } = state;
    if (!state.ready || workspace === before.workspace) return;
    deleted = undefined;
    if (state.saving === 'deleted') setState({ saving: 'saved' });
    if (workspace.id !== before.workspace.id) {
      tabPreferences.setItem('workspace', workspace.id);
      if (!waiting.has(before.workspace.id)) stored.delete(before.workspace.id);
    }
    if (stored.get(workspace.id)?.workspace !== workspace) save(withoutLeftovers(state));
  });
}

export function noteStored({ workspace, revision }: Stored): void {
  stored.set(workspace.id, { workspace, revision });
}

export function knownRevision(id: string): number | undefined {
  return stored.get(id)?.revision;
}

/** The work that storage does not have yet, by id. */
export function unsavedWork(): ReadonlyMap<string, Workspace> {
  return waiting;
}

export function forgetUnsaved(id: string): void {
  waiting.delete(id);
  dropJournal(ownKey(id));
}

/** Storage no longer has the workspace on show. The page stops saying that it is saved. */
export function noteDeleted(): void {
  deleted = getState().workspace;
  setState({ saving: 'deleted' });
  // Work on a folder says how it stands to the disk instead, and that is still true.
  if (!deleted.disk) reportSaveFailure();
}

function saveAgain(): void {
  setState(({ workspace }) => ({ workspace: { ...workspace }, notice: undefined }));
}

export function save(workspace: Workspace): void {
  waiting.set(workspace.id, workspace);
  flush();
}

/** Starts on what is waiting, unless that is under way. */
export function flush(): void {
  if (writing) return;
  clearTimeout(retry);
  writing = Promise.resolve().then(writeAll);
  if (getState().saving === 'saved') setState({ saving: 'saving' });
}

/** Resolves once all changes so far have been written, or have failed to be. */
export async function whenSaved(): Promise<void> {
  await writing;
}

/** For a page that is closing. Returns whether the next one will find all that storage does not have yet. */
export function journalUnsaved(): boolean {
  const written = Array.from(waiting, ([id, workspace]) =>
    writeJournal(workspace, stored.get(id), underWay?.id === id ? underWay : undefined),
  );
  // Storage has nothing of a deleted workspace to build on, so all of it is written.
  return [...written, !deleted || writeJournal(deleted)].every(Boolean);
}

export function reportSaveFailure(): void {
  if (deleted)
    complain(`“${deleted.name}” has been deleted in another tab, so only this page has it.`, {
      label: 'Save it again',
      run: saveAgain,
    });
  else complain(`This browser is not saving your work (${failure}). Download it before you leave.`, wayOut);
}

async function writeAll(): Promise<void> {
  // One workspace that does not fit must not hold up the others.
  const refused = new Set<string>();
  const nextUp = (): Workspace | undefined => [...waiting.values()].find(({ id }) => !refused.has(id));
  for (let next = nextUp(); next; next = nextUp()) {
    const moment = momentToSave(next);
    if (moment) await moment;
    underWay = waiting.get(next.id);
    try {
      if (underWay) await write(underWay);
    } catch (error) {
      refused.add(next.id);
      failure = storageFault(error);
    }
  }
  [writing, underWay] = [undefined, undefined];

  const [wasFailing, isFailing] = [getState().saving === 'failed', waiting.size > 0];
  setState({ saving: isFailing ? 'failed' : deleted ? 'deleted' : 'saved' });
  if (isFailing) retry = setTimeout(flush, RETRY_PAUSE);
  if (isFailing && !wasFailing) reportSaveFailure();
  if (wasFailing && !isFailing) notify('This browser is saving your work again.');
}

export function storageFault(error: unknown): string {
  const isFull = error instanceof Error && error.name === 'QuotaExceededError';
  return isFull ? 'its storage is full' : causeOf(error);
}

async function write(workspace: Workspace): Promise<void> {
  const { id } = workspace;
  const written = await saveWorkspace(workspace, stored.get(id));
  const newest = waiting.get(id) ?? workspace;
  if (!written || newest === workspace) forgetUnsaved(id);
  if (written) noteStored(written);
  else branchOff(newest);
}

/** Two tabs have changed one workspace. Neither may lose, so ours goes on under another name. */
function branchOff(ours: Workspace): void {
  // Tabs on one folder both write whenever it changes. They meet again on disk, so neither is a copy.
  const identity = { id: newWorkspaceId(), name: ours.disk ? ours.name : `${ours.name} (copy)` };
  const { workspace } = getState();
  if (workspace.id === ours.id) setState({ workspace: { ...workspace, ...identity } });
  else save({ ...ours, ...identity });
  if (!ours.disk)
    notify(`Another tab has changed “${ours.name}”, so the work in this one is now “${identity.name}”.`);
}

/** The places of deleted nodes are only of use to undo, which does not outlive the page. */
export function withoutLeftovers(state: State): Workspace {
  const { workspace, drawing } = state;
  const { text, positions } = activeFile(state);
  if (drawing?.text !== text) return workspace;
  const drawn = new Set(drawing.graph.nodes.map(({ id }) => id));
  return withActiveFile(workspace, { positions: placesOf(positions, drawn) });
}

import { allNodes } from '../../hot/graph';
import { positionsInUse } from '../../layout';
import {
  dropJournal,
  newWorkspaceId,
  ownKey,
  preferences,
  type StoredWorkspace,
  saveWorkspace,
  tabPreferences,
  type Workspace,
  writeJournal,
} from '../../storage';
import { errorMessage, notify, notifyError } from '../notices';
import { services } from '../services';
import { activeFile, getState, type State, setState, withActiveFile } from '../state';
import { delayBeforeSave } from './save-delay';

/** Milliseconds between tries while storage refuses. */
const RETRY_PAUSE = 5000;

/** Writes each change of a workspace to the browser's storage, one write at a time. */
export class Autosaver {
  /** What storage holds of each workspace that this tab has loaded or saved, by id. */
  private readonly stored = new Map<string, StoredWorkspace>();
  /** Unsaved workspaces by id, so that opening another workspace cannot drop the last changes to this one. */
  private readonly waiting = new Map<string, Workspace>();
  private writing: Promise<void> | undefined;
  private underWay: Workspace | undefined;
  private retry: ReturnType<typeof setTimeout> | undefined;
  private failure: string | undefined;
  /** The open workspace, from when another tab deletes it until a change here saves it again. */
  private deleted: Workspace | undefined;
  /** Settles when the journals of closed tabs have been replayed. It is set only while that is under way. */
  recovering: Promise<void> | undefined;

  constructor(private readonly download?: () => void) {}

  follow(state: State, before: State): void {
    const { workspace } = state;
    if (!state.ready || workspace === before.workspace) return;
    this.deleted = undefined;
    if (state.saving === 'deleted') setState({ saving: 'saved' });
    if (workspace.id !== before.workspace.id) {
      for (const settings of [tabPreferences, preferences]) settings.setItem('workspace', workspace.id);
      if (!this.waiting.has(before.workspace.id)) this.stored.delete(before.workspace.id);
    }
    if (this.stored.get(workspace.id)?.workspace !== workspace) this.save(workspaceToSave(state));
  }

  noteStored({ workspace, revision }: StoredWorkspace): void {
    this.stored.set(workspace.id, { workspace, revision });
  }

  knownRevision(id: string): number | undefined {
    return this.stored.get(id)?.revision;
  }

  /** The work that storage does not have yet, by id. */
  unsavedWork(): ReadonlyMap<string, Workspace> {
    return this.waiting;
  }

  forgetUnsaved(id: string): void {
    this.waiting.delete(id);
    dropJournal(ownKey(id));
  }

  /** Records that another tab has deleted the open workspace, so that the page stops saying that it is saved. */
  noteDeleted(): void {
    this.deleted = getState().workspace;
    setState({ saving: 'deleted' });
    // For a served folder, the page shows whether the disk has the changes, and that is still true.
    if (!this.deleted.disk) this.reportSaveFailure();
  }

  save(workspace: Workspace): void {
    this.waiting.set(workspace.id, workspace);
    this.flush();
  }

  /** Starts writing the unsaved workspaces, unless writing is already under way. */
  flush(): void {
    if (this.writing) return;
    clearTimeout(this.retry);
    this.writing = Promise.resolve().then(() => this.writeAll());
    if (getState().saving === 'saved') setState({ saving: 'saving' });
  }

  /** Resolves once all changes so far have been written, or have failed to be. */
  async whenSaved(): Promise<void> {
    await this.writing;
  }

  /** Journals the unsaved changes as the page closes. Returns whether all of them fitted. */
  journalUnsaved(): boolean {
    const written = Array.from(this.waiting, ([id, workspace]) =>
      writeJournal(workspace, this.stored.get(id), this.underWay?.id === id ? this.underWay : undefined),
    );
    // Storage has nothing of a deleted workspace to build on, so all of it is written.
    return [...written, !this.deleted || writeJournal(this.deleted)].every(Boolean);
  }

  reportSaveFailure(): void {
    if (this.deleted)
      notifyError(`“${this.deleted.name}” has been deleted in another tab, so only this page has it.`, {
        label: 'Save it again',
        run: saveAgain,
      });
    else
      notifyError(
        `This browser is not saving your work (${this.failure}). Download it before you leave.`,
        this.download && { label: 'Download', run: this.download },
      );
  }

  private async writeAll(): Promise<void> {
    // One workspace that does not fit must not hold up the others.
    const refused = new Set<string>();
    const nextUp = (): Workspace | undefined => [...this.waiting.values()].find(({ id }) => !refused.has(id));
    for (let next = nextUp(); next; next = nextUp()) {
      const moment = delayBeforeSave(next);
      if (moment) await moment;
      this.underWay = this.waiting.get(next.id);
      try {
        if (this.underWay) await this.write(this.underWay);
      } catch (error) {
        refused.add(next.id);
        this.failure = storageFault(error);
      }
    }
    [this.writing, this.underWay] = [undefined, undefined];

    const [wasFailing, isFailing] = [getState().saving === 'failed', this.waiting.size > 0];
    setState({ saving: isFailing ? 'failed' : this.deleted ? 'deleted' : 'saved' });
    if (isFailing) this.retry = setTimeout(() => this.flush(), RETRY_PAUSE);
    if (isFailing && !wasFailing) this.reportSaveFailure();
    if (wasFailing && !isFailing) notify('This browser is saving your work again.');
  }

  private async write(workspace: Workspace): Promise<void> {
    const { id } = workspace;
    const written = await saveWorkspace(workspace, this.stored.get(id));
    const newest = this.waiting.get(id) ?? workspace;
    if (!written || newest === workspace) this.forgetUnsaved(id);
    if (written) this.noteStored(written);
    else this.continueAsCopy(newest);
  }

  /**
   * Saves this tab's workspace under a new id, because another tab has changed the same one and neither may be
   * lost.
   */
  private continueAsCopy(ours: Workspace): void {
    // Two tabs on one folder both save whenever it changes. They stay in step through the disk, so neither is a copy.
    const identity = { id: newWorkspaceId(), name: ours.disk ? ours.name : `${ours.name} (copy)` };
    const { workspace } = getState();
    if (workspace.id === ours.id) setState({ workspace: { ...workspace, ...identity } });
    else this.save({ ...ours, ...identity });
    if (!ours.disk)
      notify(`Another tab has changed “${ours.name}”, so the work in this one is now “${identity.name}”.`);
  }
}

/** Shorthand for the many callers of the autosaver. */
export function autosaver(): Autosaver {
  return services().autosaver;
}

function saveAgain(): void {
  setState({ workspace: { ...getState().workspace }, notice: undefined });
}

export function storageFault(error: unknown): string {
  const isFull = error instanceof Error && error.name === 'QuotaExceededError';
  return isFull ? 'its storage is full' : errorMessage(error);
}

/** Returns the workspace without the positions of deleted nodes. Only undo needs those, and undo is not saved. */
export function workspaceToSave(state: State): Workspace {
  const { workspace } = state;
  const { drawing } = state.shown;
  const { text, positions } = activeFile(state);
  if (drawing?.text !== text) return workspace;
  const drawn = new Set(allNodes(drawing.fileGraph).map(({ id }) => id));
  return withActiveFile(workspace, { positions: positionsInUse(positions, drawn) });
}

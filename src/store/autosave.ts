import { placesOf } from '../layout';
import { newWorkspaceId, saveWorkspace, tabPreferences, type Workspace } from '../storage';
import { causeOf, complain, notify } from './notices';
import { isSlowToSave, pauseInTyping } from './pause';
import { activeFile, getState, type State, setState, subscribe, withActiveFile } from './state';

/** For each workspace that this tab has loaded or saved: what storage holds of it. */
const stored = new Map<string, { workspace: Workspace; revision: number }>();
/** By id, so that opening another workspace cannot drop the last changes to this one. */
const waiting = new Map<string, Workspace>();
let writing: Promise<void> | undefined;

export function keepSaved(): () => void {
  return subscribe((state, before) => {
    const { workspace } = state;
    if (!state.ready || workspace === before.workspace) return;
    if (workspace.id !== before.workspace.id) tabPreferences.setItem('workspace', workspace.id);
    if (stored.get(workspace.id)?.workspace !== workspace) save(withoutLeftovers(state));
  });
}

export function noteLoaded(workspace: Workspace, revision: number): void {
  stored.set(workspace.id, { workspace, revision });
}

export function save(workspace: Workspace): void {
  waiting.set(workspace.id, workspace);
  if (writing) return;
  writing = Promise.resolve().then(writeAll);
  if (getState().saving === 'saved') setState({ saving: 'saving' });
}

/** Resolves once all changes so far have been written, or have failed to be. */
export async function whenSaved(): Promise<void> {
  await writing;
}

async function writeAll(): Promise<void> {
  try {
    for (let [next] = waiting.values(); next; [next] = waiting.values()) {
      if (isSlowToSave(next)) await pauseInTyping();
      await write(waiting.get(next.id) ?? next);
    }
    writing = undefined;
    setState({ saving: 'saved' });
  } catch (error) {
    writing = undefined;
    if (getState().saving !== 'failed')
      complain(`This browser is not saving your work (${causeOf(error)}). Export it before you leave.`);
    setState({ saving: 'failed' });
  }
}

async function write(workspace: Workspace): Promise<void> {
  const { id } = workspace;
  const revision = await saveWorkspace(workspace, stored.get(id)?.revision ?? 0);
  const newest = waiting.get(id) ?? workspace;
  if (revision === undefined || newest === workspace) waiting.delete(id);
  if (revision === undefined) branchOff(newest);
  else noteLoaded(workspace, revision);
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

import { deepEqual } from 'fast-equals';
import type { Workspace } from '../../storage';
import { projectOf } from '../document/project';
import { errorMessage, notifyError } from '../notices';
import { services } from '../services';
import { getState, setState, subscribe } from '../state';

/** The pause after indexing, in milliseconds, so that the project is not indexed again for every key. */
const REST = 250;

/** Keeps the project index up with the workspace, from when a component first needs it. */
export function keepProjectIndexed(): void {
  let asked: Workspace | undefined;
  let busy = false;

  const catchUp = async (): Promise<void> => {
    const { workspace, ready, needsProjectIndex } = getState();
    if (busy || !ready || !needsProjectIndex || workspace === asked) return;
    busy = true;
    asked = workspace;

    try {
      const projectIndex = await services().indexProject(projectOf(workspace), workspace.active);
      const state = getState();
      if (state.workspace.id === workspace.id && !deepEqual(projectIndex, state.session.projectIndex))
        setState({ session: { projectIndex } });
    } catch (error) {
      notifyError(`Missing files could not be looked for: ${errorMessage(error)}.`);
    }
    if (getState().shown.typed) await new Promise((resolve) => setTimeout(resolve, REST));
    busy = false;
    await catchUp();
  };
  subscribe(() => void catchUp());
}

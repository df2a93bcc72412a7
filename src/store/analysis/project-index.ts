import { deepEqual } from 'fast-equals';
import type { Files } from '../../hot/project';
import type { Workspace } from '../../storage';
import type { SurveyorLink } from '../../worker';
import { projectOf } from '../document/project';
import { causeOf, complain } from '../notices';
import { getState, setState, subscribe } from '../state';

/** Milliseconds after a survey before the next, so that typing is not followed key by key. */
const REST = 250;

/** Keeps `survey` up with the workspace. Only the files that have changed are sent. */
export function keepSurveyed(surveyor: SurveyorLink): () => void {
  let sent: Files = new Map();
  let asked: Workspace | undefined;
  let busy = false;

  const catchUp = async (): Promise<void> => {
    const { workspace, ready } = getState();
    if (busy || !ready || workspace === asked) return;
    busy = true;
    asked = workspace;
    const { files, root, environments } = projectOf(workspace);
    const changed = new Map([...files].filter(([path, text]) => sent.get(path) !== text));
    const gone = [...sent.keys()].filter((path) => !files.has(path));
    sent = files;
    try {
      const survey = await surveyor.survey({ changed, gone, root, environments, path: workspace.active });
      const state = getState();
      if (state.workspace.id === workspace.id && !deepEqual(survey, state.survey)) setState({ survey });
    } catch (error) {
      complain(`Missing files could not be looked for: ${causeOf(error)}.`);
    }
    if (getState().typed) await new Promise((resolve) => setTimeout(resolve, REST));
    busy = false;
    await catchUp();
  };
  void catchUp();
  return subscribe(() => void catchUp());
}

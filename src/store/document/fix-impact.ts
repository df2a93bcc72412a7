import type { Impact } from '../../hot/impact';
import { startComparer } from '../../worker';
import { placeholderValues, triedFor } from '../analysis/options';
import { getState } from '../state';
import { projectOf } from './project';

let comparer: ReturnType<typeof startComparer> | undefined;
/** The paths that the worker holds from the last comparison. */
let held: readonly string[] = [];

/** What giving the file on show a new text would do to a stack that runs the files as they are. Undefined on failure. */
export async function impactOfEdit(path: string, text: string): Promise<Impact | undefined> {
  const state = getState();
  const { files, environments } = projectOf(state.workspace);
  // A nested template is judged as a part of the stack that uses it.
  const root = state.drawing?.analysis.via?.root ?? path;
  const parameters = triedFor(state, root);
  const gone = held.filter((each) => !files.has(each));
  held = [...files.keys()];
  const side = { gone, root, environments, parameters, placeholders: placeholderValues(parameters) };
  comparer ??= startComparer();
  const answer = await comparer
    .compare({ ...side, changed: files }, { ...side, changed: new Map(files).set(path, text) })
    .catch(() => undefined);
  return answer?.status === 'compared' ? answer.impact : undefined;
}

/** Keeps the baseline: the version of the files that the workspace is compared with. */

import { type Baseline, loadBaseline, saveBaseline, type Workspace } from '../../storage';
import { projectOf } from '../document/project';
import { errorMessage, notify, notifyError } from '../notices';
import { activeFile, getState, subscribe } from '../state';
import { openSidePanel } from '../view/panels';
import { useChanges } from './state';

/** Gives each workspace that is opened its saved baseline, or else its files as they are at that moment. */
export function keepBaseline(): void {
  subscribe(({ ready, workspace }, before) => {
    if (!ready || workspace === before.workspace) return;
    const { baseline, values } = useChanges.getState();
    if (workspace.id === before.workspace.id) followUndoOfPaste();
    // The workspace has only been given a new id, because another tab saved under the old one.
    else if (baseline && workspace.files === before.workspace.files) setBaseline(baseline, values);
    else void adopt(workspace);
  });
}

async function adopt(workspace: Workspace): Promise<void> {
  useChanges.setState({
    displaced: undefined,
    baseline: undefined,
    values: {},
    fields: [],
    impact: undefined,
    obstacle: undefined,
  });
  const opened = baselineOf(workspace, 'opened');
  const found = await loadBaseline(workspace.id).then(
    (saved) => ({ baseline: saved ?? opened, isNew: !saved }),
    () => ({ baseline: opened, isNew: false }),
  );
  if (getState().workspace.id !== workspace.id || useChanges.getState().baseline) return;
  if (found.isNew) setBaseline(found.baseline);
  else useChanges.setState({ baseline: found.baseline });
}

/** Sets and saves the baseline. `values` are its parameter values, which are never saved. */
export function setBaseline(baseline: Baseline, values: Readonly<Record<string, string>> = {}): void {
  useChanges.setState({ baseline, values });
  // If the browser saves nothing at all, the user has already been told.
  saveBaseline(getState().workspace.id, baseline).catch((error: unknown) => {
    if (getState().saving === 'saved')
      notifyError(`The baseline will not outlast this page: ${errorMessage(error)}.`);
  });
}

/** Sets a parameter value of the baseline. Undefined goes back to the default. */
export function setBaselineValue(name: string, value: string | undefined): void {
  const others = Object.entries(useChanges.getState().values).filter(([other]) => other !== name);
  useChanges.setState({
    values: Object.fromEntries(value === undefined ? others : [...others, [name, value]]),
  });
}

/** Makes the current files the baseline, as after the user has updated the stack. */
export function takeBaselineNow(): void {
  const { workspace } = getState();
  const { trialValues: tried } = getState().session;
  replaceBaseline(baselineOf(workspace, 'they were'), tried);
}

export function compareWithSnapshot(label: string, content: Workspace): void {
  replaceBaseline({ label: `the snapshot “${label}”`, ...projectOf(content), isLaunchFixed: true });
  openSidePanel('changes');
}

/**
 * Sets the baseline and offers to go back, since the old one may be the only copy of the files as they were
 * opened.
 */
export function replaceBaseline(baseline: Baseline, values?: Readonly<Record<string, string>>): void {
  const { baseline: old, values: oldValues } = useChanges.getState();
  const { id } = getState().workspace;
  setBaseline(baseline, values);
  const goBack = (): void => {
    if (old && getState().workspace.id === id) setBaseline(old, oldValues);
  };
  notify(`Changes are now counted from ${baseline.label}.`, { label: 'Go back', run: goBack });
}

/** Makes a pasted stack the baseline, and remembers the old baseline for when the paste is undone. */
export function displaceBaseline(baseline: Baseline, replaced: string): void {
  useChanges.setState({ displaced: { baseline, text: replaced, pasted: activeFile().text } });
  setBaseline(baselineOf(getState().workspace, 'pasted'));
}

/** Swaps the two baselines when the paste of another stack is undone or redone. */
function followUndoOfPaste(): void {
  const { baseline, displaced } = useChanges.getState();
  if (!displaced || !baseline || getState().shown.typed || activeFile().text !== displaced.text) return;
  useChanges.setState({ displaced: { baseline, text: displaced.pasted, pasted: displaced.text } });
  setBaseline(displaced.baseline);
}

function baselineOf(workspace: Workspace, state: 'opened' | 'pasted' | 'they were'): Baseline {
  const when = new Date().toLocaleString('en-GB', {
    day: 'numeric',
    month: 'short',
    hour: 'numeric',
    minute: 'numeric',
  });
  return { label: `the files as ${state} on ${when}`, ...projectOf(workspace) };
}

import { sourcesFor } from '../../hot/analyse';
import {
  type BuildFailure,
  type BuildMessage,
  type BuildResult,
  build,
  type Scale,
} from '../../hot/preprocess';
import { analysisOptions, placeholderKey, trialValuesFor } from '../analysis/options';
import { type Notice, notify, notifyError } from '../notices';
import { newFile, openNew } from '../persistence/workspaces';
import { activeFile, getState, type State } from '../state';
import { goToLine } from '../view/cursor';
import { toggleParameters } from '../view/panels';
import { withInserts } from './source';

/** Builds the plain template that the file on show stands for, using the trial values. */
export function buildActive(scales: readonly Scale[] = []): BuildResult | BuildFailure {
  const options = analysisOptions(getState());
  return build(activeFile().text, { ...sourcesFor(options), values: options.placeholders, scales });
}

/** Returns a path for the built template that does not overwrite its source. */
export function builtPath(source = activeFile().path): string {
  return `${source.replace(/\.\w+$/, '')}.built.yaml`;
}

/** Opens a built template as a new workspace, so that the workspace with its source stays unchanged. */
export function openBuilt({ text, warnings }: BuildResult): void {
  const { workspace } = getState();
  const path = builtPath();
  const others = workspace.files.filter((file) => file.path !== workspace.active && file.path !== path);
  openNew(`${workspace.name} (built)`, [newFile(path, text, activeFile().form), ...others]);
  notify([`Its source is kept as “${workspace.name}”.`, ...warnings.map(noteText)].join(' '));
}

export function noteText({ message, file, line }: BuildMessage): string {
  return line === undefined ? message : `${file}, line ${line}: ${message}`;
}

export function notifyBuildFailure(stopped: BuildFailure): void {
  notifyError(
    `Nothing was built. ${noteText({ ...stopped, message: stopped.reason })}`,
    remedyFor(stopped, getState()),
  );
}

function remedyFor({ file, line }: BuildFailure, state: State): Notice['action'] {
  const expansion = withInserts(activeFile(state).text);
  const names = expansion?.faults.length === 0 ? [...expansion.placeholders.keys()] : [];
  if (
    !state.showsParameters &&
    names.some((name) => !Object.hasOwn(trialValuesFor(state), placeholderKey(name)))
  )
    return { label: 'Give values', run: toggleParameters };
  return file === state.workspace.active && line !== undefined
    ? { label: `Go to line ${line}`, run: () => goToLine(line) }
    : undefined;
}

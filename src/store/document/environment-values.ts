/** Writes parameter values into the workspace's environment files. Each call is one undo step. */
import { outerStack } from '../../hot/analyse';
import {
  launchForm,
  type TypedValue,
  withEnvironmentDefault,
  withEnvironmentValues,
} from '../../hot/preview';
import { baseName } from '../../hot/project';
import type { Stack } from '../../hot/stack';
import { type Refusal, refuse } from '../../hot/syntax';
import { abridged } from '../../hot/words';
import type { Workspace } from '../../storage';
import { notify, notifyError } from '../notices';
import { fileAt, getState, setState, withFile } from '../state';
import { goToFile } from '../view/tabs';
import { commit } from './commit';
import { toggleEnvironment } from './files';
import { projectOf } from './project';

/** Returns the root's stack under some environments, without the values on trial. Undefined if the root is broken. */
export function rootStackUnder(workspace: Workspace, environments: readonly string[]): Stack | undefined {
  const { root, files } = projectOf(workspace);
  return outerStack({ root, via: { root }, environments, files: Object.fromEntries(files) });
}

/** `root` is the stack that the values are for, with this environment applied. */
export function setEnvironmentValues(
  path: string,
  values: readonly TypedValue[],
  root: Stack,
): Refusal | undefined {
  const { workspace } = getState();
  const file = fileAt(workspace, path);
  if (!file) return refuse('It is not among the files of this workspace.');
  const text = withEnvironmentValues(file.text, values, root);
  if (typeof text !== 'string') return text;
  const label = `Sets ${abridged(values.map(({ name }) => name))} in ${baseName(path)}`;
  const isDone = commit({ label, workspace: { files: withFile(workspace, path, { text }).files } });
  return isDone ? undefined : refuse('The file would be too large.');
}

/** Saves the root's values on trial, apart from hidden ones. A value stays on trial unless the files now give it. */
export function saveTrialValues(path: string): void {
  const { workspace, session } = getState();
  const applies = workspace.environments.includes(path);
  const root = rootStackUnder(
    workspace,
    applies ? workspace.environments : [...workspace.environments, path],
  );
  if (!root) {
    notifyError(`Nothing was saved, because ${workspace.root} is not a valid template.`);
    return;
  }
  const typed = new Map(Object.entries(session.trialValues));
  const fields = launchForm(root.template).flatMap((group) =>
    group.fields.filter(({ name }) => typed.has(name)),
  );
  const hidden = fields.map(({ name }) => name).filter((name) => root.secrets.hasParameter(name));
  const saved = fields.filter(({ name }) => !hidden.includes(name));
  const values = saved.map(({ name, type }) => ({ name, type, text: typed.get(name) }));
  const refusal = values.length > 0 ? setEnvironmentValues(path, values, root) : undefined;
  if (refusal) {
    notifyError(`${path} was not changed. ${refusal.reason}`);
    return;
  }

  const launched = rootStackUnder(getState().workspace, workspace.environments);
  const overridden: string[] = [];
  for (const field of applies && launched ? saved : []) {
    if (launched && withEnvironmentDefault(field, launched).setBy === path) typed.delete(field.name);
    else overridden.push(field.name);
  }
  setState({ session: { trialValues: Object.fromEntries(typed) } });
  const sentences = [
    saved.length > 0 && `Saved ${abridged(saved.map(({ name }) => name))} in ${path}.`,
    !applies && saved.length > 0 && 'That file does not apply, so the values are still on trial.',
    overridden.length > 0 && `Another environment overrides ${abridged(overridden)}.`,
    hidden.length > 0 && `Hidden values are not saved: ${abridged(hidden)}.`,
  ];
  notify(
    sentences.filter(Boolean).join(' '),
    applies
      ? { label: 'Show the file', run: () => goToFile(path) }
      : { label: 'Apply it', run: () => toggleEnvironment(path) },
  );
}

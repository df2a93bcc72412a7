import { expansionOf, stackFor } from '../../hot/analyse';
import { dropMember, type ResizeResult, removeMember, resizeGroup } from '../../hot/edits';
import { type Draft, EditRefused, read } from '../../hot/model';
import type { ResourceInstance } from '../../hot/stack';
import type { Workspace, WorkspaceFile } from '../../storage';
import { analysisOptions, tryValue } from '../analysis/options';
import { notify } from '../notices';
import { activeFile, getState, type State } from '../state';
import { notifyRefusal } from '../view/refusals';
import { commit } from './commit';
import { editActive } from './source';

export function setGroupSize(group: string, count: number): void {
  changeGroup(group, (draft, branch) => resizeGroup(draft, branch, count));
}

export function stepGroupSize(group: string, step: 1 | -1): void {
  changeGroup(group, (draft, branch) => {
    const count = branch.members?.count;
    if (count === undefined && branch.members?.sizing)
      throw new EditRefused(`The size of ${group} is not known yet. Type one among its members.`);
    if (count === 0 && step < 0) throw new EditRefused(`${group} is empty already.`);
    return resizeGroup(draft, branch, (count ?? 0) + step);
  });
}

export function removeFromGroup(group: string, member: string): void {
  changeGroup(group, (draft, branch) => removeMember(draft, branch, member));
}

/** Chooses which member a group loses when its count has been lowered, in place of the last member. */
export function loseInstead(group: string, member: string): void {
  changeGroup(group, (draft, branch) => dropMember(draft, branch, member));
}

/**
 * Changes the template and an environment as one undo step. A trial value that changes is not part of the history.
 */
function changeGroup(name: string, change: (draft: Draft, group: ResourceInstance) => ResizeResult): void {
  const state = getState();
  const outcome: { resized?: ResizeResult } = {};
  const done = editActive((draft) => {
    const group = groupNamed(state, name);
    outcome.resized = change(draft, group);
    return outcome.resized.label;
  });
  if (!done.ok) {
    notifyRefusal(done);
    return;
  }
  const { environment, tried, note } = outcome.resized ?? {};
  const workspace = environment && { files: withText(state.workspace.files, environment) };
  if (!commit({ label: done.label, text: done.source, workspace })) return;
  if (tried) tryValue(tried.parameter, String(tried.value));
  if (note) notify(note);
}

function withText(
  [first, ...others]: Workspace['files'],
  changed: { path: string; text: string },
): Workspace['files'] {
  const rewrite = (file: WorkspaceFile): WorkspaceFile =>
    file.path === changed.path ? { ...file, ...changed } : file;
  return [rewrite(first), ...others.map(rewrite)];
}

function groupNamed(state: State, name: string): ResourceInstance {
  const { text } = activeFile(state);
  const options = analysisOptions(state);
  const reading = read(expansionOf(text, options)?.text ?? text);
  const stack = reading.status === 'template' ? stackFor(reading.template, options) : undefined;
  const group = stack?.resource(name);
  if (!group) throw new EditRefused(`There is no resource named ${name}.`);
  return group;
}

/** Bringing what a stack runs into the page. */

import { editableContent, formsOf } from '../../hot/files';
import { type StackContent, workspaceFrom } from '../../hot/launch';
import type { WithheldValues } from '../../hot/model';
import type { Project } from '../../hot/project';
import type { StackDetails, StackRef } from '../../protocol';
import { replaceBaseline, setBaseline } from '../changes/baseline';
import { useChanges } from '../changes/state';
import { type ProjectWithForms, projectOf } from '../document/project';
import { newFile, openNew } from '../persistence/workspaces';
import { getState, setState } from '../state';
import { openSidePanel } from '../view/panels';
import { callCloud } from './connection';
import { type StackLink, setLink } from './link';
import { baselineFor, fieldsOf, givenValues, pickValues } from './outgoing';
import { useCloud } from './state';

export interface RunningStack {
  readonly stack: StackDetails;
  readonly content: StackContent;
  readonly withheld: WithheldValues;
}

/** The stack is read first, so that an update between the two calls is noticed later. */
export async function fetchRunning({ name, id }: StackRef): Promise<RunningStack> {
  const stack = await callCloud('stack/show', { name, id });
  const { withheld, ...content } = await callCloud('stack/content', { name, id });
  return { stack, content, withheld };
}

/** As new work, kept in the browser. The work that was on show stays saved, and the disk is not touched. */
export function openRunning({ stack, content }: RunningStack): void {
  const project = workspaceFrom(content);
  const { files, root, environments } = project;
  const fileAt = (path: string) => {
    const { text, form } = editableContent(files.get(path) ?? '');
    return newFile(path, text, form);
  };
  const others = [...files.keys()].filter((path) => path !== root);
  openNew(stack.name, [fileAt(root), ...others.map((path) => fileAt(path))], root, environments);
  setBaseline(baselineFor(stack, withLf(project)));
  link(stack, []);
}

/**
 * Makes the stack the one that the work on show is compared with, and updates. The values that it was given go on
 * trial, unless the work has its own, or an update would take them back to their defaults. Those of a stack that
 * was linked until now leave with it.
 */
export function linkRunning({ stack, content, withheld }: RunningStack): void {
  const { workspace } = getState();
  const { trialValues: tried } = getState().session;
  const project = withLf(workspaceFrom(content, workspace.root));
  const given = givenValues(project);
  const fields = fieldsOf(projectOf(workspace));
  const lacking = fields
    .filter(
      (field) => !field.setBy && Object.hasOwn(given, field.name) && given[field.name] !== field.default,
    )
    .map(({ name }) => name);
  // Somebody typed these hidden values over what the files say.
  const pinned = fields.flatMap(({ name, setBy }) => (setBy && withheld.pinned.includes(name) ? name : []));
  const own = useCloud.getState().link ? {} : tried;
  setState({ session: { trialValues: { ...pickValues(lacking, given), ...own } }, shown: { typed: false } });
  replaceBaseline(baselineFor(stack, project));
  link(stack, [...lacking, ...pinned]);
}

/** For a stack that someone else has updated: Changes shows how the work on show differs from it now. */
export async function takeAsSeen(ref: StackRef): Promise<void> {
  const { stack, content } = await fetchRunning(ref);
  const { link: old } = useCloud.getState();
  if (old?.id !== stack.id) return;
  setLink({ ...old, seen: stack.updated, expected: undefined });
  replaceBaseline(baselineFor(stack, withLf(workspaceFrom(content, getState().workspace.root))));
  openSidePanel('changes');
}

/** After a reload, the values that were typed come back from the stack. Hidden ones do not, and need not. */
export async function restoreTyped({ name, id, typed }: StackLink): Promise<void> {
  const content = await callCloud('stack/content', { name, id });
  if (useCloud.getState().link?.id !== id) return;
  const restored = pickValues(typed, givenValues(workspaceFrom(content)));
  const { baseline, values } = useChanges.getState();
  setState({
    session: { trialValues: { ...restored, ...getState().session.trialValues } },
    shown: { typed: false },
  });
  if (!baseline || baseline.stack === id) useChanges.setState({ values: { ...restored, ...values } });
}

function link({ name, id, updated }: StackDetails, typed: readonly string[]): void {
  setLink({ name, id, seen: updated, typed });
  openSidePanel('stack');
}

function withLf(project: Project): ProjectWithForms {
  const files = Array.from(project.files, ([path, content]) => ({ path, ...editableContent(content) }));
  return { ...project, files: new Map(files.map(({ path, text }) => [path, text])), forms: formsOf(files) };
}

/** Opens or links a running stack. */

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

/**
 * Opens a running stack as a new workspace in the browser. The last workspace stays saved, and the disk is not
 * touched.
 */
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
 * Links the open workspace to a running stack, which becomes its baseline and the target of updates. The stack's
 * parameter values become trial values unless the workspace has its own, since an update would otherwise reset
 * them to their defaults. The trial values of a stack that was linked before are dropped.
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
  // These hidden values were typed in, and override the environment files.
  const pinned = fields.flatMap(({ name, setBy }) => (setBy && withheld.pinned.includes(name) ? name : []));
  const own = useCloud.getState().link ? {} : tried;
  setState({ session: { trialValues: { ...pickValues(lacking, given), ...own } }, shown: { typed: false } });
  replaceBaseline(baselineFor(stack, project));
  link(stack, [...lacking, ...pinned]);
}

/** Makes a stack that someone else has updated the baseline, and shows how the workspace differs from it. */
export async function takeAsSeen(ref: StackRef): Promise<void> {
  const { stack, content } = await fetchRunning(ref);
  const { link: old } = useCloud.getState();
  if (old?.id !== stack.id) return;
  setLink({ ...old, seen: stack.updated, expected: undefined });
  replaceBaseline(baselineFor(stack, withLf(workspaceFrom(content, getState().workspace.root))));
  openSidePanel('changes');
}

/** Fetches the typed values from the stack after a reload. Heat withholds hidden ones, but an update keeps those. */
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

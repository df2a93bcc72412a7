/** Prepares the open workspace to be sent to Heat. */

import { outerStack } from '../../hot/analyse';
import { requestFor, type StackContent } from '../../hot/launch';
import { type LaunchField, launchForm, withEnvironmentDefault } from '../../hot/preview';
import type { Project } from '../../hot/project';
import type { StackRef } from '../../protocol';
import { type Baseline, saveBaseline } from '../../storage';
import { placeholderValues } from '../analysis/options';
import { setBaseline } from '../changes/baseline';
import { flushPendingInput } from '../document/pending-input';
import { type ProjectWithForms, projectOf } from '../document/project';
import { getState, setState, type TrialValues } from '../state';
import { openSidePanel } from '../view/panels';
import { LaunchRefused } from './launch-error';
import { type StackLink, setLink } from './link';
import { useCloud } from './state';
import { pollNow } from './watch';

export interface PreparedStack {
  readonly content: StackContent;
  /** The id of the workspace, and what it held at the time. */
  readonly workspace: string;
  readonly project: ProjectWithForms;
  readonly tried: TrialValues;
}

/** Throws `LaunchRefused` if the workspace cannot be sent. */
export function prepareStack(): PreparedStack {
  flushPendingInput();
  const { workspace } = getState();
  const { trialValues: tried } = getState().session;
  const project = projectOf(workspace);
  // A trial value outlives its parameter, and Heat would refuse a value for an undeclared parameter.
  const declared = fieldsOf(project).map(({ name }) => name);
  const request = requestFor({
    ...project,
    parameters: pickValues(declared, tried),
    placeholders: placeholderValues(tried),
  });
  if (request.ok) return { content: request.content, workspace: workspace.id, project, tried };
  const { reason, file, line } = request;
  const place = file === undefined || line === undefined ? undefined : { file, line, via: [] };
  throw new LaunchRefused({ kind: 'invalid', message: reason, place });
}

/** The root's parameters, each with the value that it has if none is typed. */
export function fieldsOf({ files, root, environments }: Project): LaunchField[] {
  const stack = outerStack({ files: Object.fromEntries(files), root, environments, via: { root } });
  if (!stack) return [];
  return launchForm(stack.template).flatMap(({ fields }) =>
    fields.map((field) => withEnvironmentDefault(field, stack)),
  );
}

/** Returns the parameter values that the environments set, as they would be typed. */
export function givenValues(project: Project): TrialValues {
  return Object.fromEntries(
    fieldsOf(project).flatMap((field) => (field.setBy ? [[field.name, field.default ?? '']] : [])),
  );
}

export function pickValues<Value>(
  names: readonly string[],
  values: Readonly<Record<string, Value>>,
): Record<string, Value> {
  return Object.fromEntries(Object.entries(values).filter(([name]) => names.includes(name)));
}

export function baselineFor({ name, id }: StackRef, project: ProjectWithForms): Baseline {
  return { label: `the stack ${name}`, ...project, isLaunchFixed: true, stack: id };
}

/**
 * Records that Heat has accepted a create or update. `pinned` names the earlier typed values that the stack keeps.
 */
export function noteAccepted(
  { content, workspace, project, tried }: PreparedStack,
  link: Omit<StackLink, 'typed'>,
  pinned: readonly string[] = [],
): void {
  const baseline = baselineFor(link, project);
  const { link: former } = useCloud.getState();
  setLink({ ...link, typed: [...Object.keys(content.parameters), ...pinned] }, workspace);
  if (workspace !== getState().workspace.id) {
    // An update is compared with the stack itself, so failing to store the baseline does no harm.
    saveBaseline(workspace, baseline).catch(() => undefined);
    return;
  }
  // The user may have linked another stack while Heat was answering, and the form would have that one's values.
  if (former && former.id !== link.id) setState({ session: { trialValues: tried }, shown: { typed: false } });
  setBaseline(baseline, tried);
  openSidePanel('stack');
  pollNow();
}

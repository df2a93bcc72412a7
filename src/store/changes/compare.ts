/** Works out what an update from the baseline to the workspace would do. */

import { deepEqual } from 'fast-equals';
import type { Baseline, Workspace } from '../../storage';
import type { Comparison } from '../../worker';
import { placeholderValues } from '../analysis/options';
import { useCloud } from '../cloud/state';
import { projectOf } from '../document/project';
import { errorMessage } from '../notices';
import { services } from '../services';
import { getState, subscribe } from '../state';
import { useChanges } from './state';

/** Milliseconds without a change before a comparison starts, so that typing and its drawings come first. */
const PAUSE = 200;
/** While the Changes panel is closed, a comparison also waits through the pauses between typed words. */
const LONG_PAUSE = 700;

/** Compares again whenever the workspace or the baseline changes. */
export function keepCompared(): void {
  let asked: unknown;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let busy = false;

  const compare = async (): Promise<void> => {
    const { workspace } = getState();
    const { trialValues: tried } = getState().session;
    const { drawing, drawingFailure } = getState().shown;
    const { baseline, values } = useChanges.getState();
    if (busy || !baseline || (!drawing && drawingFailure === undefined)) return;
    const { files, forms, root, environments } = projectOf(workspace);
    const cloud = useCloud.getState();
    const withheld = baseline.stack === cloud.link?.id ? cloud.withheld : undefined;
    const placeholders = placeholderValues(tried);
    const sides = [
      {
        ...launchOf(baseline, workspace),
        files: baseline.files,
        parameters: values,
        placeholders,
        forms: baseline.forms ?? forms,
        withheld,
      },
      { files, root, environments, parameters: tried, placeholders, forms, withheld },
    ] as const;
    const question = [
      workspace.id,
      sides.map((side) => ({ ...side, files: Object.fromEntries(side.files) })),
    ];
    if (deepEqual(question, asked) && useChanges.getState().impact) return;

    busy = true;
    asked = question;
    try {
      const answer = await services().compare(...sides);
      if (getState().workspace.id === workspace.id) accept(answer);
    } catch (error) {
      useChanges.setState({ obstacle: `the comparison failed (${errorMessage(error)})` });
    }
    busy = false;
    const [now, changes] = [getState(), useChanges.getState()];
    if (
      now.workspace !== workspace ||
      now.session.trialValues !== tried ||
      changes.baseline !== baseline ||
      changes.values !== values ||
      useCloud.getState().withheld !== cloud.withheld
    )
      schedule();
  };
  const schedule = (): void => {
    clearTimeout(timer);
    timer = setTimeout(
      () => void compare(),
      getState().shown.typed && getState().sidePanel !== 'changes' ? LONG_PAUSE : PAUSE,
    );
  };

  subscribe(({ workspace, session: { trialValues: tried }, shown: { drawing, drawingFailure } }, old) => {
    const isNews =
      workspace !== old.workspace ||
      tried !== old.session.trialValues ||
      drawing !== old.shown.drawing ||
      drawingFailure !== old.shown.drawingFailure;
    if (isNews) schedule();
  });
  useChanges.subscribe(({ baseline, values }, old) => {
    if (baseline !== old.baseline || values !== old.values) schedule();
  });
  useCloud.subscribe(({ withheld }, old) => {
    if (withheld !== old.withheld) schedule();
  });
}

/**
 * Returns the baseline's root and environments. Choosing others is not an edit, so the baseline follows the
 * choice.
 */
export function launchOf(baseline: Baseline, workspace: Workspace): Pick<Baseline, 'root' | 'environments'> {
  const { files, root, environments, isLaunchFixed } = baseline;
  if (isLaunchFixed) return { root, environments };
  const isGone = (path: string): boolean => !workspace.files.some((file) => file.path === path);
  const shared = workspace.environments.filter((path) => files.has(path));
  const isKept = (path: string): boolean => isGone(path) || shared.includes(path);
  const kept = environments.filter(isKept);
  return {
    root: files.has(workspace.root) ? workspace.root : root,
    environments: kept.some(isGone) ? [...new Set([...kept, ...shared])] : shared,
  };
}

function accept(answer: Comparison): void {
  if (answer.status === 'unreadable') {
    const isOld = answer.side === 'before';
    const obstacle = isOld
      ? 'the baseline’s template cannot be read'
      : 'the root template cannot be read just now';
    useChanges.setState({ obstacle, ...(isOld && { impact: undefined, fields: [] }) });
    return;
  }
  const { impact, fields } = useChanges.getState();
  useChanges.setState({
    obstacle: undefined,
    impact: deepEqual(answer.impact, impact) ? impact : answer.impact,
    fields: deepEqual(answer.fields, fields) ? fields : answer.fields,
  });
}

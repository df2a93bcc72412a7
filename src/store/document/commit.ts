import { deepEqual } from 'fast-equals';
import type { Range } from '../../hot/syntax';
import { rangesWritten, splicesBetween } from '../../hot/syntax';
import type { Positions } from '../../layout';
import type { Workspace, WorkspaceFile } from '../../storage';
import { notifyError } from '../notices';
import {
  activeFile,
  type EditorCue,
  getState,
  type OptionalChange,
  setState,
  setStateForNewFile,
  withActiveFile,
  withFile,
} from '../state';
import { canvasFile } from '../view/scopes';
import {
  applyStep,
  type History,
  isChanged,
  recordStep,
  type StepInfo,
  stepBetween,
  type UndoStep,
} from './history';
import { exceededSizeLimit } from './size-limits';

export interface Commit extends StepInfo, Partial<Pick<WorkspaceFile, 'text' | 'positions'>> {
  /** Changes beyond the file on show. `text` and `positions` are for the file that is on show after them. */
  readonly workspace?:
    | Partial<Pick<Workspace, 'files' | 'root' | 'environments' | 'active' | 'name'>>
    | undefined;
  /** The positions of what the canvas shows. In a picture of the whole stack they are kept with its top template. */
  readonly canvasPositions?: Positions | undefined;
  /** The change comes from the disk or storage. Size limits do not apply, or the next save would overwrite it. */
  readonly isStored?: boolean;
}

/**
 * Changes the workspace as one undo step. Every change by the user goes through here. `alongside` is other state
 * that changes in the same update. If a size limit would be exceeded, it tells the user and returns false.
 */
export function commit(
  { text, positions, canvasPositions, workspace, isStored, ...facts }: Commit,
  ...alongside: readonly OptionalChange[]
): boolean {
  const { workspace: before, notice } = getState();
  const { history } = getState().session;
  const edited = withActiveFile(
    { ...before, ...workspace },
    { ...(text !== undefined && { text }), ...(positions && { positions }) },
  );
  const after = canvasPositions
    ? withFile(edited, canvasFile().path, { positions: canvasPositions })
    : edited;
  if (!isChanged(before, after)) {
    setState(...alongside);
    return true;
  }
  const refusal = !isStored && exceededSizeLimit(before.files, after.files);
  if (refusal) {
    notifyError(refusal);
    return false;
  }

  const typed = facts.cursor !== undefined;
  const isRewritten = workspace !== undefined || textOnShow(after) !== textOnShow(before);
  setWorkspace(
    after,
    facts,
    {
      session: { history: recordStep(history, before, after, facts, Date.now()) },
      // A notice's action was worked out for the text as it was.
      notice: isRewritten ? undefined : notice,
      shown: { typed, editorCue: typed ? undefined : cueFor(before, after, facts) },
    },
    ...alongside,
  );
  return true;
}

export function typeText(
  text: string,
  cursor: { before: Range; after: Range },
  run: string | undefined,
): void {
  commit({ label: 'Typing', text, cursor, run });
}

export function undo(): void {
  const { past, future } = getState().session.history;
  const step = past.at(-1);
  if (step)
    moveThroughHistory(step, step.cursor?.before, (back) => ({
      past: past.slice(0, -1),
      future: [...future, back],
    }));
}

export function redo(): void {
  const { past, future } = getState().session.history;
  const step = future.at(-1);
  if (step)
    moveThroughHistory(step, step.cursor?.after, (back) => ({
      past: [...past, back],
      future: future.slice(0, -1),
    }));
}

function moveThroughHistory(
  step: UndoStep,
  cursor: Range | undefined,
  historyWith: (back: UndoStep) => History,
): void {
  const here = { ...getState().workspace, active: step.shown.here };
  const there = applyStep(step, here);
  setWorkspace(there, step, {
    session: { history: historyWith(stepBetween(there, here, step, 0)) },
    shown: {
      typed: false,
      editorCue: cursor ? { kind: 'cursor', range: cursor } : cueFor(here, there, step),
    },
    notice: undefined,
  });
}

function setWorkspace(
  workspace: Workspace,
  { refits }: StepInfo,
  ...changes: readonly OptionalChange[]
): void {
  if (workspace.active !== getState().workspace.active) setStateForNewFile(workspace, ...changes);
  else setState({ workspace }, refits && { shown: { cueWhenDrawn: { kind: 'fit' } } }, ...changes);
}

function cueFor(from: Workspace, to: Workspace, { refits }: StepInfo): EditorCue | undefined {
  const [before, after] = [textOnShow(from), textOnShow(to)];
  if (before === after || from.active !== to.active) return undefined;
  return refits
    ? { kind: 'cursor', range: { start: 0, end: 0 } }
    : { kind: 'flash', ranges: rangesWritten(splicesBetween(before, after)) };
}

function textOnShow(workspace: Workspace): string {
  return activeFile({ workspace }).text;
}

/** Takes on the files, root and environments of a stored state as one undo step. Returns whether anything differed. */
export function commitState(
  label: string,
  state: Pick<Workspace, 'files' | 'root' | 'environments'>,
): boolean {
  const { workspace } = getState();
  const { history } = getState().session;
  const ours = new Map(workspace.files.map((file) => [file.path, file]));
  // Unchanged files keep their objects, since the history detects changes by identity.
  const shared = (file: WorkspaceFile): WorkspaceFile => {
    const own = ours.get(file.path);
    const isSame = (['text', 'form', 'positions'] as const).every((key) => deepEqual(own?.[key], file[key]));
    return own && isSame ? own : file;
  };
  const [first, ...others] = state.files;
  const { root, environments } = state;
  commit({
    label,
    isStored: true,
    workspace: {
      files: [shared(first), ...others.map(shared)],
      root,
      active: state.files.some(({ path }) => path === workspace.active) ? workspace.active : root,
      ...(!deepEqual(environments, workspace.environments) && { environments }),
    },
  });
  return getState().session.history !== history;
}

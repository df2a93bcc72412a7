import { applySplices, type Range, type Splice } from '../../hot/syntax';
import type { Workspace, WorkspaceFile } from '../../storage';
import { splicesBetween } from './text-diff';

const MAX_STEPS = 500;
/** A pause this long, in milliseconds, ends a run of typing or nudging. */
const RUN_PAUSE = 1000;

export interface History {
  readonly past: readonly UndoStep[];
  readonly future: readonly UndoStep[];
}

/** What a step is, whichever way it is taken. */
export interface StepInfo {
  readonly label: string;
  /** Changes of the same run that follow each other closely are one step. */
  readonly run?: string | undefined;
  readonly cursor?: { readonly before: Range; readonly after: Range } | undefined;
  /** It changes the whole picture, so the view is fitted after it. */
  readonly refits?: boolean | undefined;
  /** The files that it renames: each new path by the old one, as the user first did it. */
  readonly moves?: ReadonlyMap<string, string> | undefined;
}

/** What a step may change beside the files. */
type LaunchFields = Pick<Workspace, 'root' | 'environments'>;

/** The way from the workspace as it is now to the other side of one change. */
export interface UndoStep extends StepInfo {
  /** The file on show on this side of the change, and on the other. */
  readonly shown: { readonly here: string; readonly there: string };
  /** By path, for each file that differs. */
  readonly edits: ReadonlyMap<string, FileEdit>;
  /** Files that only the other side has, each with its place among the files there. */
  readonly brought: readonly (readonly [number, WorkspaceFile])[];
  /** The paths of files that only this side has. */
  readonly dropped: readonly string[];
  readonly launching: LaunchFields | undefined;
  readonly time: number;
}

interface FileEdit extends Pick<WorkspaceFile, 'positions' | 'form'> {
  readonly splices: readonly Splice[];
  /** Only where the whole text was replaced, since a new picture chooses its own view. */
  readonly view: WorkspaceFile['view'];
}

export function recordStep(
  { past, future }: History,
  before: Workspace,
  after: Workspace,
  facts: StepInfo,
  time: number,
): History {
  const last = past.at(-1);
  const continues =
    last !== undefined &&
    future.length === 0 &&
    facts.run !== undefined &&
    facts.run === last.run &&
    last.shown.here === before.active &&
    time - last.time < RUN_PAUSE &&
    facts.cursor?.before.start === last.cursor?.after.start;
  if (!continues)
    return { past: [...past.slice(1 - MAX_STEPS), stepBetween(after, before, facts, time)], future: [] };

  const cursor = last.cursor && facts.cursor && { before: last.cursor.before, after: facts.cursor.after };
  const joined = stepBetween(after, applyStep(last, before), { ...facts, cursor }, time);
  return { past: [...past.slice(0, -1), joined], future: [] };
}

/** The workspace on the other side of a step. */
export function applyStep(
  { shown, edits, brought, dropped, launching }: UndoStep,
  workspace: Workspace,
): Workspace {
  const gone = new Set([...dropped, ...brought.map(([, { path }]) => path)]);
  const files = workspace.files
    .filter(({ path }) => !gone.has(path))
    .map((file) => withEdit(file, edits.get(file.path)));
  for (const [place, file] of brought) files.splice(place, 0, file);
  const [first, ...others] = files;
  return first ? { ...workspace, ...launching, active: shown.there, files: [first, ...others] } : workspace;
}

/** Nodes that the edit knows nothing of stay where they are. */
function withEdit(file: WorkspaceFile, edit: FileEdit | undefined): WorkspaceFile {
  if (!edit) return file;
  const { splices, positions, form, view } = edit;
  return {
    ...file,
    form,
    ...(view && { view }),
    text: applySplices(file.text, splices),
    positions: { ...file.positions, ...positions },
  };
}

export function stepBetween(from: Workspace, to: Workspace, facts: StepInfo, time: number): UndoStep {
  const unmatched = new Map(from.files.map((file) => [file.path, file]));
  const edits = new Map<string, FileEdit>();
  const brought: [number, WorkspaceFile][] = [];
  for (const [place, file] of to.files.entries()) {
    const former = unmatched.get(file.path);
    unmatched.delete(file.path);
    if (!former) brought.push([place, file]);
    else if (differ(former, file)) edits.set(file.path, editBetween(former, file, facts));
  }
  const { root, environments } = to;
  const launching =
    root === from.root && environments === from.environments ? undefined : { root, environments };
  const shown = { here: from.active, there: to.active };
  return { ...facts, shown, edits, brought, dropped: [...unmatched.keys()], launching, time };
}

/** Whether there is anything to undo between two states of a workspace. */
export function isChanged(before: Workspace, after: Workspace): boolean {
  return (
    before.root !== after.root ||
    before.environments !== after.environments ||
    before.files.length !== after.files.length ||
    before.files.some((file, place) => differ(file, after.files[place]))
  );
}

function differ(file: WorkspaceFile, other: WorkspaceFile | undefined): boolean {
  return (['path', 'text', 'positions', 'form'] as const).some((key) => file[key] !== other?.[key]);
}

function editBetween(
  from: WorkspaceFile,
  { text, positions, form, view }: WorkspaceFile,
  { refits }: StepInfo,
): FileEdit {
  const isReplaced = refits && text !== from.text;
  // A slice of a string keeps the whole string alive, and a clone does not.
  return {
    splices: structuredClone(splicesBetween(from.text, text)),
    positions,
    form,
    view: isReplaced ? view : undefined,
  };
}

import { applySplices, type Range, type Splice, splicesBetween } from '../../hot/syntax';
import type { Workspace, WorkspaceFile } from '../../storage';

const MAX_STEPS = 500;
/** A pause this long, in milliseconds, ends a run of typing or nudging. */
const RUN_PAUSE = 1000;

export interface History {
  readonly past: readonly UndoStep[];
  readonly future: readonly UndoStep[];
}

/** The description of an undo step, which is the same for undo and redo. */
export interface StepInfo {
  readonly label: string;
  /** Changes with the same `run`, such as typing, are merged into one step if they follow each other closely. */
  readonly run?: string | undefined;
  readonly cursor?: { readonly before: Range; readonly after: Range } | undefined;
  /** The step changes the whole picture, so the canvas is fitted after it. */
  readonly refits?: boolean | undefined;
  /** The files that the step renames, as new paths by old paths. Undo does not reverse this map. */
  readonly moves?: ReadonlyMap<string, string> | undefined;
}

/** What a step may change besides the files. */
type LaunchFields = Pick<Workspace, 'root' | 'environments'>;

/** How to get from the current workspace to its state before a change (for undo) or after it (for redo). */
export interface UndoStep extends StepInfo {
  /** The file on show before the step is applied, and after. */
  readonly shown: { readonly here: string; readonly there: string };
  /** The edit of each file that differs, by path. */
  readonly edits: ReadonlyMap<string, FileEdit>;
  /** The files that applying the step adds, each with its index in the list of files. */
  readonly brought: readonly (readonly [number, WorkspaceFile])[];
  /** The paths of the files that applying the step removes. */
  readonly dropped: readonly string[];
  readonly launching: LaunchFields | undefined;
  /** Set only if the step renames the workspace. */
  readonly name: string | undefined;
  readonly time: number;
}

interface FileEdit extends Pick<WorkspaceFile, 'positions' | 'form'> {
  readonly splices: readonly Splice[];
  /** Set only if the whole text was replaced, since a new template chooses its own view. */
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

/** Returns the workspace after a step is applied. */
export function applyStep(
  { shown, edits, brought, dropped, launching, name }: UndoStep,
  workspace: Workspace,
): Workspace {
  const gone = new Set([...dropped, ...brought.map(([, { path }]) => path)]);
  const files = workspace.files
    .filter(({ path }) => !gone.has(path))
    .map((file) => withEdit(file, edits.get(file.path)));
  for (const [place, file] of brought) files.splice(place, 0, file);
  const [first, ...others] = files;
  return first
    ? {
        ...workspace,
        ...launching,
        name: name ?? workspace.name,
        active: shown.there,
        files: [first, ...others],
      }
    : workspace;
}

/** Nodes that the edit has no position for stay where they are. */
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
  const name = to.name === from.name ? undefined : to.name;
  return { ...facts, name, shown, edits, brought, dropped: [...unmatched.keys()], launching, time };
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

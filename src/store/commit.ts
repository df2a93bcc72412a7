import type { Range } from '../hot/syntax';
import type { WorkspaceFile } from '../storage';
import { record, type Step, type StepFacts, stepBetween, take } from './history';
import { activeFile, type EditorCue, getState, type State, setState, withActiveFile } from './state';
import { rangesWritten, splicesBetween } from './text-diff';
import { showFile } from './workspaces';

export interface Commit extends StepFacts, Partial<Pick<WorkspaceFile, 'text' | 'positions'>> {}

/** The one way in which the user changes a file. `alongside` is view state that changes with it. */
export function commit({ text, positions, ...facts }: Commit, alongside: Partial<State> = {}): void {
  const { workspace, history, onceDrawn, notice } = getState();
  const before = activeFile();
  const after = { ...before, text: text ?? before.text, positions: positions ?? before.positions };
  const rewritten = after.text !== before.text;
  if (!rewritten && after.positions === before.positions) {
    setState(alongside);
    return;
  }

  const typed = facts.cursor !== undefined;
  setState({
    workspace: withActiveFile(workspace, after),
    history: record(history, before, after, facts, Date.now()),
    typed,
    // What a notice offers to do was worked out for the text as it was.
    notice: rewritten ? undefined : notice,
    onceDrawn: facts.refits ? { kind: 'fit' } : onceDrawn,
    editorCue: typed ? undefined : cueFor(before.text, after.text, facts),
    ...alongside,
  });
}

export function typeText(
  text: string,
  cursor: { before: Range; after: Range },
  run: string | undefined,
): void {
  commit({ label: 'Typing', text, cursor, run });
}

export function undo(): void {
  const { past, future } = getState().history;
  const step = past.at(-1);
  if (step)
    travel(step, step.cursor?.before, (back) => ({ past: past.slice(0, -1), future: [...future, back] }));
}

export function redo(): void {
  const { past, future } = getState().history;
  const step = future.at(-1);
  if (step)
    travel(step, step.cursor?.after, (back) => ({ past: [...past, back], future: future.slice(0, -1) }));
}

function travel(step: Step, cursor: Range | undefined, historyWith: (back: Step) => State['history']): void {
  showFile(step.path);
  const { workspace, onceDrawn } = getState();
  const here = activeFile();
  const there = take(step, here);
  setState({
    workspace: withActiveFile(workspace, there),
    history: historyWith(stepBetween(there, here, step, 0)),
    typed: false,
    notice: undefined,
    onceDrawn: step.refits ? { kind: 'fit' } : onceDrawn,
    editorCue: cursor ? { kind: 'cursor', range: cursor } : cueFor(here.text, there.text, step),
  });
}

function cueFor(before: string, after: string, { refits }: StepFacts): EditorCue | undefined {
  if (before === after) return undefined;
  return refits
    ? { kind: 'cursor', range: { start: 0, end: 0 } }
    : { kind: 'flash', ranges: rangesWritten(splicesBetween(before, after)) };
}

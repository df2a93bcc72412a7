import { applySplices, type Range, type Splice } from '../hot/syntax';
import type { Positions } from '../layout';
import type { WorkspaceFile } from '../storage';
import { splicesBetween } from './text-diff';

const MAX_STEPS = 500;
/** A pause this long, in milliseconds, ends a run of typing or nudging. */
const RUN_PAUSE = 1000;

export interface History {
  readonly past: readonly Step[];
  readonly future: readonly Step[];
}

/** What a step is, whichever way it is taken. */
export interface StepFacts {
  readonly label: string;
  /** Changes of the same run that follow each other closely are one step. */
  readonly run?: string | undefined;
  readonly cursor?: { readonly before: Range; readonly after: Range } | undefined;
  /** It changes the whole picture, so the view is fitted after it. */
  readonly refits?: boolean | undefined;
}

/** The way from a file as it is now to the other side of one change. */
export interface Step extends StepFacts {
  readonly path: string;
  readonly splices: readonly Splice[];
  readonly positions: Positions;
  readonly time: number;
}

export function record(
  { past, future }: History,
  before: WorkspaceFile,
  after: WorkspaceFile,
  facts: StepFacts,
  time: number,
): History {
  const last = past.at(-1);
  const continues =
    last !== undefined &&
    future.length === 0 &&
    facts.run !== undefined &&
    facts.run === last.run &&
    last.path === before.path &&
    time - last.time < RUN_PAUSE &&
    facts.cursor?.before.start === last.cursor?.after.start;
  if (!continues)
    return { past: [...past.slice(1 - MAX_STEPS), stepBetween(after, before, facts, time)], future: [] };

  const cursor = last.cursor && facts.cursor && { before: last.cursor.before, after: facts.cursor.after };
  const joined = stepBetween(after, take(last, before), { ...facts, cursor }, time);
  return { past: [...past.slice(0, -1), joined], future: [] };
}

/** The file on the other side of a step. Nodes that the step knows nothing of stay where they are. */
export function take({ splices, positions }: Step, file: WorkspaceFile): WorkspaceFile {
  return { ...file, text: applySplices(file.text, splices), positions: { ...file.positions, ...positions } };
}

export function stepBetween(from: WorkspaceFile, to: WorkspaceFile, facts: StepFacts, time: number): Step {
  // A slice of a string keeps the whole string alive, and a clone does not.
  const splices = structuredClone(splicesBetween(from.text, to.text));
  return { ...facts, path: to.path, splices, positions: to.positions, time };
}

import { read } from './model';
import { type Diagnostic, diagnose, diagnoseUnreadable, isSafe } from './rules';
import { type Launch, Stack } from './stack';
import { applyChanges, type Change, type Path, startsWith } from './syntax';

/** A text's diagnostics, without the rest of an analysis. */
export function lint(text: string, launch: Launch = {}): Diagnostic[] {
  const reading = read(text);
  if (reading.status === 'empty') return [];
  if (reading.status !== 'template') return diagnoseUnreadable(text, reading);
  const stack = Stack.root(reading.template, launch);
  const diagnostics = diagnose(reading.document, stack);
  return stack.secrets.isOutside
    ? diagnostics.map((each) => ({ ...each, resource: undefined }))
    : diagnostics;
}

export interface Fixed {
  readonly text: string;
  /** The diagnostics whose fixes were applied. Each has the position that it had at the time. */
  readonly applied: readonly Diagnostic[];
}

/**
 * Fixing takes several rounds, since one fix can uncover another fault, as a corrected type does those of its
 * properties.
 */
const MAX_ROUNDS = 10;

/** Applies every safe quick fix that can be made without disturbing anything else, and on request the unsafe ones. */
export function fixAll(text: string, launch: Launch = {}, { unsafe = false } = {}): Fixed {
  const reading = read(text);
  if (reading.status !== 'template') return { text, applied: [] };
  let { document } = reading;
  const applied: Diagnostic[] = [];
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const before = applied.length;
    const touched: Path[] = [];
    for (const diagnostic of lint(document.text, launch)) {
      const { fix } = diagnostic;
      const changes = fix && (unsafe || isSafe(fix)) ? fix.changes : [];
      const paths = changes.flatMap(pathsTouchedBy);
      // A fix was planned for the text as it was, so one that overlaps another waits for the next round.
      const overlaps = paths.some((path) =>
        touched.some((other) => startsWith(path, other) || startsWith(other, path)),
      );
      const edited = changes.length > 0 && !overlaps ? applyChanges(document, changes) : undefined;
      if (!edited?.ok || edited.document.text === document.text) continue;
      document = edited.document;
      touched.push(...paths);
      applied.push(diagnostic);
    }
    if (applied.length === before) break;
  }
  return { text: document.text, applied };
}

function pathsTouchedBy(change: Change): Path[] {
  const parent = change.path.slice(0, -1);
  if (change.op === 'rename') return [change.path, [...parent, change.name]];
  // Removing an item moves those after it.
  return [change.op === 'remove' && typeof change.path.at(-1) === 'number' ? parent : change.path];
}

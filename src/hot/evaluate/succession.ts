import { deepEqual } from 'fast-equals';
import { changedEntries, type Entries } from './changes';
import { Notes } from './notes';
import { Stack } from './stack';

export interface Successor {
  readonly stack: Stack;
  readonly changed: Entries;
}

/**
 * A stack like `fresh` that takes over the earlier one's notes on all that has not changed; undefined if they
 * are of no use. Both must have the same launch and files.
 *
 * The budget carries on too, so it is charged for at least all that starting afresh would cost. As long as it
 * meets no limit, then, neither would a fresh one.
 */
export function succeed(earlier: Stack, fresh: Stack): Successor | undefined {
  const { tree, nesting, notes } = earlier;
  const isAlike = deepEqual(nesting, fresh.nesting) && deepEqual(tree.environment, fresh.tree.environment);
  if (!isAlike || tree.budget.hasMetLimit) return undefined;
  const stack = new Stack(fresh.template, tree, nesting);
  const changed = changedEntries(earlier, stack);
  if (!changed) return undefined;
  const { signature } = earlier.secrets;
  notes.forget(changed);
  [stack.notes, earlier.notes] = [notes, new Notes()];
  // Passing a parameter to a hidden one makes it a secret for every other entry too.
  return deepEqual(signature, stack.secrets.signature) ? { stack, changed } : undefined;
}

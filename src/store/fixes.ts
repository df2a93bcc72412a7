import type { Diagnostic } from '../hot/rules';
import { applyChanges } from '../hot/syntax';
import { commit } from './commit';
import { complain, explain } from './notices';
import { readActive, sourceFor } from './source';
import { activeFile, getState } from './state';

/** Applies a diagnostic's quick fix as one undo step. */
export function applyFix({ fix }: Pick<Diagnostic, 'fix'>): void {
  const { text } = activeFile();
  const reading = readActive();
  if (!fix) return;
  // A fix names list items by number, which typing may have changed since.
  if (reading.status !== 'template' || getState().drawing?.text !== text) {
    complain('The text has changed since this fix was worked out. Try it again.');
    return;
  }
  const fixed = applyChanges(reading.document, fix.changes);
  const source = fixed.ok ? sourceFor(fixed.document.text) : fixed;
  if (typeof source === 'string') commit({ label: fix.label, text: source });
  else explain(source);
}

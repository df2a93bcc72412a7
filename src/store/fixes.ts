import { read } from '../hot/model';
import type { Diagnostic } from '../hot/rules';
import { applyChanges } from '../hot/syntax';
import { commit } from './commit';
import { complain, explain } from './notices';
import { activeFile, getState } from './state';

/** Applies a diagnostic's quick fix as one undo step. */
export function applyFix({ fix }: Pick<Diagnostic, 'fix'>): void {
  const { text } = activeFile();
  const reading = read(text);
  if (!fix) return;
  // A fix names list items by number, which typing may have changed since.
  if (reading.status !== 'template' || getState().drawing?.text !== text) {
    complain('The text has changed since this fix was worked out. Try it again.');
    return;
  }
  const fixed = applyChanges(reading.document, fix.changes);
  if (fixed.ok) commit({ label: fix.label, text: fixed.document.text });
  else explain(fixed);
}

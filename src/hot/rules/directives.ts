import type { Expansion } from '../preprocess';
import { unbuiltSource } from './advice/unbuilt-source';
import type { Diagnostic, Severity } from './rule';
import { toDiagnostics } from './to-diagnostics';

const STILL_A_SOURCE =
  'This is for a preprocessor, and is checked as what it stands for. Build the template before Heat gets it.';

/** A heatit source's diagnostics: those of its expansion, with ranges in the source, and its directives’ own. */
export function diagnoseDirectives(
  source: string,
  { faults, warnings, spans }: Expansion,
  found: readonly Diagnostic[],
): Diagnostic[] {
  const noted = (severity: Severity, notes: Expansion['faults']) =>
    notes.map(({ message, source }) => ({ rule: unbuiltSource.id, severity, message, ...source }));
  const own = [...noted('error', faults), ...noted('warning', warnings)];
  // Once every directive is replaced, the rule has nothing left to find, but Heat still cannot take the file.
  const replaced = spans.find(({ isVerbatim }) => !isVerbatim);
  const isSaid = faults.length > 0 || found.some(({ rule }) => rule === unbuiltSource.id);
  if (replaced && !isSaid)
    own.push({ rule: unbuiltSource.id, severity: 'warning', message: STILL_A_SOURCE, ...replaced.source });
  return toDiagnostics(source, [...found, ...own]);
}

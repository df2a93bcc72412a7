import { type Diagnostic, type Fix, isSafe } from '../../hot/rules';
import type { Range } from '../../hot/syntax';

/** One file and what was found in it. */
export interface LintedFile {
  readonly file: string;
  readonly text: string;
  /** The ranges of the text that an excerpt must mask. */
  readonly secrets: readonly Range[];
  readonly diagnostics: readonly Diagnostic[];
}

/** The fields that describe a diagnostic's fix in the JSON and SARIF formats. */
export function fixFields(fix: Fix): { fix: string; fixSafety: 'safe' | 'unsafe' } {
  return { fix: fix.label, fixSafety: isSafe(fix) ? 'safe' : 'unsafe' };
}

export type Report = (files: readonly LintedFile[]) => string;

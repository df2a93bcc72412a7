import { type Diagnostic, type Fix, isSafe } from '../../hot/rules';
import type { Range } from '../../hot/syntax';

/** One file and what was found in it. */
export interface Linted {
  readonly file: string;
  readonly text: string;
  /** Where the text holds what an excerpt must not show. */
  readonly secrets: readonly Range[];
  readonly diagnostics: readonly Diagnostic[];
}

/** How the formats for programs tell of a diagnostic's fix. */
export function fixFields(fix: Fix): { fix: string; fixSafety: 'safe' | 'unsafe' } {
  return { fix: fix.label, fixSafety: isSafe(fix) ? 'safe' : 'unsafe' };
}

export type Report = (files: readonly Linted[]) => string;

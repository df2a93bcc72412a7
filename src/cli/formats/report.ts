import type { Diagnostic } from '../../hot/rules';
import type { Range } from '../../hot/syntax';

/** One file and what was found in it. */
export interface Linted {
  readonly file: string;
  readonly text: string;
  /** Where the text holds what an excerpt must not show. */
  readonly secrets: readonly Range[];
  readonly diagnostics: readonly Diagnostic[];
}

export type Report = (files: readonly Linted[]) => string;

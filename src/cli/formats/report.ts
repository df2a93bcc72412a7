import type { Diagnostic } from '../../hot/rules';

/** One file and what was found in it. */
export interface Linted {
  readonly file: string;
  readonly text: string;
  readonly diagnostics: readonly Diagnostic[];
}

export type Report = (files: readonly Linted[]) => string;

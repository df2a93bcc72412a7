import type { Evaluator } from '../evaluate';
import type { Template } from '../model';
import type { Path, Range } from '../syntax';

/** An error is refused by Heat. A warning is accepted, but will not do what was meant. A hint is tidiness. */
export type Severity = 'error' | 'warning' | 'hint';

export interface Finding {
  readonly severity: Severity;
  readonly message: string;
  readonly path: Path;
  /** Mark the entry's key rather than its value. */
  readonly onKey?: true;
}

export interface Diagnostic extends Range {
  readonly rule: string;
  readonly severity: Severity;
  readonly message: string;
  /** Counted from 1. */
  readonly line: number;
  /** The resource that it is in. */
  readonly resource?: string | undefined;
}

export interface Subject {
  readonly template: Template;
  readonly evaluator: Evaluator;
}

export interface Rule {
  readonly id: string;
  check(subject: Subject): Finding[];
}

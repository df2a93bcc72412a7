import type { Change, Path, Range } from '../syntax';
import type { RuleContext } from './context';

/**
 * Heat refuses an error. A warning is accepted but will not do what was meant, or cannot be checked. A hint is about
 * tidiness.
 */
export type Severity = (typeof SEVERITIES)[number];

/** The worst first. */
export const SEVERITIES = ['error', 'warning', 'hint'] as const;

/**
 * Why a fix is unsafe, if it is. A `guess` may not be what the author meant. One that `changes-stack` is what the
 * message asks for, but gives a running stack something else than it has, and may replace a resource.
 */
export type FixRisk = 'none' | 'guess' | 'changes-stack';

/**
 * A quick fix, as plain data for `applyChanges`. It must hold no `WholeFloat`, which loses its class when it leaves the
 * worker.
 */
export interface Fix {
  readonly label: string;
  readonly changes: readonly Change[];
  readonly risk: FixRisk;
}

/** What to show beside a fix's label. */
export const RISK_NOTES: Readonly<Record<FixRisk, string | undefined>> = {
  none: undefined,
  guess: 'a guess',
  'changes-stack': 'may change a running stack',
};

export function isSafe({ risk }: Fix): boolean {
  return risk === 'none';
}

/** Returns a fix's label for a menu, with its risk if it has one. */
export function fixTitle(fix: Fix): string {
  return isSafe(fix) ? fix.label : `${fix.label} (${RISK_NOTES[fix.risk]})`;
}

/** A place in another file: a nested template or an environment. */
export interface Origin {
  readonly file: string;
  /** Counted from 1. */
  readonly line: number;
}

export interface Finding {
  readonly severity: Severity;
  /** Says what is wrong and what to do. */
  readonly message: string;
  /** The path of what to mark. If only the start of the path exists, that part is marked. */
  readonly path: Path;
  /** Mark the entry's key rather than its value. A map or list in block style is always marked by its key. */
  readonly onKey?: boolean;
  /** Mark exactly this, for what a path cannot name: a duplicate key, or a word in a script. */
  readonly range?: Range | undefined;
  readonly fix?: Fix | undefined;
  readonly origin?: Origin | undefined;
  readonly originFix?: Fix | undefined;
  readonly absent?: string | undefined;
}

export interface Diagnostic extends Range {
  readonly rule: string;
  readonly severity: Severity;
  readonly message: string;
  /** Counted from 1. */
  readonly line: number;
  /** Counted from 1. */
  readonly column: number;
  /** The resource that it is in. */
  readonly resource?: string | undefined;
  readonly fix?: Fix | undefined;
  /** Where the cause is, if that is in another file. */
  readonly origin?: Origin | undefined;
  /** A fix for the environment file at `origin`, which is offered when that file is checked. */
  readonly originFix?: Fix | undefined;
  /** The path or URL of the file whose absence it is about. */
  readonly absent?: string | undefined;
}

export interface RuleInfo {
  /** Its file's name, and its heading in the manual. Users' comments name it, so it never changes. */
  readonly id: string;
  readonly summary: string;
}

export interface Rule extends RuleInfo {
  check(context: RuleContext): Iterable<Finding>;
}

/** A fault is an error where Heat's checks find it, and otherwise a warning. */
export function errorIf(isRefused: boolean): Severity {
  return isRefused ? 'error' : 'warning';
}

import type { Path, Refusal } from '../syntax';

export interface BuildLocation {
  readonly file: string;
  /** Counted from 1. */
  readonly line?: number | undefined;
}

/** An error or a warning from a build. */
export interface BuildMessage extends BuildLocation {
  readonly message: string;
}

/** The reason why nothing was built, and where the cause is. */
export interface BuildFailure extends Refusal, BuildLocation {}

export function buildFailure({ message, file, line }: BuildMessage): BuildFailure {
  return { ok: false, reason: message, file, line };
}

/** Carries an error out of a recursive walk over a template's data. `build` always catches it. */
export class BuildError extends Error {
  constructor(
    message: string,
    readonly path: Path,
  ) {
    super(message);
  }
}

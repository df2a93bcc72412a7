import type { Path, Refusal } from '../syntax';

export interface Place {
  readonly file: string;
  /** Counted from 1. */
  readonly line?: number | undefined;
}

/** A fault or a warning. */
export interface Note extends Place {
  readonly message: string;
}

/** Why nothing was built. */
export interface Stopped extends Refusal, Place {}

export function stop({ message, file, line }: Note): Stopped {
  return { ok: false, reason: message, file, line };
}

/** Carries a fault out of a walk over a template's data. It never leaves `build`. */
export class Unbuildable extends Error {
  constructor(
    message: string,
    readonly path: Path,
  ) {
    super(message);
  }
}

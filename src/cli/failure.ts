import { getSystemErrorMap } from 'node:util';

/** The exit status when the input has errors, or an edit is refused. */
export const REFUSED = 1;
/** The exit status for wrong usage, or a file that cannot be read or written. */
export const UNUSABLE = 2;

/** Ends a command with a message on standard error. */
export class CommandError extends Error {
  /** The lines are kept apart, so that a line break in a user's text cannot pass for the start of another message. */
  readonly lines: readonly string[];

  constructor(
    message: string | readonly string[],
    readonly status: typeof REFUSED | typeof UNUSABLE,
  ) {
    const lines = [message].flat();
    super(lines.join('\n'));
    this.lines = lines;
  }
}

/** Thrown for input that is too large to read. `lint` turns it into a diagnostic. */
export class InputTooLarge extends CommandError {
  constructor(
    readonly file: string,
    readonly reason: string,
    /** The first bytes of the file, if it was opened. */
    readonly opening = '',
  ) {
    super(`${file}: ${reason}`, REFUSED);
  }
}

/** The operating system's description of an error, without Node's code, call and path. */
export function causeOf(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}

/** A `catch` handler that returns undefined for a missing path and rethrows any other error. */
export function unlessAbsent(error: NodeJS.ErrnoException): undefined {
  if (error.code !== 'ENOENT' && error.code !== 'ENOTDIR') throw error;
}

import { fstatSync, writeFileSync } from 'node:fs';
import { CommandError, causeOf, UNUSABLE } from './failure';
import { printable } from './printable';
import { writeAtomically } from './write-atomically';

const STDOUT = 1;

/** Writes a command's result to standard output, and fails unless all of it is written. */
export function print(result: string | Uint8Array): void {
  try {
    // Node's stream writes to a file once, and does not notice if a full disk takes only a part.
    if (fstatSync(STDOUT).isFile()) writeFileSync(STDOUT, result);
    else process.stdout.write(result);
  } catch (error) {
    throw unwrittenResult(error);
  }
}

export function unwrittenResult(error: unknown): CommandError {
  return new CommandError(`hotplate: cannot write the result: ${causeOf(error)}`, UNUSABLE);
}

/** Writes one line to standard error. The message may contain untrusted text. */
export function warn(message: string): void {
  process.stderr.write(`${printable(message)}\n`);
}

export async function replaceFile(file: string, bytes: Uint8Array): Promise<void> {
  try {
    await writeAtomically(file, bytes);
  } catch (error) {
    throw new CommandError(`${file}: cannot be written: ${causeOf(error)}`, UNUSABLE);
  }
}

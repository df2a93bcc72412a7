import { type Command, CommanderError } from 'commander';
import { causeOf, Failure, UNUSABLE } from './failure';
import { warn } from './output';

/** Runs the command line, and turns whatever goes wrong into a message and an exit status. */
export async function run(program: Command): Promise<void> {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    // A reader such as `head` has simply seen enough.
    if (error.code !== 'EPIPE') fail(`hotplate: cannot write the result: ${causeOf(error)}`, UNUSABLE);
  });
  // There is nowhere left to report this.
  process.stderr.on('error', () => {});

  try {
    await program.parseAsync();
  } catch (error) {
    if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : UNUSABLE;
    else if (error instanceof Failure) fail(error.message, error.status);
    else fail(`hotplate: internal error: ${String(error)}`, UNUSABLE);
  }
}

function fail(message: string, status: number): void {
  warn(message);
  process.exitCode = status;
}

import { type Command, CommanderError } from 'commander';
import { CommandError, UNUSABLE } from './failure';
import { unwrittenResult, warn } from './output';

/** Runs the command line, and turns whatever goes wrong into a message and an exit status. */
export async function run(program: Command): Promise<void> {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    // EPIPE only means that a reader such as `head` has stopped reading.
    if (error.code !== 'EPIPE') fail(unwrittenResult(error));
  });
  // There is nowhere left to report this.
  process.stderr.on('error', () => {});

  try {
    await program.parseAsync();
  } catch (error) {
    if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : UNUSABLE;
    else if (error instanceof CommandError) fail(error);
    else fail(new CommandError(`hotplate: internal error: ${String(error)}`, UNUSABLE));
  }
}

function fail({ lines, status }: CommandError): void {
  for (const line of lines) warn(line);
  process.exitCode = status;
}

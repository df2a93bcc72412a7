import { realpath } from 'node:fs/promises';
import { causeOf, Failure, UNUSABLE } from './failure';
import { stage } from './staging';

export function print(result: string | Uint8Array): void {
  process.stdout.write(result);
}

export function warn(message: string): void {
  process.stderr.write(`${message}\n`);
}

/** Replaces a file's content in one step, so that no reader and no crash ever finds half of it. */
export async function replaceFile(file: string, bytes: Uint8Array): Promise<void> {
  try {
    const { publish, discard } = await stage(await realpath(file), bytes);
    await publish().finally(discard);
  } catch (error) {
    throw new Failure(`${file}: cannot be written: ${causeOf(error)}`, UNUSABLE);
  }
}

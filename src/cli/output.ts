import { randomUUID } from 'node:crypto';
import { access, constants, open, realpath, rename, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { causeOf, Failure, UNUSABLE } from './failure';

export function print(result: string | Uint8Array): void {
  process.stdout.write(result);
}

export function warn(message: string): void {
  process.stderr.write(`${message}\n`);
}

/** Replaces a file's content in one step, so that no reader and no crash ever finds half of it. */
export async function replaceFile(file: string, bytes: Uint8Array): Promise<void> {
  try {
    await writeBesideAndRename(await realpath(file), bytes);
  } catch (error) {
    throw new Failure(`${file}: cannot be written: ${causeOf(error)}`, UNUSABLE);
  }
}

async function writeBesideAndRename(target: string, bytes: Uint8Array): Promise<void> {
  const old = await stat(target);
  if (!old.isFile()) throw new Error('not a regular file');
  // Renaming would get past a file that was made read-only on purpose.
  await access(target, constants.W_OK);

  const temporary = join(dirname(target), `.hotplate-${randomUUID()}`);
  const handle = await open(temporary, 'wx', 0o600);
  try {
    await handle.writeFile(bytes);
    // Only root may give a file away; for anyone else it becomes their own, as with an editor.
    await handle.chown(old.uid, old.gid).catch(() => {});
    await handle.chmod(old.mode);
    await handle.sync();
    await handle.close();
    await rename(temporary, target);
  } finally {
    await handle.close();
    await rm(temporary, { force: true });
  }
}

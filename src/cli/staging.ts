import { rmSync, type Stats, writeFileSync } from 'node:fs';
import { access, constants, open, rename, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { onExit } from 'signal-exit';

/** A file's next content, whole and on disk beside it. */
export interface Staged {
  /** Puts it in place in one step, so that no reader and no crash ever finds half of it. */
  readonly publish: () => Promise<void>;
  /** Does nothing once it is published. */
  readonly discard: () => Promise<void>;
}

/** `target` must not be a link. If it exists it keeps its mode and owner; else it gets `mode`, or the usual one. */
export async function stage(target: string, bytes: Uint8Array, mode?: number): Promise<Staged> {
  const old = await stat(target).catch(unlessAbsent);
  if (old && !old.isFile()) throw new Error('not a regular file');
  // Renaming would get past a file that was made read-only on purpose.
  if (old) await access(target, constants.W_OK);

  const temporary = join(dirname(target), `.hotplate-${crypto.randomUUID()}`);
  const stopWatching = onExit(() => rmSync(temporary, { force: true }));
  const discard = (): Promise<void> => rm(temporary, { force: true }).finally(stopWatching);
  try {
    // It is made synchronously, so that it cannot appear after Ctrl+C has cleaned up.
    writeFileSync(temporary, '', { flag: 'wx', mode: old || mode !== undefined ? 0o600 : 0o666 });
    await fill(temporary, bytes, old, mode);
  } catch (error) {
    await discard();
    throw error;
  }
  return { publish: () => rename(temporary, target).then(stopWatching), discard };
}

async function fill(file: string, bytes: Uint8Array, old?: Stats, mode?: number): Promise<void> {
  const handle = await open(file, constants.O_WRONLY | constants.O_NOFOLLOW);
  try {
    await handle.writeFile(bytes);
    if (old) {
      // Only root may give a file away; for anyone else it becomes their own, as with an editor.
      await handle.chown(old.uid, old.gid).catch(() => {});
      await handle.chmod(old.mode);
    } else if (mode !== undefined) await handle.chmod(mode);
    await handle.sync();
  } finally {
    await handle.close();
  }
}

/** For `catch`: a path that leads to nothing gives undefined, and any other error goes on. */
export function unlessAbsent(error: NodeJS.ErrnoException): undefined {
  if (error.code !== 'ENOENT' && error.code !== 'ENOTDIR') throw error;
}

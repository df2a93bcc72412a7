import { access, constants, open, rename, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';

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
  const discard = (): Promise<void> => rm(temporary, { force: true });
  const handle = await open(temporary, 'wx', old ? 0o600 : (mode ?? 0o666));
  try {
    await handle.writeFile(bytes);
    if (old) {
      // Only root may give a file away; for anyone else it becomes their own, as with an editor.
      await handle.chown(old.uid, old.gid).catch(() => {});
      await handle.chmod(old.mode);
    } else if (mode !== undefined) await handle.chmod(mode);
    await handle.sync();
  } catch (error) {
    await discard();
    throw error;
  } finally {
    await handle.close();
  }
  return { publish: () => rename(temporary, target), discard };
}

/** For `catch`: a path that leads to nothing gives undefined, and any other error goes on. */
export function unlessAbsent(error: NodeJS.ErrnoException): undefined {
  if (error.code !== 'ENOENT' && error.code !== 'ENOTDIR') throw error;
}

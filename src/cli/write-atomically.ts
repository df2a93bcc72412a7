import { access, chmod, constants, stat, writeFile } from 'node:fs/promises';
import writeFileAtomic from 'write-file-atomic';
import { unlessAbsent } from './failure';

interface Options {
  /** The mode of a new file. An existing file keeps its mode and its owner. */
  readonly mode?: number | undefined;
  /** Runs once the new content is on disk beside the file. If it throws, the file stays as it was. */
  readonly beforeReplacing?: () => Promise<void>;
}

/** Replaces a file's content in one step, so that no reader and no crash ever finds half of it. */
export async function writeAtomically(file: string, bytes: Uint8Array, options: Options = {}): Promise<void> {
  const old = await stat(file).catch(unlessAbsent);
  if (old && !old.isFile()) throw new Error('not a regular file');
  // Replacing by rename would bypass a read-only mode that was set on purpose.
  if (old) await access(file, constants.W_OK);
  await writeFileAtomic(file, '', {
    mode: old ? undefined : options.mode,
    // The library calls `write` only once, and would not notice if a full disk took only part of the content.
    async tmpfileCreated(temporary) {
      // It starts with the final mode, which may forbid writing. The library sets that mode again at the end.
      if (old || options.mode) await chmod(temporary, 0o600);
      await writeFile(temporary, bytes, { flush: true });
      await options.beforeReplacing?.();
    },
  });
}

import { createHash } from 'node:crypto';
import { constants, lstat, open } from 'node:fs/promises';
import { decodeAnyFile } from '../../../hot/files';
import { LIMITS, OVER_FILE_LIMIT } from '../../../hot/limits';
import type { DiskFile } from '../../../protocol';
import { unlessAbsent } from '../../failure';
import { HttpError } from '../http-error';
import { confine } from './confine';

/** If a link or a pipe replaces a file after it was checked, these flags avoid following it or blocking on it. */
const SAFE_READ_FLAGS = constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK;

export function versionOf(bytes: Uint8Array): string {
  return createHash('sha256').update(bytes).digest('hex').slice(0, 32);
}

/** Undefined if there is no such file. Only a regular file of modest size is read. It may hold credentials. */
export async function readDiskFile(folder: string, path: string): Promise<DiskFile | undefined> {
  const { real } = await confine(folder, path);
  const stats = await lstat(real).catch(unlessAbsent);
  if (!stats) return undefined;
  if (!stats.isFile()) throw new HttpError(409, stats.isDirectory() ? 'it is a folder' : 'it is not a file');
  checkSize(stats.size);

  const handle = await open(real, SAFE_READ_FLAGS).catch(unlessAbsent);
  const bytes = await handle?.readFile().finally(() => handle.close());
  if (!bytes) return undefined;
  return { path, version: versionOf(bytes), mode: stats.mode & 0o777, ...decodeAnyFile(bytes) };
}

export function checkSize(bytes: number): void {
  if (bytes > LIMITS.fileBytes) throw new HttpError(413, `it is ${OVER_FILE_LIMIT}`);
}

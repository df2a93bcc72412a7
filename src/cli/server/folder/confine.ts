import { lstat, realpath } from 'node:fs/promises';
import { basename, dirname, isAbsolute, join, relative, sep } from 'node:path';
import { unlessAbsent } from '../../failure';
import { HttpError } from '../http-error';

const MAX_PATH_LENGTH = 1024;
/** On Windows a backslash starts another step, and a colon a drive or a stream. */
const FORBIDDEN = process.platform === 'win32' ? /[\p{Cc}\\:]/u : /[\p{Cc}\\]/u;

export interface ConfinedPath {
  /** The path with links resolved in its folder only. This is what a deletion removes. */
  readonly name: string;
  /** The path with all links resolved. This is what is read and written. */
  readonly real: string;
}

/**
 * Converts a request's path to a path on disk, and throws if it leaves the folder. All file access goes through this
 * function. Neither the file nor its folders need exist.
 */
export async function confine(folder: string, path: string): Promise<ConfinedPath> {
  const steps = path.split('/');
  if (path.length > MAX_PATH_LENGTH || FORBIDDEN.test(path) || steps.some((step) => /^\.{0,2}$/.test(step)))
    throw new HttpError(403, 'it is not a plain path beneath the folder');
  checkBeneath(folder, join(folder, path));

  const name = join(await resolveLinks(dirname(join(folder, path))), basename(path));
  checkBeneath(folder, name);
  const real = await resolveLinks(name);
  checkBeneath(folder, real);
  // On a disk that ignores case, renaming a.yaml to A.yaml would end by deleting the only copy.
  const spelt = join(folder, path);
  if (real !== spelt && real.toLowerCase() === spelt.toLowerCase())
    throw new HttpError(403, `on disk it is spelt ${relative(folder, real)}`);
  return { name, real };
}

/** Whether a name means `.git`, in any spelling that some file system accepts for it. */
export function isGitFolder(name: string): boolean {
  return /^(\.git[. ]*|git~1)$/i.test(name.replace(/\p{Cf}/gu, ''));
}

function checkBeneath(folder: string, path: string): void {
  const way = relative(folder, path);
  const steps = way.split(sep);
  if (way === '' || steps[0] === '..' || isAbsolute(way))
    throw new HttpError(403, 'a link leads it out of the folder');
  if (steps.some(isGitFolder)) throw new HttpError(403, 'it belongs to git');
}

async function resolveLinks(path: string): Promise<string> {
  const real = await realpath(path).catch(unlessAbsent);
  if (real !== undefined) return real;
  if ((await lstat(path).catch(unlessAbsent))?.isSymbolicLink())
    throw new HttpError(403, 'a link leads it to nothing');
  return join(await resolveLinks(dirname(path)), basename(path));
}

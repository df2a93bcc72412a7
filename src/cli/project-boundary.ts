/** Decides which files belong to the project. A template can name any file, so other files are never printed. */
import { existsSync, realpathSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import type { Launch } from '../hot/stack';
import { CommandError, UNUSABLE } from './failure';
import { STDIN } from './input';

/**
 * Returns a test for whether a file lies outside the project of the paths that the user named. The project is their
 * git work tree. Without one, it is the named folders, the folders of the named files, and the working directory.
 * A symbolic link counts by where it leads. `alsoNamed` are files, such as environments, that do not widen it.
 */
export function outsideProject(
  named: readonly string[],
  alsoNamed: readonly string[] = [],
): (path: string) => boolean {
  return outsideFolders([...new Set(named.flatMap(projectFoldersOf))], alsoNamed);
}

/** As `outsideProject`, for a project whose top folders are known. */
export function outsideFolders(
  roots: readonly string[],
  alsoNamed: readonly string[] = [],
): (path: string) => boolean {
  const realRoots = roots.map(realPathOf);
  // A file that the user names outside the project is trusted. One inside it may be a link that someone else
  // committed.
  const vouchedFor = new Set(
    alsoNamed.map((path) => resolve(path)).filter((path) => !roots.some((root) => stepsFrom(root, path))),
  );
  const answers = new Map<string, boolean>();
  const isOutside = (path: string): boolean => {
    if (vouchedFor.has(resolve(path))) return false;
    const real = realPathOf(path);
    // In CI, .git/config holds the token that the repository was fetched with.
    return !realRoots.some((root) => stepsFrom(root, real)?.includes('.git') === false);
  };
  return (path) => {
    const answer = answers.get(path) ?? isOutside(path);
    answers.set(path, answer);
    return answer;
  };
}

/** Stops a command that would print the template itself, if its name is a link that leads out of the project. */
export function expectInProject({ path, isOutside }: Pick<Launch, 'path' | 'isOutside'>): void {
  if (path && isOutside?.(path))
    throw new CommandError(
      `${path}: This leads to a file outside the project, whose content is not printed. Name that file itself.`,
      UNUSABLE,
    );
}

function projectFoldersOf(named: string): string[] {
  const here = process.cwd();
  const path = named === STDIN ? here : resolve(named);
  // The working directory's tree comes first, or a link in it to another repository would make that the project.
  const ownTree = workTreeOf(here);
  if (ownTree !== undefined && stepsFrom(ownTree, path)) return [ownTree];
  const folder = isDirectory(path) ? path : dirname(path);
  const tree = workTreeOf(folder);
  return tree === undefined ? [folder, here] : [tree];
}

export function workTreeOf(folder: string): string | undefined {
  if (existsSync(join(folder, '.git'))) return folder;
  return dirname(folder) === folder ? undefined : workTreeOf(dirname(folder));
}

/** The names that lead from a folder down to a path; undefined if the path is not beneath it. */
export function stepsFrom(folder: string, path: string): string[] | undefined {
  const way = relative(folder, path);
  const steps = way.split(sep);
  return isAbsolute(way) || steps[0] === '..' ? undefined : steps;
}

function isDirectory(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

/** A file that does not exist is resolved through its folder. */
function realPathOf(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    const absolute = resolve(path);
    const folder = dirname(absolute);
    return folder === absolute ? absolute : join(realPathOf(folder), relative(folder, absolute));
  }
}

/** What `--base` adds: an old side that comes from git. */
import { dirname, join } from 'node:path';
import { CommandError, UNUSABLE } from '../failure';
import { DISK, hasPath } from '../file-tree';
import { Repository } from '../git/repository';
import { Revision } from '../git/revision';
import { STDIN } from '../input';
import type { StackComparison } from './compare';
import { locateEnvironment } from './plan';
import { type Both, type DiffSource, readSource } from './source';

export interface BaseSources extends Both<DiffSource> {
  readonly revision: Revision;
}

export async function readBaseSources(name: string, path: string): Promise<BaseSources> {
  if (path === STDIN)
    throw new CommandError('hotplate: --base needs a file or a folder, not standard input.', UNUSABLE);
  const after = await readSource(path, DISK);
  const revision = new Revision(Repository.around(after.base), name);
  if (revision.identityOf(path) === DISK.identityOf(path))
    throw new CommandError(`${path}: Git ignores this, or it lies outside the repository.`, UNUSABLE);
  if (after.kind === 'folder') return { old: await readSource(path, revision, true), new: after, revision };
  const oldPath = hasPath(revision, path) ? path : revision.formerPath(path);
  const before: DiffSource =
    oldPath === undefined
      ? { kind: 'absent', base: dirname(path), tree: revision }
      : await readSource(oldPath, revision);
  return { old: before, new: after, revision };
}

/** Returns the name that an environment has in the revision, or none if git has tracked it only since. */
export function environmentAtBase(path: string, sources: BaseSources): string[] {
  const { revision } = sources;
  const file = locateEnvironment(path, sources.new, sources);
  revision.shareIfUntracked(file);
  return hasPath(revision, file) ? [path] : [revision.formerPath(file) ?? []].flat();
}

/** The files that the old side took from the work tree. */
export function untrackedFilesIn(comparisons: readonly StackComparison[], sources: BaseSources): string[] {
  const read = comparisons.flatMap(({ old }) =>
    Array.from(old.filesRead, (file) => join(sources.old.base, file)),
  );
  return [...new Set(read)].filter((path) => sources.revision.isUntracked(path));
}

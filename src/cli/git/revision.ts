import { createHash } from 'node:crypto';
import { readFileSync, readlinkSync } from 'node:fs';
import { dirname, join, parse, relative, resolve, sep } from 'node:path';
import { LIMITS } from '../../hot/limits';
import { DISK, type FileTree, type TreeEntry, unlessFailing } from '../file-tree';
import { modelPath } from '../launch';
import { stepsFrom } from '../project-boundary';
import { type GitEntry, Repository } from './repository';

/** As many as Linux follows. */
const MAX_LINKS = 40;

/**
 * The files as they were at a commit, under the paths that they have in the work tree. Git has no earlier version of a
 * file that it ignores, or of one outside the work tree, so those are read from disk.
 */
export class Revision implements FileTree {
  readonly commit: string;
  /** These all go by absolute paths. */
  private readonly files = new Map<string, GitEntry & { readonly repository: Repository }>();
  private readonly folders = new Map<string, Set<string>>();
  private readonly untracked = new Set<string>();
  private readonly contents = new Map<string, Buffer>();

  constructor(
    private readonly repository: Repository,
    /** As the user wrote it, such as `HEAD~1`. */
    readonly name: string,
  ) {
    this.commit = repository.commitAt(name);
    this.folders.set(repository.top, new Set());
    this.addCommit(repository, this.commit);
  }

  nameOf(path: string): string {
    return this.isOnDisk(this.locate(path)) ? path : `${this.name}:${path}`;
  }

  identityOf(path: string): string {
    const real = this.locate(path);
    return this.isOnDisk(real) ? DISK.identityOf(real) : `${this.commit}:${real}`;
  }

  sizeOf(path: string): number | undefined {
    const real = this.locate(path);
    return this.isOnDisk(real) ? DISK.sizeOf(real) : this.contentOf(real)?.length;
  }

  isFolder(path: string): boolean {
    const real = this.locate(path);
    return this.isOnDisk(real) ? DISK.isFolder(real) : this.folders.has(real);
  }

  /** A folder that the commit lacks is empty. */
  entriesOf(folder: string): TreeEntry[] {
    const real = this.locate(folder);
    if (this.isOnDisk(real)) return DISK.entriesOf(real);
    const committed = Array.from(this.folders.get(real) ?? [], (name) => ({
      name,
      isFolder: this.folders.has(join(real, name)),
    }));
    const onDisk = unlessFailing(() => DISK.entriesOf(real)) ?? [];
    return [...committed, ...onDisk.filter(({ name }) => this.isOnDisk(join(real, name)))];
  }

  chunksOf(file: string): Iterable<Buffer> {
    const real = this.locate(file);
    if (this.isOnDisk(real)) return DISK.chunksOf(real);
    const content = this.contentOf(real);
    if (!content) throw new Error('that commit has no such file');
    return [content];
  }

  isOutside(path: string, isOutsideOnDisk: (path: string) => boolean): boolean {
    const real = this.locate(path);
    // A file that the user names outside the project is known by that name, not by where it leads.
    return !this.files.has(real) && isOutsideOnDisk(this.isInWorkTree(resolve(path)) ? real : path);
  }

  /** Whether a file of the work tree stands in for the commit's, because git does not track it. */
  isUntracked(path: string): boolean {
    const real = this.locate(path);
    return this.isInWorkTree(real) && this.isOnDisk(real) && DISK.sizeOf(real) !== undefined;
  }

  /** From now on reads a file from disk, if git tracks it neither in this commit nor now. */
  shareIfUntracked(path: string): void {
    const real = this.locate(path);
    if (!this.isOnDisk(real) && !this.repository.isTracked(pathIn(this.repository, real)))
      this.untracked.add(real);
  }

  /** Returns the path that a file of the work tree had in this commit, if it has been renamed since. */
  formerPath(path: string): string | undefined {
    const { repository } = this;
    const former = repository.formerPath(pathIn(repository, this.locate(path)), this.commit);
    return former && relative('', join(repository.top, former));
  }

  /** Returns the absolute path that a path leads to, by the commit's symbolic links. */
  locate(path: string, linksLeft = MAX_LINKS): string {
    const absolute = resolve(path);
    let real = parse(absolute).root;
    const steps = absolute.slice(real.length).split(sep);
    for (const [index, step] of steps.entries()) {
      const target = linksLeft > 0 ? this.linkAt(join(real, step)) : undefined;
      if (target !== undefined)
        return this.locate(resolve(real, target, ...steps.slice(index + 1)), linksLeft - 1);
      real = join(real, step);
    }
    return real;
  }

  private linkAt(real: string): string | undefined {
    if (this.isOnDisk(real)) return unlessFailing(() => readlinkSync(real));
    return this.files.get(real)?.kind === 'link' ? String(this.contentOf(real)) : undefined;
  }

  private isInWorkTree(real: string): boolean {
    return stepsFrom(this.repository.top, real) !== undefined;
  }

  private isOnDisk(real: string): boolean {
    if (this.files.has(real) || this.folders.has(real)) return false;
    if (!this.isInWorkTree(real)) return true;
    for (let path = real; path !== this.repository.top; path = dirname(path))
      if (this.untracked.has(path)) return true;
    return false;
  }

  private contentOf(real: string): Buffer | undefined {
    const entry = this.files.get(real);
    if (!entry) return undefined;
    const content =
      this.contents.get(real) ??
      unchangedOnDisk(real, entry.id) ??
      entry.repository.contentOf(pathIn(entry.repository, real), entry);
    this.contents.set(real, content);
    return content;
  }

  private addCommit(repository: Repository, commit: string): void {
    for (const [path, entry] of repository.entriesAt(commit)) {
      const real = join(repository.top, path);
      if (entry.kind !== 'submodule') this.files.set(real, { ...entry, repository });
      // The files of a submodule that is not checked out, or lacks the commit, are missing.
      else unlessFailing(() => this.addCommit(Repository.around(real), entry.id));
      for (let child = real; child !== this.repository.top; child = dirname(child)) {
        const names = this.folders.get(dirname(child)) ?? new Set();
        this.folders.set(dirname(child), names.add(parse(child).base));
      }
    }
    for (const path of repository.ignoredPaths()) this.untracked.add(join(repository.top, path));
  }
}

function pathIn({ top }: Repository, real: string): string {
  return modelPath(relative(top, real));
}

const SHA1_DIGITS = 40;

/** Most files are as they were, and reading one takes far less time than starting git. */
function unchangedOnDisk(real: string, id: string): Buffer | undefined {
  const size = DISK.sizeOf(real);
  const bytes =
    size !== undefined && size <= LIMITS.fileBytes ? unlessFailing(() => readFileSync(real)) : undefined;
  if (!bytes) return undefined;
  const hash = createHash(id.length === SHA1_DIGITS ? 'sha1' : 'sha256');
  return hash.update(`blob ${bytes.length}\0`).update(bytes).digest('hex') === id ? bytes : undefined;
}

/** Runs git. Every command here only reads: none changes the work tree, the index or a ref. */
import { spawnSync } from 'node:child_process';
import { realpathSync } from 'node:fs';
import { LIMITS } from '../../hot/limits';
import { CommandError, causeOf, UNUSABLE } from '../failure';

/** A file, a symbolic link or a submodule of a commit. */
export interface GitEntry {
  readonly kind: 'file' | 'link' | 'submodule';
  readonly id: string;
}

const KINDS: Readonly<Record<string, GitEntry['kind']>> = { 120000: 'link', 160000: 'submodule' };

/** Git sets these for its hooks, where they would override the folder that is asked about. */
const HOOK_VARIABLES = { GIT_DIR: undefined, GIT_WORK_TREE: undefined, GIT_INDEX_FILE: undefined };

/** Paths are from the top of the work tree, with `/`. */
export class Repository {
  /** `top` is the real path of the work tree. */
  private constructor(readonly top: string) {}

  /** Throws, with git's own reason, if the folder is in no work tree. */
  static around(folder: string): Repository {
    const top = String(run(folder, ['rev-parse', '--show-toplevel'])).replace(/\n$/, '');
    return new Repository(realpathSync.native(top));
  }

  /** Returns the id of the commit that a branch, a tag or any other revision stands for. */
  commitAt(revision: string): string {
    const [id, another] = revision.startsWith('-')
      ? []
      : this.lines('rev-parse', '--revs-only', `${revision}^{commit}`);
    if (id && !another && /^[\da-f]+$/.test(id)) return id;
    const advice =
      this.lines('rev-parse', '--is-shallow-repository')[0] === 'true'
        ? ' This clone is shallow, so fetch that commit first.'
        : '';
    throw new CommandError(`hotplate: git has no single commit called ${revision}.${advice}`, UNUSABLE);
  }

  /** The local branches and then the remote ones, each with the latest commit first. */
  branches(): string[] {
    const format = '--format=%(if)%(symref)%(then)%(else)%(refname:short)%(end)';
    return ['refs/heads', 'refs/remotes'].flatMap((refs) =>
      this.lines('for-each-ref', '--sort=-committerdate', format, refs),
    );
  }

  entriesAt(commit: string): Map<string, GitEntry> {
    return new Map(
      this.records('ls-tree', '-z', '-r', commit).map((record) => {
        const tab = record.indexOf('\t');
        const [mode = '', , id = ''] = record.slice(0, tab).split(' ');
        return [record.slice(tab + 1), { kind: KINDS[mode] ?? 'file', id }];
      }),
    );
  }

  /** As a checkout would write it, so with the work tree's line ends. A file over the size limit is cut off past it. */
  contentOf(path: string, { kind, id }: GitEntry): Buffer {
    const form = kind === 'link' ? ['blob'] : ['--filters', `--path=${path}`];
    return run(this.top, ['cat-file', ...form, id], LIMITS.fileBytes + 1);
  }

  /** The files that git ignores. A folder that holds nothing else stands for its files. */
  ignoredPaths(): string[] {
    return this.records('ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--directory').map(
      (path) => path.replace(/\/$/, ''),
    );
  }

  isTracked(path: string): boolean {
    return this.records('ls-files', '-z', '--', path).length > 0;
  }

  /** Returns the name that a file had at a commit, if git finds that it has been renamed since. */
  formerPath(path: string, commit: string): string | undefined {
    const fields = this.records('diff-index', '-z', '--name-status', '-M', '--diff-filter=R', commit, '--');
    // Each rename has three fields: its status, the old path and the new path.
    const index = fields.findIndex((field, at) => at % 3 === 2 && field === path);
    return index === -1 ? undefined : fields[index - 1];
  }

  private lines(...words: string[]): string[] {
    return String(run(this.top, words)).split('\n').filter(Boolean);
  }

  private records(...words: string[]): string[] {
    return String(run(this.top, words)).split('\0').filter(Boolean);
  }
}

function run(folder: string, words: readonly string[], maxBuffer = Number.POSITIVE_INFINITY): Buffer {
  const { status, stdout, stderr, error } = spawnSync('git', ['-C', folder, ...words], {
    env: { ...process.env, ...HOOK_VARIABLES, GIT_LITERAL_PATHSPECS: '1', GIT_OPTIONAL_LOCKS: '0' },
    maxBuffer,
  });
  if (status === 0 || stdout?.length >= maxBuffer) return stdout;
  if (error) throw new CommandError(`hotplate: git cannot be run: ${causeOf(error)}`, UNUSABLE);
  const [reason, ...advice] = String(stderr).trim().split('\n');
  throw new CommandError([`hotplate: git: ${reason?.replace(/^fatal: /, '')}`, ...advice], UNUSABLE);
}

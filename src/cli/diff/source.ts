/** Reads what the user gave as OLD or NEW. */
import { dirname, relative } from 'node:path';
import { fitsWorkspace, OVER_WORKSPACE_LIMIT } from '../../hot/limits';
import { isMeantAsTemplate } from '../../hot/project';
import { CommandError, InputTooLarge, UNUSABLE } from '../failure';
import { DISK, type FileTree } from '../file-tree';
import { candidatesIn } from '../find-templates';
import { type Input, readInput, STDIN } from '../input';
import { modelPath } from '../launch';
import { FolderIndex } from './folder-index';

/** Files are named from `base`, so that the same file has the same name in both versions. */
export type DiffSource = { readonly base: string; readonly tree: FileTree } & (
  | { readonly kind: 'folder'; readonly index: FolderIndex }
  | { readonly kind: 'file' | 'stdin'; readonly path: string; readonly input: Input }
  /** A template that is new since the revision of `--base`. */
  | { readonly kind: 'absent' }
);

export interface Both<T> {
  readonly old: T;
  readonly new: T;
}

export const SIDES = ['old', 'new'] as const;
export type SideName = (typeof SIDES)[number];

export function onBothSides<T>(make: (side: SideName) => T): Both<T> {
  return { old: make('old'), new: make('new') };
}

export async function readSources(paths: Both<string>): Promise<Both<DiffSource>> {
  if (paths.old === STDIN && paths.new === STDIN)
    throw new CommandError('hotplate: only one side can be standard input.', UNUSABLE);
  const [before, after] = [await readSource(paths.old, DISK), await readSource(paths.new, DISK)];
  // Standard input has no folder of its own, so it has the other side's files.
  return {
    old: before.kind === 'stdin' ? { ...before, base: after.base } : before,
    new: after.kind === 'stdin' ? { ...after, base: before.base } : after,
  };
}

export async function readSource(
  path: string,
  tree: FileTree,
  isFolder = path !== STDIN && tree.isFolder(path),
): Promise<DiffSource> {
  if (!isFolder)
    return {
      kind: path === STDIN ? 'stdin' : 'file',
      base: dirname(path),
      tree,
      path,
      input: await readInput(path, tree),
    };
  const files = new Map<string, string>();
  let total = 0;
  for (const file of candidatesIn(path, tree)) {
    // Any other file that cannot be read may be a root or an environment, so it stops the comparison.
    const input = await readInput(file, tree).catch((error: unknown) => {
      if (!(error instanceof InputTooLarge) || isMeantAsTemplate(error.opening)) throw error;
    });
    if (input) files.set(modelPath(relative(path, file)), input.text);
    total += input?.text.length ?? 0;
    if (!fitsWorkspace(files.size, total))
      throw new InputTooLarge(
        path,
        `This folder is ${OVER_WORKSPACE_LIMIT}. Name the root template instead.`,
      );
  }
  return { kind: 'folder', base: path, tree, index: new FolderIndex(files) };
}

/** Reads what the user gave as OLD or NEW. */
import { dirname, relative } from 'node:path';
import { fitsWorkspace, OVER_WORKSPACE_LIMIT } from '../../hot/limits';
import { isMeantAsTemplate } from '../../hot/project';
import { CommandError, InputTooLarge, UNUSABLE } from '../failure';
import { candidatesIn, isFolder } from '../find-templates';
import { type Input, readInput, STDIN } from '../input';
import { modelPath } from '../launch';
import { FolderIndex } from './folder-index';

/** Files are named from `base`, so that the same file has the same name in both versions. */
export type DiffSource =
  | { readonly kind: 'folder'; readonly base: string; readonly index: FolderIndex }
  | { readonly kind: 'file' | 'stdin'; readonly base: string; readonly input: Input };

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
  const [before, after] = [await readSource(paths.old), await readSource(paths.new)];
  // Standard input has no folder of its own, so it has the other side's files.
  return {
    old: before.kind === 'stdin' ? { ...before, base: after.base } : before,
    new: after.kind === 'stdin' ? { ...after, base: before.base } : after,
  };
}

async function readSource(path: string): Promise<DiffSource> {
  if (path === STDIN || !(await isFolder(path)))
    return { kind: path === STDIN ? 'stdin' : 'file', base: dirname(path), input: await readInput(path) };
  const files = new Map<string, string>();
  let total = 0;
  for (const file of await candidatesIn(path)) {
    // Any other file that cannot be read may be a root or an environment, so it stops the comparison.
    const input = await readInput(file).catch((error: unknown) => {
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
  return { kind: 'folder', base: path, index: new FolderIndex(files) };
}

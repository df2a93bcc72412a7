/** Which template of the old folder each template of the new one updates. */
import { abridged } from '../../hot/words';
import { CommandError, UNUSABLE } from '../failure';
import type { FolderIndex } from './folder-index';
import { type Both, onBothSides } from './source';

/** A side is undefined if it does not have the stack: its root is new, or is gone. */
export type RootPair = Both<string | undefined>;

export function pairRoots(folders: Both<FolderIndex>): RootPair[] {
  const { old: before, new: after } = folders;
  const gone = before.roots.filter((root) => !after.roots.includes(root));
  const added = after.roots.filter((root) => !before.files.has(root));
  if (gone.length === 0 || added.length === 0) return pairByName(folders);
  if (before.roots.length === 1 && after.roots.length === 1) return [{ old: gone[0], new: added[0] }];
  throw new CommandError(
    [
      `hotplate: it is not clear which stack is which. Only the old folder has as a root: ${abridged(gone)}. Only the new one has: ${abridged(added)}.`,
      'Name an old and a new template in place of the folders, or choose a root of both with --root.',
    ],
    UNUSABLE,
  );
}

/** Every template that is a root in either folder, with the file of that name in the other. */
export function pairByName(folders: Both<FolderIndex>): RootPair[] {
  return [...new Set([...folders.old.roots, ...folders.new.roots])]
    .sort()
    .map((root) => sameNamePair(folders, root));
}

export function sameNamePair(folders: Both<FolderIndex>, root: string): RootPair {
  return onBothSides((side) => (folders[side].files.has(root) ? root : undefined));
}

export function nameOf(pair: RootPair): string {
  return pair.new ?? pair.old ?? '';
}

import { join } from 'node:path';
import { CommandError, causeOf, UNUSABLE } from './failure';
import { DISK, type FileTree, type TreeEntry } from './file-tree';

const EXTENSIONS = /\.(ya?ml|template|hot|json|env)$/i;

/** The files beneath a folder that may be templates or environments, by name. Hidden folders and links to folders are passed over. */
export function candidatesIn(folder: string, tree = DISK): string[] {
  return sortedEntries(folder, tree).flatMap(({ name, isFolder }) => {
    const path = join(folder, name);
    if (name.startsWith('.') || name === 'node_modules') return [];
    if (isFolder) return candidatesIn(path, tree);
    return EXTENSIONS.test(name) && tree.sizeOf(path) !== undefined ? path : [];
  });
}

function sortedEntries(folder: string, tree: FileTree): TreeEntry[] {
  try {
    return tree.entriesOf(folder).sort((a, b) => (a.name < b.name ? -1 : 1));
  } catch (error) {
    throw new CommandError(`${folder}: cannot be read: ${causeOf(error)}`, UNUSABLE);
  }
}

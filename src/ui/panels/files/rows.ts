import { isOutside, joinPath } from '../../../hot/project';
import type { ListedFile } from '../../../store';

/** `absent` is named but not there, and `copy` stands in for a file outside the workspace. */
export interface FileTreeLeaf {
  readonly path: string;
  readonly role: ListedFile['role'] | 'absent' | 'copy';
}

export interface FileTreeRow {
  readonly path: string;
  readonly name: string;
  readonly role: FileTreeLeaf['role'] | 'folder';
  /** 1 at the top. */
  readonly level: number;
  /** For a folder: whether it is open, and how many files beneath it exist and are missing. */
  readonly folder?:
    | { readonly isOpen: boolean; readonly present: number; readonly absent: number }
    | undefined;
}

/** The path of the folder that gathers URLs and other names that lead outside. No real one can have it. */
export const OUTSIDE = '/';

interface Folder {
  readonly path: string;
  readonly folders: Map<string, Folder>;
  readonly leaves: Map<string, FileTreeLeaf>;
  present: number;
  absent: number;
}

const byName = new Intl.Collator('en', { numeric: true }).compare;

/** The rows on show: folders, then files, then missing ones, with a chain of lone folders as one. */
export function rowsOf(
  leaves: readonly FileTreeLeaf[],
  isOpen: (path: string, present: number) => boolean,
): FileTreeRow[] {
  const [top, outside] = [newFolder(''), newFolder(OUTSIDE)];
  for (const leaf of leaves) {
    if (isOutside(leaf.path)) put(leaf, [leaf.path], outside);
    else put(leaf, leaf.path.split('/'), top);
  }

  const rows: FileTreeRow[] = [];
  const addFolder = (name: string, folder: Folder, level: number): void => {
    const [only, another] = folder.folders;
    if (only && !another && folder.leaves.size === 0) {
      addFolder(`${name}/${only[0]}`, only[1], level);
      return;
    }
    const { path, present, absent } = folder;
    const state = { isOpen: isOpen(path, present), present, absent };
    rows.push({ path, name, role: 'folder', level, folder: state });
    if (state.isOpen) addContents(folder, level + 1);
  };
  const addContents = ({ folders, leaves }: Folder, level: number): void => {
    for (const [name, folder] of sorted(folders)) addFolder(name, folder, level);
    const absentLast = sorted(leaves).sort(
      ([, a], [, b]) => Number(a.role === 'absent') - Number(b.role === 'absent'),
    );
    for (const [name, leaf] of absentLast) rows.push({ ...leaf, name, level });
  };
  addContents(top, 1);
  if (outside.leaves.size > 0) addFolder('Outside the workspace', outside, 1);
  return rows;
}

function newFolder(path: string): Folder {
  return { path, folders: new Map(), leaves: new Map(), present: 0, absent: 0 };
}

function put(leaf: FileTreeLeaf, [name = '', ...rest]: readonly string[], folder: Folder): void {
  folder[leaf.role === 'absent' ? 'absent' : 'present']++;
  if (rest.length === 0) {
    folder.leaves.set(name, leaf);
    return;
  }
  const inner = folder.folders.get(name) ?? newFolder(joinPath(folder.path, name));
  folder.folders.set(name, inner);
  put(leaf, rest, inner);
}

function sorted<Item>(items: ReadonlyMap<string, Item>): [string, Item][] {
  return [...items].sort(([a], [b]) => byName(a, b));
}

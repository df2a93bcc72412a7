import { closeSync, openSync, readdirSync, readSync, realpathSync, statSync } from 'node:fs';

export interface TreeEntry {
  readonly name: string;
  /** False for a link to a folder. */
  readonly isFolder: boolean;
}

/** Where a command finds its files: on disk, or in a revision of git. Paths are as the user would write them. */
export interface FileTree {
  /** The name of a file in messages. */
  nameOf(path: string): string;
  /** Where a path leads through any links, as a name that no other file of any tree has. */
  identityOf(path: string): string;
  /** Undefined for anything but a regular file, since a template may name a device or a pipe. */
  sizeOf(path: string): number | undefined;
  isFolder(path: string): boolean;
  /** These two throw the system's error. */
  entriesOf(folder: string): TreeEntry[];
  chunksOf(file: string): Iterable<Buffer>;
  /** Whether a path leads out of the project, given that test for the files on disk. */
  isOutside(path: string, isOutsideOnDisk: (path: string) => boolean): boolean;
}

const CHUNK_BYTES = 2 ** 16;

export const DISK: FileTree = {
  nameOf: (path) => path,
  identityOf: (path) => realpathSync(path),
  sizeOf(path) {
    const stats = unlessFailing(() => statSync(path));
    return stats?.isFile() ? stats.size : undefined;
  },
  isFolder: (path) => unlessFailing(() => statSync(path))?.isDirectory() === true,
  entriesOf: (folder) =>
    readdirSync(folder, { withFileTypes: true }).map((entry) => ({
      name: entry.name,
      isFolder: entry.isDirectory(),
    })),
  // A stream would take longer to start than a template takes to read.
  *chunksOf(file) {
    const descriptor = openSync(file, 'r');
    try {
      for (;;) {
        const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
        const length = readSync(descriptor, chunk);
        if (length === 0) return;
        yield chunk.subarray(0, length);
      }
    } finally {
      closeSync(descriptor);
    }
  },
  isOutside: (path, isOutsideOnDisk) => isOutsideOnDisk(path),
};

export function hasPath(tree: FileTree, path: string): boolean {
  return tree.sizeOf(path) !== undefined || tree.isFolder(path);
}

export function unlessFailing<Result>(call: () => Result): Result | undefined {
  try {
    return call();
  } catch {
    return undefined;
  }
}

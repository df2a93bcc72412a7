import { LIMITS } from '../../hot/limits';
import { isClutter } from '../../hot/project';
import { addFiles, errorMessage, notifyError, openFiles, type PickedFile } from '../../store';

export interface Dropped {
  readonly entries: FileSystemEntry[];
  readonly files: readonly File[];
}

/** Files that land on a folder of the tree join the work; anywhere else they open as new work. */
export function takeDropped(dropped: Dropped, folder: string | undefined): void {
  filesOf(dropped).then(
    (files) => (folder === undefined ? openFiles(files) : addFiles(files, folder || undefined)),
    (error) => notifyError(`The folder could not be read: ${errorMessage(error)}.`),
  );
}

/** With those beneath its folders. */
async function filesOf({ entries, files }: Dropped): Promise<(File | PickedFile)[]> {
  if (!entries.some(({ isDirectory }) => isDirectory)) return [...files];

  const found: FileSystemFileEntry[] = [];
  for (const entry of entries) {
    // One past the limit is enough to be refused, and a home folder is not walked to its end.
    if (found.length > LIMITS.files) break;
    if (isFolder(entry)) entries.push(...(await entriesIn(entry)).filter(({ name }) => !isClutter(name)));
    else if (isFile(entry)) found.push(entry);
  }
  return Promise.all(
    found.map(async (entry) => ({
      path: entry.fullPath.slice(1),
      file: await new Promise<File>((resolve, reject) => entry.file(resolve, reject)),
    })),
  );
}

/** A reader gives a hundred entries at a time, and then none. */
async function entriesIn(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const entries: FileSystemEntry[] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (batch.length === 0) return entries;
    entries.push(...batch);
  }
}

const isFolder = (entry: FileSystemEntry): entry is FileSystemDirectoryEntry => entry.isDirectory;
const isFile = (entry: FileSystemEntry): entry is FileSystemFileEntry => entry.isFile;

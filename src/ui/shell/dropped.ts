import { LIMITS } from '../../hot/limits';
import { isClutter } from '../../hot/project';
import type { Picked } from '../../store';

/** The files of a drop, with those beneath its folders. It has to be called while the event lasts. */
export async function droppedFiles({ items, files }: DataTransfer): Promise<(File | Picked)[]> {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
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

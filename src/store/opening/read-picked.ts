import { fitsWorkspace, inMegabytes, LIMITS, OVER_WORKSPACE_LIMIT } from '../../hot/limits';
import { folderOf, isClutter } from '../../hot/project';
import { counted } from '../../hot/words';
import type { WorkspaceFile } from '../../storage';
import { errorMessage } from '../notices';
import { newFile } from '../persistence/workspaces';

/** A file that the user has picked or dropped. If it came in a folder, the path starts with that folder's name. */
export interface PickedFile {
  readonly path: string;
  readonly file: File;
}

export interface ReadFiles {
  readonly files: readonly WorkspaceFile[];
  /** Sentences on what was left out. */
  readonly faults: readonly string[];
  /** The name of the zip, if that is all that was picked. */
  readonly zip?: string | undefined;
}

const FAULTS_SHOWN = 3;

function asPicked(file: File | PickedFile): PickedFile {
  return file instanceof File ? { path: file.webkitRelativePath || file.name, file } : file;
}

/** Reads files as they are. A zip that comes alone is unpacked; among others it is a file like any other. */
export async function readPickedFiles(given: readonly (File | PickedFile)[]): Promise<ReadFiles> {
  const picked = given.map(asPicked).filter(({ path }) => !isClutter(path));
  const [only, another] = picked;
  if (only && !another && /^[^/]*\.zip$/i.test(only.path)) return unzip(only.file);

  const bytes = picked.reduce((sum, { file }) => sum + (file.size > LIMITS.fileBytes ? 0 : file.size), 0);
  if (!fitsWorkspace(picked.length, bytes)) {
    return {
      files: [],
      faults: [`That is ${OVER_WORKSPACE_LIMIT}. Open the folder that holds the templates.`],
    };
  }
  const results = await Promise.all(picked.map(readPicked));
  const faults = results.filter((result) => typeof result === 'string');
  const more = faults.splice(FAULTS_SHOWN).length;
  return {
    files: withDistinctPaths(results.filter((result) => typeof result !== 'string')),
    faults: more > 0 ? [...faults, `${counted(more, 'more file')} could not be opened.`] : faults,
  };
}

/** Reads a picked file, or returns a sentence on why it cannot be opened. */
export async function readPicked({ path, file }: PickedFile): Promise<WorkspaceFile | string> {
  if (file.size > LIMITS.fileBytes)
    return `${path} is over the limit of ${inMegabytes(LIMITS.fileBytes)}, far too large for a template.`;
  try {
    return await fileFrom(path, new Uint8Array(await file.arrayBuffer()));
  } catch (error) {
    return `${path} could not be read: ${errorMessage(error)}.`;
  }
}

/** The folder that holds all of the files, if there is one, and the files with their paths from there. */
export function withoutTopFolder(
  files: readonly WorkspaceFile[],
): [string | undefined, readonly WorkspaceFile[]] {
  const [top] = folderOf(files[0]?.path ?? '').split('/');
  if (!top || !files.every(({ path }) => path.startsWith(`${top}/`))) return [undefined, files];
  return [top, files.map((file) => ({ ...file, path: file.path.slice(top.length + 1) }))];
}

async function unzip(zip: File): Promise<ReadFiles> {
  try {
    if (zip.size > LIMITS.workspaceBytes)
      return {
        files: [],
        faults: [`${zip.name} is over the limit of ${inMegabytes(LIMITS.workspaceBytes)}.`],
      };
    const { readZip } = await import('./readers');
    const unzipped = readZip(new Uint8Array(await zip.arrayBuffer()), zip.name);
    if (!unzipped.ok) return { files: [], faults: [unzipped.reason] };
    const wanted = unzipped.files.filter(({ path }) => !isClutter(path));
    const files = await Promise.all(wanted.map(({ path, bytes }) => fileFrom(path, bytes)));
    return { files, faults: unzipped.faults, zip: zip.name.replace(/\.zip$/i, '') };
  } catch (error) {
    return { files: [], faults: [`${zip.name} could not be read: ${errorMessage(error)}.`] };
  }
}

async function fileFrom(path: string, bytes: Uint8Array): Promise<WorkspaceFile> {
  const { decodeAnyFile } = await import('./readers');
  const { text, form } = decodeAnyFile(bytes);
  return newFile(path, text, form);
}

function withDistinctPaths(files: readonly WorkspaceFile[]): WorkspaceFile[] {
  const seen = new Set<string>();
  return files.map((file, index) => {
    const path = seen.has(file.path) ? `${index + 1}-${file.path}` : file.path;
    seen.add(path);
    return { ...file, path };
  });
}

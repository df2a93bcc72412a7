/** Finds the project that a file on disk belongs to, for `edit rename` and the language server. */
import { existsSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { decodeAnyFile } from '../hot/files';
import { isUrl } from '../hot/model';
import {
  type Choice,
  type Files,
  linksFrom,
  mayBeEnvironment,
  type Project,
  projectAround,
} from '../hot/project';
import { readSidecar, SIDECAR_PATH } from '../layout';
import { InputTooLarge } from './failure';
import { modelPath } from './launch';
import { diskFileReader } from './named-files';
import { stepsFrom, workTreeOf } from './project-boundary';
import { foldersAbove } from './saved-layout';
import { filesBeneath, stampOf } from './scan-folder';

/**
 * Returns the top folder of a file's project: the nearest one with a sidecar, or else the git work tree, or else the
 * one among `openFolders` that holds the file.
 */
export function projectFolderOf(file: string, openFolders: readonly string[]): string {
  const path = resolve(file);
  const tree = workTreeOf(dirname(path));
  const above = foldersAbove(path).filter((folder) => tree === undefined || stepsFrom(tree, folder));
  const withSidecar = above.find((folder) => existsSync(join(folder, SIDECAR_PATH)));
  return withSidecar ?? tree ?? above.find((folder) => openFolders.includes(folder)) ?? dirname(path);
}

/** Holds the texts of a folder's templates and environments, and of the files that those name. */
export class ProjectFolder {
  /** By path from the folder. A file that is absent or too large has no text. */
  private readonly known = new Map<
    string,
    { readonly stamp: string | undefined; readonly text: string | undefined }
  >();
  private listed: readonly string[] = [];
  /** A sentence for each part of the folder that could not be listed. */
  omissions: readonly string[] = [];

  constructor(readonly folder: string) {
    this.refresh();
  }

  pathOf(file: string): string {
    return modelPath(relative(this.folder, file));
  }

  fileOf(path: string): string {
    return resolve(this.folder, path);
  }

  /** Reads what has changed on disk, and returns whether anything has. */
  refresh(): boolean {
    const skipped: { path: string; reason: string }[] = [];
    this.listed = filesBeneath(this.folder, skipped).filter(mayBeEnvironment);
    this.omissions = skipped.map(({ path, reason }) => `${path} was not searched: ${reason}.`);
    const paths = new Set([...this.known.keys(), SIDECAR_PATH, ...this.listed]);
    return [...paths].map((path) => this.reread(path)).includes(true);
  }

  /** `unsaved` are texts that take the place of those on disk. */
  projectOf(path: string, unsaved: Files = new Map()): Project {
    const files = new Map<string, string>();
    const add = (file: string): void => {
      if (!this.known.has(file)) this.reread(file);
      const text = unsaved.get(file) ?? this.known.get(file)?.text;
      if (text !== undefined) files.set(file, text);
    };
    for (const file of [path, ...unsaved.keys(), ...this.listed]) add(file);
    const project = projectAround(files, path, this.choice());
    // Scripts, and templates outside the folder, are read only if the stack names them.
    const reached = new Set([path, project.root, ...project.environments]);
    for (const file of reached) {
      add(file);
      for (const { target } of linksFrom(project, file)) if (!isUrl(target)) reached.add(target);
    }
    return project;
  }

  private choice(): Choice {
    const sidecar = readSidecar(this.known.get(SIDECAR_PATH)?.text ?? '');
    return typeof sidecar === 'string' ? {} : sidecar;
  }

  private reread(path: string): boolean {
    const [last, stamp] = [this.known.get(path), stampOf(this.fileOf(path))];
    if (stamp !== undefined && stamp === last?.stamp) return false;
    const text = textOf(this.fileOf(path));
    this.known.set(path, { stamp, text });
    return text !== last?.text;
  }
}

function textOf(file: string): string | undefined {
  try {
    return diskFileReader((bytes) => decodeAnyFile(bytes).text)(file);
  } catch (error) {
    if (error instanceof InputTooLarge) return undefined;
    throw error;
  }
}

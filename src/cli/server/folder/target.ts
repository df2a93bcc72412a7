import { createHash } from 'node:crypto';
import { readdir, realpath, stat } from 'node:fs/promises';
import { basename, dirname, sep } from 'node:path';
import { CommandError, causeOf, UNUSABLE } from '../../failure';
import { isGitFolder } from './confine';
import { CredentialFilter } from './credential-filter';
import { readDiskFile } from './read';

/** The file or folder that `hotplate open` serves. */
export interface ServedTarget {
  /** The real path of the folder beneath which everything happens. */
  readonly folder: string;
  /** The name of the file in it, if a file was given. */
  readonly entry?: string | undefined;
  readonly id: string;
  /** Its whole path, for messages. */
  readonly label: string;
}

export async function targetAt(path: string): Promise<ServedTarget> {
  try {
    const label = await realpath(path);
    if (label.split(sep).some(isGitFolder)) throw new Error('it belongs to git');
    const identity = { label, id: createHash('sha256').update(label).digest('hex').slice(0, 24) };
    if ((await stat(label)).isDirectory()) {
      await readdir(label);
      return { ...identity, folder: label };
    }
    const [folder, entry] = [dirname(label), basename(label)];
    const file = await readDiskFile(folder, entry);
    if (file?.form.encoding === 'binary') throw new Error('it is a binary file');
    const objection = file && new CredentialFilter(folder).whyWithheld(file);
    if (objection) throw new Error(objection);
    return { ...identity, folder, entry };
  } catch (error) {
    throw new CommandError(`${path}: cannot be opened: ${causeOf(error)}`, UNUSABLE);
  }
}

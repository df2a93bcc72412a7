import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { CommandError, causeOf, UNUSABLE } from './failure';

const EXTENSIONS = /\.(ya?ml|template|hot|json|env)$/i;

export async function isFolder(path: string): Promise<boolean> {
  return (await stat(path).catch(() => undefined))?.isDirectory() === true;
}

/** The files beneath a folder that may be templates or environments, by name. Hidden folders and links to folders are passed over. */
export async function candidatesIn(folder: string): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true }).catch((error: unknown) => {
    throw new CommandError(`${folder}: cannot be read: ${causeOf(error)}`, UNUSABLE);
  });
  const files: string[] = [];
  for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    const path = join(folder, entry.name);
    if (entry.name.startsWith('.') || entry.name === 'node_modules') continue;
    if (entry.isDirectory()) files.push(...(await candidatesIn(path)));
    else if (EXTENSIONS.test(entry.name) && (await stat(path).catch(() => undefined))?.isFile())
      files.push(path);
  }
  return files;
}

import { isUrl } from '../model';

export { relativePath } from '../model';

/** The texts of a project's files, by path. Paths start from the project's top and use forward slashes. */
export type Files = ReadonlyMap<string, string>;

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** Returns an empty string for a file in the project's root. */
export function folderOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf('/')));
}

export function joinPath(folder: string, name: string): string {
  return folder === '' ? name : `${folder}/${name}`;
}

/** Whether `path` equals `place` or lies beneath it. */
export function isWithin(path: string, place: string): boolean {
  return path === place || path.startsWith(`${place}/`);
}

/** Whether a resolved name leads out of the project: to a URL, an absolute path, or above its top. */
export function isOutside(path: string): boolean {
  return isUrl(path) || path.startsWith('/') || isWithin(path, '..');
}

const CLUTTER = new Set([
  ...['.git', '.hg', '.svn', '.bzr'],
  ...['node_modules', '__pycache__', '.tox', '.venv', '.terraform'],
  ...['__MACOSX', '.DS_Store', 'Thumbs.db'],
]);

/** Whether a path contains a file or folder made by version control, a package manager or a file manager. */
export function isClutter(path: string): boolean {
  return path.split('/').some((step) => CLUTTER.has(step));
}

/** This file holds a workspace's name, root, environments and positions, so that no template has to. */
export const SIDECAR_PATH = '.hotplate.json';

const MAX_NAME_BYTES = 255;

/** Returns the reason that a new file or folder cannot have this path, if there is one. */
export function newPathError(path: string, taken: Iterable<string>): string | undefined {
  const steps = path.split('/');
  if (path === '') return 'Give it a name.';
  if (path.startsWith('/') || steps.includes('..')) return 'The path has to stay inside the workspace.';
  if (steps.some((step) => step === '' || step === '.' || step !== step.trim()))
    return 'Each part of the path needs a name, with no space at its ends.';
  // The client turns each name into a URL, in which `#`, `?`, `%` and `:` have special meanings.
  if (/[#?%:\\\p{Cc}]/u.test(path)) return 'A path cannot hold # ? % : or \\. Part folders with /.';
  const clutter = steps.find((step) => isClutter(step) || isClutter(step.toLowerCase()));
  if (clutter !== undefined)
    return `${clutter} belongs to another tool, and is left out when files are opened.`;
  if (steps[0]?.toLowerCase() === SIDECAR_PATH) return `${SIDECAR_PATH} is where Hotplate keeps the layout.`;
  if (steps.some((step) => new TextEncoder().encode(step).length > MAX_NAME_BYTES))
    return `A disk cannot hold a name of more than ${MAX_NAME_BYTES} bytes.`;
  return pathClash(path, taken);
}

/** Returns the reason that a file cannot be at this path beside the others, if there is one. */
export function pathClash(path: string, taken: Iterable<string>): string | undefined {
  for (const other of taken) {
    if (isWithin(other, path)) return `There already is a ${other === path ? 'file' : 'folder'} ${path}.`;
    if (isWithin(path, other)) return `${other} is a file, so nothing can be inside it.`;
  }
  return undefined;
}

const MAX_PATH_LENGTH = 1000;

/** Returns why a path from outside is not allowed in a workspace, as a clause that can end a sentence. */
export function whyUnsafe(path: string): string | undefined {
  if (path.length > MAX_PATH_LENGTH) return `the path is over the limit of ${MAX_PATH_LENGTH} characters`;
  if (path.startsWith('/') || /^[a-z]:/i.test(tidyPath(path))) return 'the path is absolute';
  if (path.split(/[/\\]/).includes('..')) return '“..” could lead out of the workspace';
  if (path.includes('\\')) return 'the path has a backslash, where folders are parted by “/”';
  if (/\p{Cc}/u.test(path)) return 'the path has a control character';
  return tidyPath(path) === '' ? 'the path is empty' : undefined;
}

export function tidyPath(path: string): string {
  return path
    .split('/')
    .filter((part) => part !== '' && part !== '.')
    .join('/');
}

/** Returns a function that accepts each path only once, and never as both a file and a folder. */
export function pathClaims(): (path: string) => boolean {
  const files = new Set<string>();
  const folders = new Set<string>();
  return (path) => {
    const parents = [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index));
    if (files.has(path) || folders.has(path) || parents.some((parent) => files.has(parent))) return false;
    files.add(path);
    for (const parent of parents) folders.add(parent);
    return true;
  };
}

import { isClutter, pathClash } from '../project';

/** Where a stack's files go in a workspace. */
export interface WorkspacePaths {
  /** The workspace path for each file key. */
  readonly paths: ReadonlyMap<string, string>;
  /** The common prefix of the keys of local files, which the paths leave out. It ends in a slash. */
  readonly base: string;
}

const LOCAL = 'file:///';

/** Chooses a safe workspace path for each key. A key can be any text, so it is never trusted as a path. */
export function workspacePathsFor(keys: readonly string[]): WorkspacePaths {
  const base = sharedFolder(keys.filter((key) => key.startsWith(LOCAL)));
  const paths = new Map<string, string>();
  for (const key of keys.toSorted()) {
    const name = key.startsWith(base) ? key.slice(base.length) : key.replace(/^[a-z][a-z\d+.-]*:\/\//i, '');
    paths.set(key, freePath(safePath(name), [...paths.values()]));
  }
  return { paths, base };
}

/**
 * One common folder probably belongs to the project and is kept. A longer prefix is a path on the author's machine.
 */
function sharedFolder(urls: readonly string[]): string {
  const [first = [], ...others] = urls.map((url) => url.slice(LOCAL.length).split('/').slice(0, -1));
  const differing = first.findIndex((step, index) => others.some((steps) => steps[index] !== step));
  const shared = differing < 0 ? first : first.slice(0, differing);
  return shared.length > 1 ? `${LOCAL}${shared.join('/')}/` : LOCAL;
}

function safePath(name: string): string {
  const steps = unescaped(name)
    .split(/[/\\]/)
    .map((step) => step.replace(/[#?%:*"<>|\p{Cc}]/gu, '_').trim())
    .filter((step) => !/^\.*$/.test(step))
    .map((step) => (isClutter(step.toLowerCase()) || isClutter(step) ? `_${step}` : step));
  return steps.join('/') || 'file';
}

function unescaped(name: string): string {
  try {
    return decodeURIComponent(name);
  } catch {
    return name;
  }
}

/** Returns `wanted`, or a similar path if that clashes with a taken one, even on a disk that ignores case. */
export function freePath(wanted: string, taken: readonly string[]): string {
  const others = taken.map((path) => path.toLowerCase());
  let path = wanted;
  for (let count = 2; pathClash(path.toLowerCase(), others); count++)
    path = wanted.replaceAll('/', '-').replace(/(\.[^.]*)?$/, `-${count}$1`);
  return path;
}

import { toLf } from '../files';
import { type FileReader, isUrl, NO_FILES, resolvePath } from '../model';

/** A source's path, and access to the files that its directives may name. */
export interface SourceFiles {
  /** The source's own path. Like all paths, it starts from the working directory or the workspace's root. */
  readonly path?: string | undefined;
  readonly readFile?: FileReader | undefined;
  /**
   * Whether a file is outside the project. Such a file is not included, since its content would be printed.
   */
  readonly isOutside?: ((path: string) => boolean) | undefined;
  /** Every path that can be read, where these are known. A file is then also found by the end of its path. */
  readonly paths?: readonly string[] | undefined;
}

export interface SourceFile {
  readonly path: string;
  readonly text: string;
}

/** Makes the source readable at its own path even if it is not stored, so cycles through it are found. */
export function withOwnSource(source: string, sources: SourceFiles): SourceFiles {
  const own = resolvePath('', sources.path ?? '');
  return { ...sources, readFile: (path) => (path === own ? source : sources.readFile?.(path)) };
}

/** Returns the file that a directive in the file `from` names, or the reason why there is none. */
export function findFile(written: string, from: string, sources: SourceFiles): SourceFile | string {
  const { readFile = NO_FILES, paths } = sources;
  if (isUrl(resolvePath('', written)))
    return `${written} is a URL, and nothing is fetched. Name a local copy.`;
  const open = (path: string): SourceFile | undefined => {
    const text = readFile(path);
    return text === undefined ? undefined : { path, text: toLf(text) };
  };

  const exact = open(resolvePath('', written)) ?? open(resolvePath(from, written));
  if (exact && sources.isOutside?.(exact.path))
    return `${written} is outside the project, so its content is left out. Pass --show-hidden to include it.`;
  if (exact) return exact;
  if (!paths) return `${written} cannot be read from the working directory, nor from this file’s folder.`;

  const others = paths.filter((path) => path !== from);
  const [match, ...rivals] = closestEndings(written, others);
  if (rivals.length > 0) return `${written} could be any of ${[match, ...rivals].join(', ')}.`;
  const found = match === undefined ? undefined : open(match);
  return found ?? `${written} is not among the open files. Open it together with this one.`;
}

/** Returns the paths that share the most final segments with the written one, and at least the file name. */
function closestEndings(written: string, paths: readonly string[]): string[] {
  const steps = written.split('/');
  for (const first of steps.keys()) {
    const ending = `/${steps.slice(first).join('/')}`;
    const matches = paths.filter((path) => `/${path}`.endsWith(ending));
    if (matches.length > 0) return matches;
  }
  return [];
}

import { isTemplateType } from '../catalog';
import { toLf } from '../files';
import { LIMITS } from '../limits';
import { type Data, isList, isMap } from '../syntax';
import { type ReadResult, readUncached } from './read';

/** A file's text as it is stored, or undefined if there is none. Paths use forward slashes. */
export type FileReader = (path: string) => string | undefined;

export const NO_FILES: FileReader = () => undefined;

export function isUrl(path: string): boolean {
  return /^[a-z][a-z\d+.-]+:\/\//i.test(path);
}

/** Resolves a file name that is written in the file `from`, as the `openstack` client does. */
export function resolveFile(from: string, written: string): string {
  const isRemote = isUrl(from) || isUrl(written.replace(/^file:\/\//, ''));
  return resolvePath(from, isRemote ? written : decodePercentEscapes(written));
}

/** Decodes percent escapes. The client opens each name as a URL, so `a%20b.sh` means `a b.sh`. */
export function decodePercentEscapes(name: string): string {
  if (!name.includes('%')) return name;
  return name.replace(/(?:%[\da-f]{2})+/gi, (escapes) => {
    try {
      return decodeURIComponent(escapes);
    } catch {
      return escapes;
    }
  });
}

/** Like `resolveFile`, but without decoding percent escapes, which preprocessors do not do. */
export function resolvePath(from: string, written: string): string {
  const name = written.replace(/^file:\/\//, '');
  if (isUrl(name)) return name;
  const joined = name.startsWith('/') ? name : from.slice(0, from.lastIndexOf('/') + 1) + name;
  if (isUrl(joined)) return joined;
  const steps: string[] = [];
  for (const step of joined.split('/')) {
    if (step === '..' && steps.length > 0 && steps.at(-1) !== '..') steps.pop();
    else if (step !== '' && step !== '.') steps.push(step);
  }
  return (joined.startsWith('/') ? '/' : '') + steps.join('/');
}

/** The path to write in the file `from` to refer to `to`. This is the inverse of `resolvePath`. */
export function relativePath(from: string, to: string): string {
  const folders = from.split('/').slice(0, -1);
  const steps = to.split('/');
  let shared = 0;
  while (shared < folders.length && shared < steps.length - 1 && folders[shared] === steps[shared]) shared++;
  return [...folders.slice(shared).map(() => '..'), ...steps.slice(shared)].join('/');
}

/** The inverse of `resolveFile`. */
export function relativeName(from: string, to: string): string {
  return relativePath(from, to).replace(/[#?]|%(?=[\da-f]{2})/gi, encodeURIComponent);
}

/** The URL that identifies a file in a request to Heat. */
export function fileUrl(path: string): string {
  return isUrl(path) ? path : `file:///${path.replace(/^\//, '')}`;
}

/** Replaces each file name in a template with a URL, as the client does before it sends the template. */
export function withFileUrls(data: Data, from: string): Data {
  return withFileNames(data, (written) => fileUrl(resolveFile(from, written)));
}

/** Replaces each name that the client takes for that of a file: any `get_file`, and any `type` that ends like a template. */
export function withFileNames(data: Data, nameFor: (written: string) => string): Data {
  if (isList(data)) return data.map((item) => withFileNames(item, nameFor));
  if (!isMap(data)) return data;
  const entries = Object.entries(data).map(([key, value]) => {
    const isFile =
      typeof value === 'string' && (key === 'get_file' || (key === 'type' && isTemplateType(value)));
    return [key, isFile ? nameFor(value) : withFileNames(value, nameFor)];
  });
  return Object.fromEntries(entries);
}

/** Room for two versions of every file. A project with more files than the cache would be parsed again at each key. */
const KEPT_READINGS = 2 * LIMITS.files;
/** Cached results by text, with the least recently used first. */
const readings = new Map<string, { readonly reading: ReadResult; readonly path: string | undefined }>();
/** The same texts by path, in the same order. */
const versionsByPath = new Map<string | undefined, Set<string>>();
let keptBytes = 0;

/**
 * Reads a file other than the one being edited. Such files rarely change, so recent results are cached. Only two
 * versions of one `path` are kept, enough for a comparison; otherwise every edit would leave a parsed copy behind.
 */
export function readCachedFile(text: string, path?: string): ReadResult {
  const known = readings.get(text);
  if (!known && path !== undefined)
    for (const outdated of [...(versionsByPath.get(path) ?? [])].slice(0, -1)) evict(outdated);
  const reading = known?.reading ?? readUncached(toLf(text));
  evict(text);
  const owner = path ?? known?.path;
  readings.set(text, { reading, path: owner });
  versionsByPath.set(owner, (versionsByPath.get(owner) ?? new Set<string>()).add(text));
  keptBytes += text.length;
  for (const oldest of readings.keys()) {
    if (readings.size <= KEPT_READINGS && keptBytes <= LIMITS.nestedBytes) break;
    evict(oldest);
  }
  return reading;
}

function evict(text: string): void {
  const kept = readings.get(text);
  if (!kept) return;
  readings.delete(text);
  keptBytes -= text.length;
  const versions = versionsByPath.get(kept.path);
  versions?.delete(text);
  if (versions?.size === 0) versionsByPath.delete(kept.path);
}

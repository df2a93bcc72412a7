import { readFileSync, statSync } from 'node:fs';
import { fitsWorkspace, LIMITS, OVER_FILE_LIMIT, OVER_WORKSPACE_LIMIT } from '../hot/limits';
import { type FileReader, isUrl } from '../hot/model';
import { InputTooLarge } from './failure';

/**
 * Returns a caching reader for the files that a template refers to. Past a workspace's limits it throws `Oversized`.
 */
export function diskFileReader(decode: (bytes: Buffer) => string | undefined): FileReader {
  const texts = new Map<string, string | undefined>();
  let [files, total] = [0, 0];
  const read = (path: string): string | undefined => {
    // The name may be anything, so devices and pipes count as absent.
    const stats = isUrl(path) ? undefined : unlessFailing(() => statSync(path));
    if (!stats?.isFile()) return undefined;
    if (stats.size > LIMITS.fileBytes) throw new InputTooLarge(path, `This is ${OVER_FILE_LIMIT}.`);
    total += stats.size;
    if (!fitsWorkspace(++files, total))
      throw new InputTooLarge(path, `With this, the template’s files are ${OVER_WORKSPACE_LIMIT}.`);
    const bytes = unlessFailing(() => readFileSync(path));
    return bytes && decode(bytes);
  };
  return (path) => {
    if (!texts.has(path)) texts.set(path, read(path));
    return texts.get(path);
  };
}

function unlessFailing<Result>(call: () => Result): Result | undefined {
  try {
    return call();
  } catch {
    return undefined;
  }
}

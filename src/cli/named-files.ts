import { fitsWorkspace, LIMITS, OVER_FILE_LIMIT, OVER_WORKSPACE_LIMIT } from '../hot/limits';
import { type FileReader, isUrl } from '../hot/model';
import { InputTooLarge } from './failure';
import { DISK, unlessFailing } from './file-tree';

/**
 * Returns a caching reader for the files that a template refers to. Past a workspace's limits it throws `Oversized`.
 */
export function diskFileReader(decode: (bytes: Buffer) => string | undefined, tree = DISK): FileReader {
  const texts = new Map<string, string | undefined>();
  let [files, total] = [0, 0];
  const read = (path: string): string | undefined => {
    const size = isUrl(path) ? undefined : tree.sizeOf(path);
    if (size === undefined) return undefined;
    if (size > LIMITS.fileBytes) throw new InputTooLarge(path, `This is ${OVER_FILE_LIMIT}.`);
    total += size;
    if (!fitsWorkspace(++files, total))
      throw new InputTooLarge(path, `With this, the template’s files are ${OVER_WORKSPACE_LIMIT}.`);
    const bytes = unlessFailing(() => Buffer.concat([...tree.chunksOf(path)]));
    return bytes && decode(bytes);
  };
  return (path) => {
    if (!texts.has(path)) texts.set(path, read(path));
    return texts.get(path);
  };
}

import type { DiskFile, FolderListing } from '../../protocol';
import { callServer, type DiskBase } from '../../storage';
import { services } from '../services';
import type { DiskChanges } from './reconcile';

/** Editors and git take a file away, or empty it, a moment before they put the new one there. */
const SETTLE_MS = 120;
const MAX_SETTLING_ROUNDS = 8;

/** Lists the folder, and reads the files that are not at their bases' versions. */
export async function readFolderChanges(
  bases: ReadonlyMap<string, DiskBase>,
  wanted: Iterable<string>,
  allowed: readonly string[] = [],
): Promise<{ listing: FolderListing; news: DiskChanges }> {
  const { disk } = services();
  const also = [...new Set([...bases.keys(), ...wanted])];
  const isNew = ([path, version]: Difference): boolean =>
    !disk.lastRead.has(path) || disk.lastRead.get(path)?.version !== version;

  let listing = await callServer('folder/list', { also, allowed });
  let changed = differences(listing, bases);
  for (let round = 0; round < MAX_SETTLING_ROUNDS && bases.size > 0 && changed.some(isNew); round++) {
    await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
    const before = changed;
    listing = await callServer('folder/list', { also, allowed });
    changed = differences(listing, bases);
    if (changed.join('\n') === before.join('\n')) break;
  }

  const paths = changed.flatMap((change) => (change[1] && isNew(change) ? change[0] : []));
  const { files } = paths.length > 0 ? await callServer('folder/read', { paths, allowed }) : { files: [] };
  const read = new Map([...disk.lastRead, ...files.map((file): [string, DiskFile] => [file.path, file])]);
  const news = new Map<string, DiskFile | undefined>();
  for (const [path, version] of changed) {
    // A file that has changed again since the listing is left for the next poll.
    if (version === undefined) news.set(path, undefined);
    else if (read.get(path)?.version === version) news.set(path, read.get(path));
  }
  disk.lastRead = news;
  return { listing, news };
}

/** A path, and the version that the disk has there. */
type Difference = readonly [string, string | undefined];

function differences({ files }: FolderListing, bases: ReadonlyMap<string, DiskBase>): Difference[] {
  const versions = new Map(files.map(({ path, version }) => [path, version]));
  return [...new Set([...versions.keys(), ...bases.keys()])]
    .map((path): Difference => [path, versions.get(path)])
    .filter(([path, version]) => (version ?? null) !== (bases.get(path)?.version ?? null));
}

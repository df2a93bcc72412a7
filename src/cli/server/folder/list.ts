import { basename, join } from 'node:path';
import { fitsWorkspace, OVER_WORKSPACE_LIMIT } from '../../../hot/limits';
import { resolvePath } from '../../../hot/model';
import { isDirective, isOutside, linksFrom } from '../../../hot/project';
import { mayFillPlaceholders } from '../../../hot/project/placeholders';
import type { DiskFile, FileContent, FolderListing } from '../../../protocol';
import { causeOf } from '../../failure';
import { filesBeneath, stampOf } from '../../scan-folder';
import type { CredentialFilter } from './credential-filter';
import { readDiskFile } from './read';
import type { ServedTarget } from './target';

type ExaminedFile =
  | {
      readonly version: string;
      readonly mode: number;
      readonly size: number;
      readonly names: readonly string[];
      /** Its text, if it may fill in another file's placeholders. */
      readonly template: string | undefined;
      /** The file itself, if it holds credentials unless some template replaces them. */
      readonly suspect: DiskFile | undefined;
    }
  | { readonly reason: string };

/**
 * Returns a function that lists the files that the page should hold. The page polls, because that works on every file
 * system and cannot miss an event. A file is therefore read only when its stamp (inode, size and times) has changed.
 */
export function lister(
  target: ServedTarget,
  filter: CredentialFilter,
): (also: readonly string[], allowed: readonly string[]) => Promise<FolderListing> {
  const { folder, entry, id, label } = target;
  let known = new Map<string, { stamp: string | undefined; examined: ExaminedFile | undefined }>();

  return async (also, allowed) => {
    const seen: typeof known = new Map();
    const files: FolderListing['files'][number][] = [];
    const skipped: FolderListing['skipped'][number][] = [];
    const wanted = new Set(
      entry === undefined ? [...also, ...filesBeneath(folder, skipped)] : [entry, ...also],
    );
    const templates = new Map<string, string>();
    const suspects: DiskFile[] = [];
    let total = 0;
    for (const path of wanted) {
      if (!fitsWorkspace(files.length + 1, total)) {
        skipped.push({ path, reason: `it and all that follow are ${OVER_WORKSPACE_LIMIT}` });
        break;
      }
      const stamp = stampOf(join(folder, path));
      const last = known.get(path);
      const examined =
        stamp !== undefined && last?.stamp === stamp ? last.examined : await examine(target, filter, path);
      seen.set(path, { stamp, examined });
      if (!examined) continue;
      if ('reason' in examined) {
        skipped.push({ path, reason: examined.reason });
        continue;
      }
      files.push({ path, version: examined.version, mode: examined.mode });
      total += examined.size;
      if (examined.template !== undefined) templates.set(path, examined.template);
      if (examined.suspect && !allowed.includes(path)) suspects.push(examined.suspect);
      for (const name of examined.names) wanted.add(name);
    }
    known = seen;
    filter.templates = templates;
    const withheld = new Set<string>();
    for (const file of suspects) {
      const reason = filter.whyWithheld(file);
      if (!reason) continue;
      withheld.add(file.path);
      skipped.push({ path: file.path, reason });
    }
    const offered = files.filter(({ path }) => !withheld.has(path));
    return { id, name: basename(label), entry, files: offered, skipped, withheld: [...withheld] };
  };
}

async function examine(
  { folder, entry }: ServedTarget,
  filter: CredentialFilter,
  path: string,
): Promise<ExaminedFile | undefined> {
  try {
    const file = await readDiskFile(folder, path);
    if (!file) return undefined;
    const names = entry === undefined ? [] : namedBy(file, entry);
    return {
      version: file.version,
      mode: file.mode,
      size: file.text.length,
      names,
      template: mayFillPlaceholders(file.text) ? file.text : undefined,
      suspect: filter.whyWithheld(file, new Map()) ? file : undefined,
    };
  } catch (error) {
    return { reason: causeOf(error) };
  }
}

export function namedBy({ path, text }: FileContent, root: string): string[] {
  const links = linksFrom({ files: new Map([[path, text]]), root, environments: [] }, path);
  return links
    .flatMap((link) => (isDirective(link) ? [link.target, resolvePath('', link.written)] : link.target))
    .filter((name) => !isOutside(name));
}

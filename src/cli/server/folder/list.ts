import { readdirSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fitsWorkspace, OVER_WORKSPACE_LIMIT } from '../../../hot/limits';
import { resolvePath } from '../../../hot/model';
import { isClutter, isDirective, isOutside, linksFrom } from '../../../hot/project';
import { mayFillPlaceholders } from '../../../hot/project/placeholders';
import type { DiskFile, FolderListing } from '../../../protocol';
import { causeOf } from '../../failure';
import type { CredentialFilter } from './credential-filter';
import { MAX_ENTRIES } from './limits';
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

/** Some file systems count time in steps of two seconds, so a newer file can change and keep its stamp. */
const STAMP_STEP_MS = 2500;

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
    const wanted = new Set(entry === undefined ? [...also, ...walk(folder, skipped)] : [entry, ...also]);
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

function namedBy({ path, text }: DiskFile, root: string): string[] {
  const links = linksFrom({ files: new Map([[path, text]]), root, environments: [] }, path);
  return links
    .flatMap((link) => (isDirective(link) ? [link.target, resolvePath('', link.written)] : link.target))
    .filter((name) => !isOutside(name));
}

/** Returns undefined if the file changed too recently for its times to be reliable, or cannot be examined. */
function stampOf(path: string): string | undefined {
  try {
    const { dev, ino, size, mtimeMs, ctimeMs } = statSync(path);
    return Math.abs(Date.now() - ctimeMs) < STAMP_STEP_MS
      ? undefined
      : [dev, ino, size, mtimeMs, ctimeMs].join();
  } catch {
    return undefined;
  }
}

/** Walks breadth first, so that a limit cuts off the deepest files. Links to folders are not followed. */
function walk(folder: string, skipped: FolderListing['skipped'][number][]): string[] {
  const paths: string[] = [];
  const folders = [''];
  for (const prefix of folders) {
    if (paths.length + folders.length > MAX_ENTRIES) {
      skipped.push({
        path: prefix,
        reason: `it and all that follow are past the limit of ${MAX_ENTRIES} names`,
      });
      break;
    }
    try {
      const entries = readdirSync(join(folder, prefix), { withFileTypes: true }).slice(0, MAX_ENTRIES);
      for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
        if (isIncidental(entry.name)) continue;
        if (entry.isDirectory()) folders.push(`${prefix}${entry.name}/`);
        else paths.push(prefix + entry.name);
      }
    } catch (error) {
      skipped.push({ path: prefix || './', reason: causeOf(error) });
    }
  }
  return paths;
}

/** Hidden files, which often hold secrets; editors' backups; and other tools' folders. */
function isIncidental(name: string): boolean {
  return /^\.|~$|^#.*#$/.test(name) || isClutter(name);
}

/** Finds the files beneath a folder, and tells cheaply whether one has changed. */
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { LIMITS } from '../hot/limits';
import { isClutter } from '../hot/project';
import { causeOf } from './failure';
import { DISK } from './file-tree';

/** The most files and folders that one listing visits. */
export const MAX_ENTRIES = 4 * LIMITS.files;

/** Some file systems count time in steps of two seconds, so a newer file can change and keep its stamp. */
const STAMP_STEP_MS = 2500;

/** Returns undefined if the file changed too recently for its times to be reliable, or cannot be examined. */
export function stampOf(path: string): string | undefined {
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
export function filesBeneath(
  folder: string,
  skipped: { path: string; reason: string }[] = [],
  tree = DISK,
): string[] {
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
      const entries = tree.entriesOf(join(folder, prefix)).slice(0, MAX_ENTRIES);
      for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
        if (isIncidental(entry.name)) continue;
        if (entry.isFolder) folders.push(`${prefix}${entry.name}/`);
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

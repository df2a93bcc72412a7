import { mkdir, rmdir, unlink } from 'node:fs/promises';
import { dirname } from 'node:path';
import { encodeFile } from '../../../hot/files';
import type { FileChange, SaveResult } from '../../../protocol';
import { causeOf } from '../../failure';
import { writeAtomically } from '../../write-atomically';
import { HttpError } from '../http-error';
import { type ConfinedPath, confine } from './confine';
import { checkSize, readDiskFile, versionOf } from './read';

interface PlannedWrite extends FileChange, ConfinedPath {
  /** Undefined for a deletion. */
  readonly bytes: Uint8Array | undefined;
}

/**
 * All new content is written out before any file is replaced, so that a full disk or a read-only file leaves
 * everything as it was. Deletions come last, so that a rename cut short leaves two copies rather than none.
 */
export async function save(folder: string, changes: readonly FileChange[]): Promise<SaveResult> {
  const steps = await forEachChange(changes, (change) => plan(folder, change));
  checkDistinct(steps);
  /** Folders that this save may leave empty. Git would not keep them either. */
  const vacated: string[] = [];
  const writes = steps.filter(({ bytes }) => bytes);
  // Each write waits, with its content on disk, for the next. The last one waits for the check for conflicts.
  const writeFrom = async (index: number): Promise<void> => {
    const step = writes[index];
    if (!step?.bytes) return expectUnchanged(folder, steps);
    try {
      if (await mkdir(dirname(step.real), { recursive: true })) vacated.push(dirname(step.real));
      await writeAtomically(step.real, step.bytes, {
        mode: step.content?.mode,
        beforeReplacing: () => writeFrom(index + 1),
      });
    } catch (error) {
      throw error instanceof HttpError || error instanceof Conflict ? error : cannotSave(step, error);
    }
  };
  try {
    await writeFrom(0);
    await forEachChange(steps, async ({ bytes, over, name }) => {
      if (bytes || over === null) return;
      await unlink(name);
      vacated.push(dirname(name));
    });
    return { ok: true, versions: steps.map(({ bytes }) => (bytes ? versionOf(bytes) : null)) };
  } catch (error) {
    if (error instanceof Conflict) return { ok: false, stale: error.paths };
    throw error;
  } finally {
    for (const path of vacated) await removeWhileEmpty(path, folder);
  }
}

class Conflict {
  constructor(readonly paths: readonly string[]) {}
}

/** Checks for conflicts as late as possible, since no lock keeps other programs out until the files are replaced. */
async function expectUnchanged(folder: string, steps: readonly PlannedWrite[]): Promise<void> {
  const found = await forEachChange(steps, ({ path }) => readDiskFile(folder, path));
  const stale = steps.filter(({ over }, index) => (found[index]?.version ?? null) !== over);
  if (stale.length > 0) throw new Conflict(stale.map(({ path }) => path));
}

async function plan(folder: string, change: FileChange): Promise<PlannedWrite> {
  const bytes = change.content ? encodeFile(change.content.text, change.content.form) : undefined;
  checkSize(bytes?.length ?? 0);
  return { ...change, ...(await confine(folder, change.path)), bytes };
}

/** Through a link two paths can be one file, and then one change would silently undo the other. */
function checkDistinct(steps: readonly PlannedWrite[]): void {
  const paths = new Map<string, string>();
  for (const { path, name, real, bytes } of steps) {
    const touched = bytes ? real : name;
    const other = paths.get(touched);
    if (other !== undefined)
      throw new HttpError(
        409,
        `${other} and ${path} are one file on disk, so only one of them can be changed.`,
      );
    paths.set(touched, path);
  }
}

/** Runs an action for each change in sequence, and adds the file's path to any error. */
async function forEachChange<Item extends FileChange, Result>(
  items: readonly Item[],
  act: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  for (const item of items) {
    try {
      results.push(await act(item));
    } catch (error) {
      throw cannotSave(item, error);
    }
  }
  return results;
}

function cannotSave({ path }: FileChange, error: unknown): HttpError {
  const status = error instanceof HttpError ? error.status : 500;
  return new HttpError(status, `${path} cannot be saved: ${causeOf(error)}.`);
}

async function removeWhileEmpty(path: string, folder: string): Promise<void> {
  if (path === folder) return;
  await rmdir(path).then(
    () => removeWhileEmpty(dirname(path), folder),
    () => {},
  );
}

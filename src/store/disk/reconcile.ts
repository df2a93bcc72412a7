import type { DiskFile } from '../../protocol';
import type { DiskBase, Workspace } from '../../storage';
import { textsOf } from '../document/project';
import { withRenames } from './renames';
import type { Conflict } from './status';

/** The files that have changed on disk since their bases, by path. Undefined stands for a deleted file. */
export type DiskChanges = ReadonlyMap<string, DiskFile | undefined>;

export interface Reconciled {
  /** The files that the page has not changed, for which the disk's version is taken. */
  readonly taken: DiskChanges;
  /** The page's text stays: it is the same as the disk's, or the disk has changed only encoding or line ends. */
  readonly settled: DiskChanges;
  readonly conflicts: readonly Conflict[];
}

/** Sorts the changes on disk by what the page has done to the same files. The results use the paths on disk. */
export function reconcile(workspace: Workspace, news: DiskChanges): Reconciled {
  const texts = textsOf(workspace.files);
  const taken = new Map<string, DiskFile | undefined>();
  const settled = new Map<string, DiskFile | undefined>();
  const conflicts: Conflict[] = [];
  for (const [path, theirs] of news) {
    const incoming = theirs && withRenames(theirs, workspace);
    const mine = texts.get(incoming?.path ?? path);
    const base = workspace.disk?.bases.get(path);
    // Names that only a rename has rewritten are not the user's own changes, since `incoming` has them too.
    const isUntouched =
      mine === undefined
        ? !base?.version
        : base && (mine === base.text || mine === withRenames({ path, text: base.text }, workspace).text);
    if (mine === incoming?.text) settled.set(path, theirs);
    else if (isUntouched) taken.set(path, theirs);
    else if (theirs && theirs.text === base?.text) settled.set(path, theirs);
    else conflicts.push({ path, theirs });
  }
  return { taken, settled, conflicts };
}

export function withBases(
  bases: ReadonlyMap<string, DiskBase>,
  agreed: Iterable<readonly [string, DiskBase | undefined]>,
): Map<string, DiskBase> {
  const next = new Map(bases);
  for (const [path, base] of agreed) {
    if (base) next.set(path, { version: base.version, text: base.text });
    else next.delete(path);
  }
  return next;
}

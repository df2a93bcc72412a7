import type { DiskFile } from '../../protocol';
import type { Base, WorkspaceFile } from '../../storage';
import type { Conflict } from './status';

/** What the disk has at each path where it has moved on from the base. Undefined stands for a deleted file. */
export type News = ReadonlyMap<string, DiskFile | undefined>;

export interface Reconciled {
  /** The page has not touched these, so it takes the disk's. */
  readonly taken: News;
  /** The page's text stays: it is the same as the disk's, or the disk has changed only encoding or line ends. */
  readonly settled: News;
  readonly conflicts: readonly Conflict[];
}

export function reconcile(
  files: readonly WorkspaceFile[],
  bases: ReadonlyMap<string, Base>,
  news: News,
): Reconciled {
  const texts = new Map(files.map(({ path, text }) => [path, text]));
  const taken = new Map<string, DiskFile | undefined>();
  const settled = new Map<string, DiskFile | undefined>();
  const conflicts: Conflict[] = [];
  for (const [path, theirs] of news) {
    const mine = texts.get(path);
    const base = bases.get(path);
    const isUntouched = mine === undefined ? !base?.version : mine === base?.text;
    if (mine === theirs?.text) settled.set(path, theirs);
    else if (isUntouched) taken.set(path, theirs);
    else if (theirs && theirs.text === base?.text) settled.set(path, theirs);
    else conflicts.push({ path, theirs });
  }
  return { taken, settled, conflicts };
}

export function withBases(
  bases: ReadonlyMap<string, Base>,
  agreed: Iterable<readonly [string, Base | undefined]>,
): Map<string, Base> {
  const next = new Map(bases);
  for (const [path, base] of agreed) {
    if (base) next.set(path, { version: base.version, text: base.text });
    else next.delete(path);
  }
  return next;
}

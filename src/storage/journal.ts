/**
 * A page that is closing cannot wait for IndexedDB. So it leaves the changes that are not yet there in localStorage,
 * which is written at once, and the next page to look takes them in.
 */

import { field } from '../hot/unchecked';
import { WRITER } from './database';
import {
  assemble,
  changedParts,
  FORMAT,
  headOf,
  partsOf,
  type RecordParts,
  type StoredWorkspace,
} from './format';
import { has } from './shapes';
import type { Workspace } from './workspace';

const PREFIX = 'hotplate.journal.';

export interface JournalEntry {
  readonly key: string;
  /** Its revision is the one that the changes were made to, and 0 if the workspace had never been saved. */
  readonly head: { readonly id: string; readonly revision: number; readonly writer: string };
  readonly parts: RecordParts;
}

/** `underWay` is a save that may or may not get through. Returns whether there was room. */
export function writeJournal(workspace: Workspace, stored?: StoredWorkspace, underWay?: Workspace): boolean {
  const parts = new Map([
    ...changedParts(stored?.workspace, workspace),
    ...(underWay ? changedParts(underWay, workspace) : []),
    ['paths', partsOf(workspace).get('paths')],
  ]);
  const head = headOf(workspace, stored?.revision ?? 0, WRITER);
  try {
    localStorage.setItem(ownKey(workspace.id), JSON.stringify({ head, parts: [...parts] }));
    return true;
  } catch {
    return false;
  }
}

export function ownKey(id: string): string {
  return `${PREFIX}${WRITER}.${id}`;
}

export function dropJournal(key: string): void {
  try {
    localStorage.removeItem(key);
  } catch {
    // Then nothing was written either.
  }
}

/** What other pages have left. An entry that cannot be read stays where it is. */
export function readJournal(): JournalEntry[] {
  try {
    const keys = Object.keys(localStorage);
    return keys.filter((key) => key.startsWith(PREFIX) && !key.startsWith(ownKey(''))).flatMap(entryAt);
  } catch {
    return [];
  }
}

function entryAt(key: string): JournalEntry[] {
  try {
    const { head, parts } = JSON.parse(localStorage.getItem(key) ?? '');
    const isOurs = field(head, 'format') === FORMAT && has(head, { id: 'string', revision: 'number' });
    return isOurs ? [{ key, head, parts: new Map(parts) }] : [];
  } catch {
    return [];
  }
}

/** The workspace as the closing page had it. Files that neither it nor `base` holds are left out. */
export function replay({ head, parts }: JournalEntry, base: Workspace | undefined): Workspace | undefined {
  const all = new Map([...(base ? partsOf(base) : []), ...parts]);
  const paths = all.get('paths');
  const kept = Array.isArray(paths) ? paths.filter((path) => all.get(`file ${path}`)) : [];
  const workspace = assemble(head, all.set('paths', kept));
  if (!workspace) return undefined;
  const orFirst = (path: string): string => (kept.includes(path) ? path : workspace.files[0].path);
  return { ...workspace, root: orFirst(workspace.root), active: orFirst(workspace.active) };
}

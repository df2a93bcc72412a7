/**
 * A page that is closing cannot wait for IndexedDB. So it writes its unsaved changes to a journal in localStorage,
 * which is synchronous, and the next page to open replays them.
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
  /** `revision` is the stored revision that the changes apply to, or 0 if the workspace had never been saved. */
  readonly head: { readonly id: string; readonly revision: number; readonly writer: string };
  readonly parts: RecordParts;
}

/** Journals the unsaved changes, and returns whether they fitted. `underWay` is a save that may not finish. */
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
    // If localStorage is unavailable, no journal was written either.
  }
}

/** Returns the journal entries of other pages. An unreadable entry is left in place. */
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

/** Rebuilds the workspace that the closing page had. Files that are in neither the entry nor `base` are left out. */
export function replay({ head, parts }: JournalEntry, base: Workspace | undefined): Workspace | undefined {
  const all = new Map([...(base ? partsOf(base) : []), ...parts]);
  const paths = all.get('paths');
  const kept = Array.isArray(paths) ? paths.filter((path) => all.get(`file ${path}`)) : [];
  const workspace = assemble(head, all.set('paths', kept));
  if (!workspace) return undefined;
  const orFirst = (path: string): string => (kept.includes(path) ? path : workspace.files[0].path);
  return { ...workspace, root: orFirst(workspace.root), active: orFirst(workspace.active) };
}

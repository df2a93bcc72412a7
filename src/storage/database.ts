import { field } from '../hot/unchecked';
import { atomically, database, rowsOf } from './connection';

import {
  changedParts,
  FORMAT,
  faultOf,
  headOf,
  type LoadResult,
  type RecordParts,
  readRecord,
  type StoredWorkspace,
} from './format';
import { newWorkspaceId, type Workspace } from './workspace';

export interface WorkspaceSummary {
  readonly id: string;
  readonly name: string;
  readonly updated: number;
  /** Why the workspace cannot be opened. */
  readonly fault?: string | undefined;
  /** The id of the folder on disk that the workspace is linked to. */
  readonly disk?: string | undefined;
  /** Storage has refused its last changes, so that only this page has them. */
  readonly isUnsaved?: boolean | undefined;
}

export const WRITER = newWorkspaceId();

/** The faults found so far, by workspace id. Damage in a workspace's parts shows only when it is loaded. */
const foundFaults = new Map<string, string>();

/** Lists the workspaces, the most recently changed first. It reads only the head of each record. */
export async function listWorkspaces(): Promise<WorkspaceSummary[]> {
  const heads: unknown[] = await (await database()).getAll('workspaces');
  return heads
    .map((head): WorkspaceSummary => {
      const [id, disk] = [String(field(head, 'id')), field(head, 'disk')];
      const fault = faultOf(head) ?? foundFaults.get(id);
      return {
        id,
        name: String(field(head, 'name') ?? 'Unnamed'),
        updated: Number(field(head, 'updated')) || 0,
        fault,
        disk: !fault && typeof disk === 'string' ? disk : undefined,
      };
    })
    .sort((a, b) => b.updated - a.updated);
}

export async function storedRevision(id: string): Promise<unknown> {
  return field(await (await database()).get('workspaces', id), 'revision');
}

/** A workspace's rows just as they are stored, whether or not they can be read. */
export async function loadRows(id: string): Promise<{ head: unknown; parts: unknown[] }> {
  const transaction = (await database()).transaction(['workspaces', 'parts']);
  const [head, parts] = await Promise.all([
    transaction.objectStore('workspaces').get(id),
    transaction.objectStore('parts').getAll(rowsOf(id)),
    transaction.done,
  ]);
  return { head, parts };
}

export async function loadWorkspace(id: string): Promise<LoadResult> {
  const { head, parts: rows } = await loadRows(id);
  const parts: RecordParts = new Map(rows.map((row) => [String(field(row, 'name')), field(row, 'value')]));
  const loaded = readRecord(head, parts);
  if (!loaded.ok && head !== undefined) foundFaults.set(id, loaded.reason);
  return loaded;
}

/**
 * Saves what differs from `over`, and returns what storage then holds. Returns undefined, and writes nothing, if
 * something else is there: another tab's work, or a record that we cannot read.
 */
export async function saveWorkspace(
  workspace: Workspace,
  over?: StoredWorkspace,
): Promise<StoredWorkspace | undefined> {
  const { id } = workspace;
  const transaction = (await database()).transaction(['workspaces', 'parts'], 'readwrite');
  const [heads, parts] = [transaction.objectStore('workspaces'), transaction.objectStore('parts')];
  return atomically(transaction, async () => {
    const head: unknown = await heads.get(id);
    if (head !== undefined && (faultOf(head) || field(head, 'revision') !== over?.revision)) return undefined;

    // If another tab has deleted it, or it is of an earlier format, there are no parts to build on.
    const base = field(head, 'format') === FORMAT ? over?.workspace : undefined;
    const revision = (over?.revision ?? 0) + 1;
    const writes = Array.from(changedParts(base, workspace), async ([name, value]) =>
      value === null ? parts.delete([id, name]) : parts.put({ workspace: id, name, value }),
    );
    await Promise.all(writes);
    await heads.put(headOf(workspace, revision, WRITER));
    return { workspace, revision };
  });
}

export async function deleteWorkspace(id: string): Promise<void> {
  const transaction = (await database()).transaction(['workspaces', 'parts'], 'readwrite');
  await Promise.all([
    transaction.objectStore('workspaces').delete(id),
    transaction.objectStore('parts').delete(rowsOf(id)),
    transaction.done,
  ]);
}

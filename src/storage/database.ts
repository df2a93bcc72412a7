import { type IDBPDatabase, openDB } from 'idb';
import { packLink } from './disk-link';
import { FORMAT, field, type Loaded, readRecord, type SavedWorkspace } from './format';
import type { Workspace } from './workspace';

const TABLE = 'workspaces';

export interface WorkspaceSummary {
  readonly id: string;
  readonly name: string;
  readonly updated: number;
  /** Why it cannot be opened. */
  readonly fault?: string | undefined;
  /** The id of what it is tied to on disk. */
  readonly disk?: string | undefined;
}

let connection: Promise<IDBPDatabase> | undefined;

async function database(): Promise<IDBPDatabase> {
  connection ??= openDB('hotplate', 1, {
    upgrade: (created) => created.createObjectStore(TABLE, { keyPath: 'id' }),
    // A later release may need to upgrade the database, which an open connection would block.
    blocking: () => void connection?.then((open) => open.close()),
    terminated: () => {
      connection = undefined;
    },
  });
  return connection;
}

/** The most recently changed first. */
export async function listWorkspaces(): Promise<WorkspaceSummary[]> {
  const records: unknown[] = await (await database()).getAll(TABLE);
  return records
    .map((record): WorkspaceSummary => {
      const loaded = readRecord(record);
      return {
        id: String(field(record, 'id')),
        name: String(field(record, 'name') ?? 'Unnamed'),
        updated: Number(field(record, 'updated')) || 0,
        fault: loaded.ok ? undefined : loaded.reason,
        disk: loaded.ok ? loaded.saved.disk?.id : undefined,
      };
    })
    .sort((a, b) => b.updated - a.updated);
}

export async function loadWorkspace(id: string): Promise<Loaded> {
  return readRecord(await (await database()).get(TABLE, id));
}

/**
 * Saves over the given revision (0 for a new workspace) and returns the new one. Returns undefined,
 * and writes nothing, if something else is there: another tab's work, or a record that we cannot read.
 */
export async function saveWorkspace(workspace: Workspace, revision: number): Promise<number | undefined> {
  const { store, done } = (await database()).transaction(TABLE, 'readwrite');
  const write = async (): Promise<number | undefined> => {
    const record: unknown = await store.get(workspace.id);
    const existing = readRecord(record);
    if (record !== undefined && !(existing.ok && existing.saved.revision === revision)) return undefined;
    const saved: SavedWorkspace = {
      ...workspace,
      format: FORMAT,
      revision: revision + 1,
      updated: Date.now(),
    };
    await store.put(saved.disk ? { ...saved, disk: packLink(saved) } : saved);
    return saved.revision;
  };
  const [written] = await Promise.all([write(), done]);
  return written;
}

export async function deleteWorkspace(id: string): Promise<void> {
  await (await database()).delete(TABLE, id);
}

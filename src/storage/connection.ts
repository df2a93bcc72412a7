import { type IDBPDatabase, openDB } from 'idb';
import { field } from '../hot/unchecked';

/** A later version may only add tables, since a tab of this one goes on using the database after the upgrade. */
const VERSION = 2;
const NAME = 'hotplate';
/** A frozen tab of an earlier release can block an upgrade of the database for ever. */
const OPEN_TIMEOUT_MS = 10_000;

/** The tables and their key paths. Each key begins with the id of the workspace that the row belongs to. */
const TABLES = {
  workspaces: 'id',
  parts: ['workspace', 'name'],
  snapshots: ['owner', 'id'],
  'snapshot-contents': ['owner', 'id'],
};

let connection: Promise<IDBPDatabase> | undefined;

/** A failure is not remembered, so that saving resumes once storage works again. */
export function database(): Promise<IDBPDatabase> {
  connection ??= connect().catch((error: unknown) => {
    connection = undefined;
    throw error;
  });
  return connection;
}

/** All rows of one workspace, in a table whose keys have two parts. */
export function rowsOf(id: string): IDBKeyRange {
  return IDBKeyRange.bound([id], [id, []]);
}

async function connect(): Promise<IDBPDatabase> {
  const opening = open(VERSION).catch((error: unknown) => {
    if (error instanceof DOMException && error.name === 'VersionError') return open(undefined);
    throw error;
  });
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error('its storage does not answer')), OPEN_TIMEOUT_MS);
    opening.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

async function open(version: number | undefined): Promise<IDBPDatabase> {
  const opened = await openDB(NAME, version, {
    upgrade(upgraded) {
      for (const [table, keyPath] of Object.entries(TABLES))
        if (!upgraded.objectStoreNames.contains(table)) upgraded.createObjectStore(table, { keyPath });
    },
    blocking() {
      opened.close();
      connection = undefined;
    },
    terminated() {
      connection = undefined;
    },
  });
  return opened;
}

/** Waits for a transaction's work and its end. If the work throws halfway, none of it is kept. */
export async function atomically<Result>(
  transaction: { readonly done: Promise<void>; abort(): void },
  work: () => Promise<Result>,
): Promise<Result> {
  const working = work().catch((error: unknown) => {
    try {
      transaction.abort();
    } catch {
      // The browser has aborted it already.
    }
    throw error;
  });
  const [worked, ended] = await Promise.allSettled([working, transaction.done]);
  const isOnlyAborted = worked.status === 'rejected' && field(worked.reason, 'name') === 'AbortError';
  if (worked.status === 'rejected' && !isOnlyAborted) throw worked.reason;
  if (ended.status === 'rejected') throw ended.reason;
  return working;
}

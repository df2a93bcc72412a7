import { type IDBPDatabase, openDB } from 'idb';
import type { FileForms } from '../hot/files';
import { field } from '../hot/unchecked';

/** What a workspace is compared with: the stack as it is taken to be running. */
export interface Baseline {
  /** As it reads after "Compared with". */
  readonly label: string;
  /** The texts of all its files, by path. */
  readonly files: ReadonlyMap<string, string>;
  /** How its files were saved. A baseline without this takes the workspace's. */
  readonly forms?: FileForms | undefined;
  readonly root: string;
  readonly environments: readonly string[];
  /** Its root and environments are facts. Otherwise it takes the workspace's, as far as it has those files. */
  readonly isLaunchFixed?: boolean | undefined;
  /** The id of the stack on a cloud that runs it. Its parameters are then facts too, as far as they are known. */
  readonly stack?: string | undefined;
}

const TABLE = 'baselines';
const FORMAT = 1;

/** A database of its own: a baseline is as large as its workspace, but is written once and not at every key. */
async function withDatabase<Result>(work: (database: IDBPDatabase) => Promise<Result>): Promise<Result> {
  const database = await openDB('hotplate-baselines', 1, {
    upgrade: (created) => created.createObjectStore(TABLE),
  });
  try {
    return await work(database);
  } finally {
    database.close();
  }
}

/** Undefined if the workspace has none. It throws for a record that cannot be read, which must be left alone. */
export async function loadBaseline(workspace: string): Promise<Baseline | undefined> {
  const record: unknown = await withDatabase((database) => database.get(TABLE, workspace));
  if (record === undefined) return undefined;
  if (isBaseline(record)) return record;
  throw new Error('it is damaged, or from a later release');
}

function isBaseline(record: unknown): record is Baseline {
  const [files, environments] = [field(record, 'files'), field(record, 'environments')];
  if (field(record, 'format') !== FORMAT || !(files instanceof Map) || !Array.isArray(environments))
    return false;
  const texts = [field(record, 'label'), field(record, 'root'), ...environments, ...[...files].flat()];
  return texts.every((text) => typeof text === 'string');
}

export async function saveBaseline(workspace: string, baseline: Baseline): Promise<void> {
  await withDatabase((database) => database.put(TABLE, { ...baseline, format: FORMAT }, workspace));
}

export async function deleteBaseline(workspace: string): Promise<void> {
  await withDatabase((database) => database.delete(TABLE, workspace));
}

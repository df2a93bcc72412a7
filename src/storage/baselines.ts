import { type IDBPDatabase, openDB } from 'idb';
import type { FileForms } from '../hot/files';
import { field } from '../hot/unchecked';

/** The version of the stack that is assumed to be running, with which the workspace is compared. */
export interface Baseline {
  /** The words that follow "Compared with" on the page. */
  readonly label: string;
  /** The texts of all its files, by path. */
  readonly files: ReadonlyMap<string, string>;
  /** The encodings and line ends of its files. A baseline without them uses the workspace's. */
  readonly forms?: FileForms | undefined;
  readonly root: string;
  readonly environments: readonly string[];
  /**
   * Whether `root` and `environments` are known for certain. Otherwise the workspace's are used, if the baseline
   * has those files.
   */
  readonly isLaunchFixed?: boolean | undefined;
  /** The id of the cloud stack that runs this baseline, if there is one. */
  readonly stack?: string | undefined;
}

const TABLE = 'baselines';
const FORMAT = 1;

/** Baselines have their own database. A baseline is as large as its workspace, but is written only once. */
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

/**
 * Returns undefined if the workspace has no baseline. Throws for an unreadable record, which must not be
 * overwritten.
 */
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

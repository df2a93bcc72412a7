/** Earlier states of a workspace. Each is whole, so that damage to one row never spreads to another. */

import { field } from '../hot/unchecked';
import { atomically, database, rowsOf } from './connection';
import { DAMAGED, NEWER } from './format';
import { has, isWorkspace } from './shapes';
import { newWorkspaceId, type Workspace } from './workspace';

const FORMAT = 1;
const TABLES = ['snapshots', 'snapshot-contents'];

/**
 * The user takes `named` snapshots. `guard` ones precede a step that replaces much, and `timed` ones follow a
 * clock.
 */
export type SnapshotKind = 'named' | 'guard' | 'timed';

const MOST_SNAPSHOTS: Readonly<Record<SnapshotKind, number>> = { named: 50, guard: 20, timed: 20 };
/** The size limit for each automatic kind. The newest snapshot is kept whatever its size. */
const MOST_CHARACTERS = 20_000_000;

export interface Snapshot {
  readonly owner: string;
  readonly id: string;
  readonly kind: SnapshotKind;
  readonly label: string;
  /** Milliseconds since 1970. */
  readonly time: number;
  readonly files: number;
  readonly characters: number;
  /** Why the snapshot cannot be opened. */
  readonly fault?: string | undefined;
}

/**
 * Returns the key that snapshots are stored under. One folder may have several records, which share its snapshots.
 */
export function ownerOf(id: string, disk: string | undefined): string {
  return disk === undefined ? id : `disk ${disk}`;
}

/** Lists snapshots, the newest first, without reading their contents. */
export async function listSnapshots(owner: string): Promise<Snapshot[]> {
  return summariesOf(await (await database()).getAll('snapshots', rowsOf(owner)));
}

/**
 * Saves a snapshot. Past the limit, the oldest automatic one of its kind is deleted. A named one is never deleted
 * automatically, so one too many throws.
 */
export async function saveSnapshot(workspace: Workspace, kind: SnapshotKind, label: string): Promise<void> {
  const { disk, ...content } = workspace;
  const key = { owner: ownerOf(workspace.id, disk?.id), id: newWorkspaceId() };
  const texts = [...content.files.map(({ text }) => text), ...Object.values(content.copies ?? {})];
  const characters = texts.reduce((sum, text) => sum + text.length, 0);

  const transaction = (await database()).transaction(TABLES, 'readwrite');
  const summaries = transaction.objectStore('snapshots');
  await atomically(transaction, async () => {
    const earlier = summariesOf(await summaries.getAll(rowsOf(key.owner)));
    const alike = earlier.filter((other) => other.kind === kind && !other.fault);
    if (kind === 'named' && alike.length >= MOST_SNAPSHOTS.named)
      throw new Error(
        `a workspace has a limit of ${MOST_SNAPSHOTS.named} named snapshots, so delete one first`,
      );
    for (const { owner, id } of kind === 'named' ? [] : surplus(alike, characters))
      for (const table of TABLES) await transaction.objectStore(table).delete([owner, id]);

    // The order has to hold even within one millisecond, or if the clock is put back.
    const time = Math.max(Date.now(), (earlier[0]?.time ?? 0) + 1);
    await summaries.put({
      format: FORMAT,
      ...key,
      kind,
      label,
      time,
      files: content.files.length,
      characters,
    });
    await transaction.objectStore('snapshot-contents').put({ ...key, workspace: content });
  });
}

function surplus(alike: readonly Snapshot[], newCharacters: number): Snapshot[] {
  let total = newCharacters;
  return alike.filter(({ kind, characters }, index) => {
    total += characters;
    return index + 1 >= MOST_SNAPSHOTS[kind] || total > MOST_CHARACTERS;
  });
}

/** Returns a snapshot's content as it is stored, whether or not it can be read. */
export async function loadSnapshotRow({ owner, id }: Snapshot): Promise<unknown> {
  return (await database()).get('snapshot-contents', [owner, id]);
}

export async function loadSnapshot(snapshot: Snapshot): Promise<Workspace> {
  if (snapshot.fault) throw new Error(snapshot.fault);
  const workspace = field(await loadSnapshotRow(snapshot), 'workspace');
  if (!isWorkspace(workspace)) throw new Error(DAMAGED);
  return workspace;
}

/** Deletes one snapshot or, without `id`, all snapshots of an owner. */
export async function deleteSnapshots(owner: string, id?: string): Promise<void> {
  const transaction = (await database()).transaction(TABLES, 'readwrite');
  const rows = id === undefined ? rowsOf(owner) : [owner, id];
  await Promise.all([
    ...TABLES.map((table) => transaction.objectStore(table).delete(rows)),
    transaction.done,
  ]);
}

function summariesOf(rows: readonly unknown[]): Snapshot[] {
  return rows.map(summaryOf).sort((a, b) => b.time - a.time);
}

function summaryOf(row: unknown): Snapshot {
  const text = (name: string): string => String(field(row, name) ?? '');
  const number = (name: string): number => Number(field(row, name)) || 0;
  const kind = text('kind');
  const isSound = number('format') === FORMAT && has(row, { label: 'string', time: 'number' });
  return {
    owner: text('owner'),
    id: text('id'),
    kind: kind === 'guard' || kind === 'timed' ? kind : 'named',
    label: text('label') || 'Unnamed',
    time: number('time'),
    files: number('files'),
    characters: number('characters'),
    fault: isSound ? undefined : number('format') > FORMAT ? NEWER : DAMAGED,
  };
}

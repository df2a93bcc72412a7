import 'fake-indexeddb/auto';
import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { PLAIN_FORM } from '../hot/files';
import {
  deleteSnapshots,
  deleteWorkspace,
  listSnapshots,
  listWorkspaces,
  loadRows,
  loadSnapshot,
  loadWorkspace,
  saveSnapshot,
  saveWorkspace,
} from '.';
import { writeSalvage } from './archive';
import { database } from './connection';

const file = (path, text = `# ${path}`, positions = {}) => ({ path, text, positions, form: PLAIN_FORM });
const workspace = (id, files = [file('a'), file('b')]) => ({
  id,
  name: id,
  active: 'a',
  root: 'a',
  environments: [],
  files,
});

afterEach(() => vi.restoreAllMocks());

test('saves, lists the newest first without reading a text, and deletes', async () => {
  vi.spyOn(Date, 'now').mockReturnValue(1);
  await saveWorkspace(workspace('early'));
  vi.restoreAllMocks();
  await saveWorkspace(workspace('fresh'));
  const reads = vi.spyOn(IDBObjectStore.prototype, 'getAll');
  expect((await listWorkspaces()).map(({ id }) => id)).toEqual(['fresh', 'early']);
  expect(JSON.stringify(reads.mock.results.map(({ value }) => value.result))).not.toContain('# a');
  await deleteWorkspace('fresh');
  expect(await loadRows('fresh')).toEqual({ head: undefined, parts: [] });
});

test('a keystroke in a thousand files writes that file’s text and the head', async () => {
  const files = Array.from({ length: 1000 }, (_, index) => file(`f${index}`, 'text', { a: { x: 0, y: 0 } }));
  const stored = await saveWorkspace(workspace('large', files));
  const writes = vi.spyOn(IDBObjectStore.prototype, 'put');
  await saveWorkspace(workspace('large', files.with(7, { ...files[7], text: 'text!' })), stored);
  expect(writes.mock.calls.map(([row]) => row.name)).toEqual(['file f7', 'large']);
});

test('after any run of saves, storage holds the last state and nothing else', async () => {
  const positions = fc.constantFrom({}, { a: { x: 1, y: 2 } }, { a: { x: 3, y: 2 } });
  const files = fc.uniqueArray(
    fc.tuple(fc.constantFrom('a', 'b', '__proto__'), fc.constantFrom('', 'x'), positions),
    {
      minLength: 1,
      selector: ([path]) => path,
    },
  );
  let stored = await saveWorkspace(workspace('run'));
  await fc.assert(
    fc.asyncProperty(files, fc.constantFrom(undefined, { url: 'copy' }), async (made, copies) => {
      const state = {
        ...workspace(
          'run',
          made.map((facts) => file(...facts)),
        ),
        copies,
      };
      stored = await saveWorkspace(state, stored);
      expect((await loadWorkspace('run')).workspace).toEqual(state);
      const placed = state.files.filter((each) => each.positions.a);
      expect((await loadRows('run')).parts).toHaveLength(1 + made.length + placed.length + (copies ? 1 : 0));
    }),
    { seed: 6, numRuns: 60 },
  );
});

test('does not write over what another tab has saved', async () => {
  const stored = await saveWorkspace(workspace('shared'));
  await saveWorkspace({ ...workspace('shared'), name: 'theirs' }, stored);
  expect(await saveWorkspace({ ...workspace('shared'), name: 'ours' }, stored)).toBeUndefined();
  expect((await loadWorkspace('shared')).workspace.name).toBe('theirs');
});

test('saves all of a workspace that another tab has deleted', async () => {
  const stored = await saveWorkspace(workspace('deleted'));
  await deleteWorkspace('deleted');
  await saveWorkspace(workspace('deleted'), stored);
  expect((await loadWorkspace('deleted')).workspace).toEqual(workspace('deleted'));
});

test('a save that fails halfway leaves the one before', async () => {
  const stored = await saveWorkspace(workspace('halfway'));
  const { put } = IDBObjectStore.prototype;
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (row) {
    if (row.name === 'file b') throw new DOMException('Full', 'QuotaExceededError');
    return put.call(this, row);
  });
  const changed = workspace('halfway', [file('a', '1'), file('b', '2')]);
  await expect(saveWorkspace(changed, stored)).rejects.toThrow('Full');
  expect(await loadWorkspace('halfway')).toMatchObject(stored);
});

const DAMAGED = 'its record is damaged';
test.each([
  ['newer', { format: 3 }, undefined, 'a newer Hotplate saved it'],
  ['formatless', { format: undefined }, undefined, DAMAGED],
  ['fileless', {}, { name: 'paths', value: [] }, DAMAGED],
  ['torn', {}, { name: 'file b', value: 7 }, DAMAGED],
  ['misplaced', {}, { name: 'positions b', value: { a: null } }, DAMAGED],
])('lists a %s record, never writes over it, and hands its texts out', async (id, change, part, reason) => {
  await saveWorkspace(workspace(id));
  await (await database()).put('workspaces', { ...(await loadRows(id)).head, ...change });
  if (part) await (await database()).put('parts', { workspace: id, ...part });
  const rows = await loadRows(id);

  expect(await loadWorkspace(id)).toEqual({ ok: false, reason });
  expect(await listWorkspaces()).toContainEqual(expect.objectContaining({ id, fault: reason }));
  expect(await saveWorkspace(workspace(id))).toBeUndefined();
  expect(await loadRows(id)).toEqual(rows);
  const salvage = unzipSync(writeSalvage(rows));
  expect(strFromU8(salvage['files/a'])).toBe('# a');
  expect(JSON.parse(strFromU8(salvage['record.json']))).toEqual(rows);
});

describe('snapshots', () => {
  const labels = async (owner) => (await listSnapshots(owner)).map(({ label }) => label);

  test('automatic ones push out only the oldest of their own kind', async () => {
    await saveSnapshot(workspace('many'), 'named', 'mine');
    await saveSnapshot(workspace('many'), 'guard', 'paste');
    for (let count = 1; count <= 22; count++) await saveSnapshot(workspace('many'), 'timed', `${count}`);
    const timed = Array.from({ length: 20 }, (_, index) => `${22 - index}`);
    expect(await labels('many')).toEqual([...timed, 'paste', 'mine']);
    expect(await (await database()).count('snapshot-contents')).toBe(22);
    await deleteSnapshots('many');
    expect(await (await database()).count('snapshot-contents')).toBe(0);
  });

  test('large ones are fewer', async () => {
    const large = workspace('heavy', [file('a', 'x'.repeat(8_000_000))]);
    for (const label of 'abc') await saveSnapshot(large, 'timed', label);
    expect(await labels('heavy')).toEqual(['c', 'b']);
  });

  test('a named one past the limit is refused, and none goes', async () => {
    for (let count = 0; count < 50; count++) await saveSnapshot(workspace('named'), 'named', 'kept');
    await expect(saveSnapshot(workspace('named'), 'named', 'extra')).rejects.toThrow('limit of 50');
    expect(await labels('named')).toEqual(Array(50).fill('kept'));
  });

  test('one from a later release is listed, and is neither opened nor pushed out', async () => {
    await (await database()).put('snapshots', { format: 2, owner: 'later', id: 'a', kind: 'timed', time: 1 });
    for (let count = 0; count < 21; count++) await saveSnapshot(workspace('later'), 'timed', 'ours');
    await expect(loadSnapshot((await listSnapshots('later')).at(-1))).rejects.toThrow('a newer Hotplate');
  });
});

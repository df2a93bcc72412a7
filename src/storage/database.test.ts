import 'fake-indexeddb/auto';
import { openDB } from 'idb';
import { expect, test } from 'vitest';
import { deleteWorkspace, listWorkspaces, loadWorkspace, saveWorkspace } from './database';

/** A record just as format 1 was released. Never change it: it stands for what users have saved. */
const FORMAT_1 = {
  format: 1,
  revision: 7,
  updated: 1_790_000_000_000,
  id: 'released',
  name: 'Shop',
  active: 'shop.yaml',
  files: [
    {
      path: 'shop.yaml',
      text: 'resources: [\n',
      lastGood: 'resources: {}\n',
      form: { encoding: 'utf-8', bom: true, eol: '\r\n' },
      positions: { 'resource:web': { x: 10, y: -20 }, 'network:"public"': { x: 0, y: -200, width: 400 } },
    },
  ],
};

const workspace = (id, name = id) => ({
  id,
  name,
  active: 'shop.yaml',
  root: 'shop.yaml',
  environments: [],
  files: FORMAT_1.files,
});

async function plant(record) {
  await listWorkspaces();
  const database = await openDB('hotplate');
  await database.put('workspaces', record);
  return () => database.get('workspaces', record.id);
}

test('opens what format 1 saved, whole', async () => {
  await plant(FORMAT_1);
  expect(await loadWorkspace('released')).toEqual({
    ok: true,
    saved: { ...FORMAT_1, format: 2, root: 'shop.yaml', environments: [] },
  });
});

test('saves, lists the newest first, and deletes', async () => {
  await plant({ ...FORMAT_1, id: 'old', updated: 1 });
  expect(await saveWorkspace(workspace('fresh'), 0)).toBe(1);
  const ids = (await listWorkspaces()).map(({ id }) => id);
  expect(ids.indexOf('fresh')).toBeLessThan(ids.indexOf('old'));
  await deleteWorkspace('fresh');
  expect(await loadWorkspace('fresh')).toEqual({ ok: false, reason: 'it has been deleted' });
});

test('does not write over what another tab has saved', async () => {
  await saveWorkspace(workspace('shared'), 0);
  await saveWorkspace(workspace('shared', 'theirs'), 1);
  expect(await saveWorkspace(workspace('shared', 'ours'), 1)).toBeUndefined();
  expect((await loadWorkspace('shared')).saved.name).toBe('theirs');
});

test.each([
  ['newer', { format: 3 }, 'a newer Hotplate saved it'],
  ['fileless', { files: [] }, 'its record is damaged'],
  ['misplaced', { files: [{ ...FORMAT_1.files[0], positions: { a: null } }] }, 'its record is damaged'],
])('lists a %s record, and never writes over it', async (id, change, reason) => {
  const record = { ...FORMAT_1, id, ...change };
  const stored = await plant(record);
  expect(await listWorkspaces()).toContainEqual(expect.objectContaining({ id, fault: reason }));
  expect(await saveWorkspace(workspace(id), record.revision)).toBeUndefined();
  expect(await stored()).toEqual(record);
});

/** The files in `fixtures` stand for what users have saved. Never change one: add another for a new format. */
import 'fake-indexeddb/auto';
import { openDB } from 'idb';
import { beforeAll, expect, test, vi } from 'vitest';
import {
  listSnapshots,
  listWorkspaces,
  loadSnapshot,
  loadWorkspace,
  readJournal,
  replay,
  saveWorkspace,
} from '.';
import { database } from './connection';
import JOURNAL_2 from './fixtures/journal-2.json';
import SNAPSHOT_1 from './fixtures/snapshot-1.json';
import WORKSPACE_1 from './fixtures/workspace-1.json';
import WORKSPACE_2 from './fixtures/workspace-2.json';

const SHOP = {
  id: 'parted',
  name: 'Shop',
  active: 'env/dev.yaml',
  root: 'shop.yaml',
  environments: ['env/dev.yaml'],
  copies: { 'https://example.org/db.yaml': 'resources: {}\n' },
  files: [
    {
      path: 'shop.yaml',
      text: 'resources: [\n',
      lastGood: 'resources: {}\n',
      form: { encoding: 'utf-8', bom: true, eol: '\r\n' },
      view: 'topology',
      mode: 0o644,
      positions: { 'resource:web': { x: 10, y: -20 } },
    },
    {
      path: 'env/dev.yaml',
      text: 'parameters: {size: 2}\n',
      form: { encoding: 'utf-8', bom: false, eol: '\n' },
      positions: {},
    },
  ],
};

beforeAll(async () => {
  const released = await openDB('hotplate', 1, {
    upgrade: (created) => created.createObjectStore('workspaces', { keyPath: 'id' }),
  });
  await released.put('workspaces', WORKSPACE_1.workspaces[0]);
  released.close();
  for (const [table, rows] of Object.entries({ ...WORKSPACE_2, ...SNAPSHOT_1 }))
    for (const row of rows) await (await database()).put(table, row);
});

test('workspace format 1 opens whole, and is whole after its first save', async () => {
  const [{ id, name, active, files }] = WORKSPACE_1.workspaces;
  const loaded = await loadWorkspace(id);
  expect(loaded.workspace).toEqual({ id, name, active, files, root: 'shop.yaml', environments: [] });
  const renamed = { ...loaded.workspace, name: 'Renamed' };
  await saveWorkspace(renamed, loaded);
  expect(await loadWorkspace(id)).toMatchObject({ workspace: renamed, revision: 8 });
});

test('workspace format 2 opens whole', async () => {
  const bases = new Map([
    ['shop.yaml', { version: 'v1', text: 'resources: {}\n' }],
    ['env/dev.yaml', { version: 'v2', text: 'parameters: {size: 2}\n' }],
  ]);
  const disk = { id: 'folder', bases, arranged: new Map([['shop.yaml', {}]]) };
  expect((await loadWorkspace('parted')).workspace).toEqual({ ...SHOP, disk });
});

test('snapshot format 1 opens whole', async () => {
  const [snapshot] = await listSnapshots('parted');
  expect(snapshot).toMatchObject({ kind: 'named', label: 'As deployed', time: 1_800_000_000_000 });
  expect(await loadSnapshot(snapshot)).toEqual(SHOP);
});

test('a journal of format 2 is replayed', () => {
  const items = Object.create({ getItem: (key) => JSON.stringify(JOURNAL_2[key]) });
  vi.stubGlobal('localStorage', Object.assign(items, JOURNAL_2));
  const [shop, environment] = SHOP.files;
  const files = [
    { ...shop, positions: {} },
    { ...environment, text: 'parameters: {size: 20}\n' },
  ];
  expect(readJournal().map((entry) => replay(entry, SHOP))).toEqual([{ ...SHOP, files }]);
});

test('goes on when a later release upgrades the database', async () => {
  const later = await openDB('hotplate', 9, { upgrade: (upgraded) => upgraded.createObjectStore('later') });
  later.close();
  await saveWorkspace({ ...SHOP, id: 'afterwards' });
  expect(await listWorkspaces()).toHaveLength(3);
});

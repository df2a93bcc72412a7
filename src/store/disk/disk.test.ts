import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { folderRoutes } from '../../cli/server/folder/routes';
import { targetAt } from '../../cli/server/folder/target';
import { listWorkspaces, loadWorkspace, readSidecar } from '../../storage';
import {
  admitWithheld,
  countUnsaved,
  createFile,
  deletePath,
  getState,
  movePath,
  openEmpty,
  redo,
  setRoot,
  setState,
  showFile,
  toggleEnvironment,
  undo,
  unsavedFiles,
} from '..';
import { commit } from '../document/commit';
import { autosaver } from '../persistence/autosave';
import { activeFile, withActiveFile } from '../state';
import { startTestStore } from '../testing';
import { followDisk } from './follow';
import { showServed } from './open';
import { watchRenames } from './renames';
import { fileAt } from './replace';
import { discardChanges, resolveConflict } from './resolve';
import { saveChanges } from './save';
import { watchArranging } from './sidecar';

startTestStore();

const MAIN = `heat_template_version: 2021-04-16
description: one
resources:
  config:
    type: OS::Heat::SoftwareConfig
    properties:
      config: {get_file: boot.sh}
`;
const OTHER = 'heat_template_version: 2021-04-16\n';
const SIDECAR = '.hotplate.json';

watchArranging();
watchRenames();

/** The store against the server's real routes and a real folder, without HTTP between them. */
async function opened(files = { 'main.yaml': MAIN, 'boot.sh': 'boot\n' }, path = '.') {
  const folder = fs.mkdtempSync(join(tmpdir(), 'hotplate-'));
  onTestFinished(() => fs.rmSync(folder, { recursive: true }));
  const at = (name) => join(folder, name);
  const write = (name, text) => {
    fs.mkdirSync(dirname(at(name)), { recursive: true });
    fs.writeFileSync(at(name), text);
  };
  for (const [name, text] of Object.entries(files)) write(name, text);
  const routes = folderRoutes(await targetAt(at(path)));
  vi.stubGlobal('location', { href: 'http://127.0.0.1/' });
  vi.stubGlobal('fetch', async (url, { body }) =>
    Response.json(await routes[url.pathname.slice(5)](JSON.parse(body))),
  );
  setState({ overlay: undefined });
  await showServed();
  const read = (name) => fs.readFileSync(at(name), 'utf8');
  return { at, write, read, names: () => fs.readdirSync(folder) };
}

const type = (from, to) => commit({ label: 'Typing', text: activeFile().text.replace(from, to) });
/** As the layout does, outside the history. */
const place = (positions) => setState({ workspace: withActiveFile(getState().workspace, { positions }) });
const drag = (positions) =>
  commit({ label: 'Moves', positions: { ...activeFile().positions, ...positions } });
const unsaved = () => Object.fromEntries(unsavedFiles(getState().workspace));
const conflicts = () => getState().disk.conflicts;
const paths = () =>
  getState()
    .workspace.files.map(({ path }) => path)
    .sort();

describe('saving', () => {
  test('writes only what has changed, in its own form, and makes no sidecar', async () => {
    const { at, read, names } = await opened({
      'main.yaml': MAIN.replaceAll('\n', '\r\n'),
      'boot.sh': 'boot\n',
    });
    const { ino } = fs.statSync(at('boot.sh'));
    place({ a: { x: 0, y: 0 } });
    type('one', 'two');
    expect(unsaved()).toEqual({ 'main.yaml': 'changed' });
    await saveChanges();
    expect(read('main.yaml')).toBe(MAIN.replace('one', 'two').replaceAll('\n', '\r\n'));
    expect([names(), fs.statSync(at('boot.sh')).ino, unsaved()]).toEqual([['boot.sh', 'main.yaml'], ino, {}]);
    undo();
    expect(unsaved()).toEqual({ 'main.yaml': 'changed' });
  });

  test('adds, renames and deletes, and a renamed script keeps its mode', async () => {
    const { at, read, names } = await opened({ 'main.yaml': MAIN, 'boot.sh': 'boot\n', 'old.txt': '' });
    fs.chmodSync(at('boot.sh'), 0o775);
    await followDisk();
    movePath('boot.sh', 'bin/start.sh');
    deletePath('old.txt');
    createFile('new.yaml');
    await saveChanges();
    expect(names()).toEqual(['bin', 'main.yaml', 'new.yaml']);
    expect(read('main.yaml')).toContain('get_file: bin/start.sh');
    expect(fs.statSync(at('bin/start.sh')).mode & 0o777).toBe(0o775);
  });

  test('is the first thing to touch an empty folder', async () => {
    const { names } = await opened({});
    await followDisk();
    expect([names(), unsaved()]).toEqual([[], { 'stack.yaml': 'added' }]);
    await saveChanges();
    expect(names()).toEqual(['stack.yaml']);
  });

  test('can be given up', async () => {
    await opened();
    movePath('boot.sh', 'start.sh');
    await discardChanges(Object.keys(unsaved()));
    expect([paths(), unsaved(), activeFile().text]).toEqual([['boot.sh', 'main.yaml'], {}, MAIN]);
  });
});

describe('changes on disk', () => {
  test('come in around unsaved work, and undo never deletes a file that has arrived', async () => {
    const { at, write } = await opened({ 'main.yaml': MAIN, 'boot.sh': 'boot\n', 'old.txt': '' });
    type('one', 'two');
    write('boot.sh', 'new\n');
    write('lib/new.txt', '');
    fs.rmSync(at('old.txt'));
    await followDisk();
    expect([paths(), fileAt('boot.sh').text]).toEqual([['boot.sh', 'lib/new.txt', 'main.yaml'], 'new\n']);
    expect(unsaved()).toEqual({ 'main.yaml': 'changed' });
    undo();
    undo();
    expect(unsaved()).toEqual({ 'boot.sh': 'changed', 'old.txt': 'added' });
  });

  test('give the root an heir, or keep it until it is back', async () => {
    const { at, write } = await opened();
    fs.renameSync(at('main.yaml'), at('top.yaml'));
    await followDisk();
    expect(getState().workspace).toMatchObject({ root: 'top.yaml', active: 'top.yaml' });
    fs.rmSync(at('top.yaml'));
    await followDisk();
    expect(unsaved()).toEqual({ 'top.yaml': 'added' });
    write('top.yaml', OTHER);
    await followDisk();
    expect([activeFile().text, unsaved(), conflicts()]).toEqual([OTHER, {}, []]);
  });

  test('are no conflict if they are the same, or only of line ends', async () => {
    const { write, read } = await opened();
    type('one', 'two');
    write('main.yaml', MAIN.replace('one', 'two'));
    await followDisk();
    expect(unsaved()).toEqual({});
    type('two', 'three');
    write('main.yaml', MAIN.replace('one', 'two').replaceAll('\n', '\r\n'));
    await saveChanges();
    expect(read('main.yaml')).toContain('three\r\n');
  });

  test('while the page was closed meet the work that was left unsaved', async () => {
    const { write } = await opened();
    type('one', 'two');
    openEmpty();
    write('boot.sh', 'new\n');
    await showServed();
    expect([unsaved(), fileAt('boot.sh').text]).toEqual([{ 'main.yaml': 'changed' }, 'new\n']);
    expect(getState().workspace.disk.bases.get('main.yaml').text).toBe(MAIN);
  });
});

describe('a conflict', () => {
  const [mine, theirs] = [MAIN.replace('one', 'two'), `${MAIN}# theirs\n`];

  test.each([
    ['mine', mine, 'main.yaml (the disk’s version)', theirs],
    ['theirs', theirs, 'main.yaml (my version)', mine],
  ])('stops a save, and choosing %s keeps the other side', async (resolution, chosen, name, other) => {
    const { write, read } = await opened();
    type('one', 'two');
    write('main.yaml', theirs);
    await saveChanges();
    expect([read('main.yaml'), activeFile().text, getState().disk.question]).toEqual([theirs, mine, 'save']);
    resolveConflict(conflicts()[0], resolution);
    await saveChanges();
    expect(read('main.yaml')).toBe(chosen);
    await autosaver().whenSaved();
    const { id } = (await listWorkspaces()).find((work) => work.name === name);
    expect((await loadWorkspace(id)).workspace.files[0].text).toBe(other);
  });

  test('also arises from a deletion on either side, and from two new files', async () => {
    const { at, write } = await opened({ 'main.yaml': MAIN, 'boot.sh': 'boot\n', 'old.txt': '' });
    showFile('boot.sh');
    type('boot', 'mine');
    deletePath('old.txt');
    createFile('new.yaml');
    fs.rmSync(at('boot.sh'));
    write('old.txt', 'theirs');
    write('new.yaml', 'theirs');
    await followDisk();
    expect(
      conflicts()
        .map(({ path }) => path)
        .sort(),
    ).toEqual(['boot.sh', 'new.yaml', 'old.txt']);
    for (const conflict of conflicts()) resolveConflict(conflict, 'theirs');
    expect([paths(), unsaved()]).toEqual([['main.yaml', 'new.yaml', 'old.txt'], {}]);
  });
});

describe('an outside edit to a file whose rename is not saved', () => {
  const nested = (script) => MAIN.replace('boot.sh', script);

  test('follows the file, with the names in it', async () => {
    const { write, read, names } = await opened({
      'main.yaml': MAIN,
      'boot.sh': 'boot\n',
      'part.yaml': MAIN,
    });
    movePath('part.yaml', 'lib/part.yaml');
    movePath('boot.sh', 'up.sh');
    movePath('up.sh', 'start.sh');
    write('boot.sh', 'theirs\n');
    write('part.yaml', `${MAIN}# theirs\n`);
    await saveChanges();
    expect([names(), read('start.sh')]).toEqual([['lib', 'main.yaml', 'start.sh'], 'theirs\n']);
    expect(read('lib/part.yaml')).toBe(`${nested('../start.sh')}# theirs\n`);
  });

  test.each([
    ['merged', `${MAIN.replace('one', 'two')}# theirs\n`],
    ['theirs', `${MAIN}# theirs\n`],
    ['mine', MAIN.replace('one', 'two')],
  ])('conflicts with edits here, and the answer %s goes to the new name', async (answer, text) => {
    const { write, read, names } = await opened();
    movePath('main.yaml', 'top.yaml');
    type('one', 'two');
    write('main.yaml', `${MAIN}# theirs\n`);
    await followDisk();
    resolveConflict(conflicts()[0], answer);
    await saveChanges();
    expect([names(), read('top.yaml')]).toEqual([['boot.sh', 'top.yaml'], text]);
  });

  test('follows undo and redo, also past a save and a reload', async () => {
    const { write, read, names } = await opened();
    movePath('boot.sh', 'start.sh');
    undo();
    redo();
    await saveChanges();
    undo();
    openEmpty();
    write('start.sh', 'theirs\n');
    await showServed();
    await saveChanges();
    expect([names(), read('boot.sh')]).toEqual([['boot.sh', 'main.yaml'], 'theirs\n']);
  });

  test('does not go to a new file of the old name', async () => {
    const { write, read } = await opened();
    movePath('boot.sh', 'start.sh');
    createFile('boot.sh');
    const { text } = activeFile();
    write('boot.sh', 'theirs\n');
    await saveChanges();
    expect([read('start.sh'), read('boot.sh')]).toEqual(['theirs\n', text]);
  });
});

describe('a checkout of a branch without the root or an environment', () => {
  const ENV = 'parameter_defaults: {}\n';
  const FILES = { 'main.yaml': MAIN, 'other.yaml': OTHER, 'base.yaml': ENV, 'prod.yaml': ENV };
  const launch = () => [getState().workspace.root, ...getState().workspace.environments];

  async function onOtherBranch(files = FILES) {
    const disk = await opened(files);
    if (!files[SIDECAR]) for (const path of ['prod.yaml', 'base.yaml']) toggleEnvironment(path);
    await saveChanges();
    for (const name of ['main.yaml', 'prod.yaml']) fs.rmSync(disk.at(name));
    await followDisk();
    const checkOutFirst = async () => {
      for (const [name, text] of Object.entries(files)) disk.write(name, text);
      await followDisk();
    };
    return { ...disk, checkOutFirst };
  }

  test('says what applies meanwhile, and they apply again in their order, even after a reload', async () => {
    const { checkOutFirst } = await onOtherBranch();
    expect(getState().notice.text).toBe(
      'main.yaml and prod.yaml are not on disk. The root is other.yaml, with base.yaml, until they are back.',
    );
    openEmpty();
    await showServed();
    await checkOutFirst();
    expect([launch(), getState().workspace.active]).toEqual([
      ['main.yaml', 'prod.yaml', 'base.yaml'],
      'main.yaml',
    ]);
  });

  test('writes nothing of that into the sidecar', async () => {
    const sidecar = JSON.stringify({
      format: 1,
      root: 'main.yaml',
      environments: ['prod.yaml'],
      positions: {},
    });
    const { read, checkOutFirst } = await onOtherBranch({ ...FILES, [SIDECAR]: sidecar });
    expect(countUnsaved(getState().workspace)).toBe(0);
    await saveChanges();
    await checkOutFirst();
    expect([launch(), read(SIDECAR)]).toEqual([['main.yaml', 'prod.yaml'], sidecar]);
  });

  test('does not take back what the user has chosen meanwhile', async () => {
    const { checkOutFirst } = await onOtherBranch();
    toggleEnvironment('base.yaml');
    await checkOutFirst();
    expect(launch()).toEqual(['main.yaml']);
  });

  test('ends with the first choice, when only the other branch has a sidecar', async () => {
    const { at, write, checkOutFirst } = await onOtherBranch();
    write(SIDECAR, JSON.stringify({ format: 1, root: 'other.yaml', environments: [], positions: {} }));
    await followDisk();
    expect(launch()).toEqual(['other.yaml']);
    fs.rmSync(at(SIDECAR));
    await checkOutFirst();
    expect(launch()).toEqual(['main.yaml', 'prod.yaml', 'base.yaml']);
  });

  test('is not confused with discarding their renames', async () => {
    await opened(FILES);
    toggleEnvironment('prod.yaml');
    movePath('prod.yaml', 'live.yaml');
    movePath('main.yaml', 'top.yaml');
    await discardChanges(Object.keys(unsaved()));
    expect(launch()).toEqual(['main.yaml', 'prod.yaml']);
  });
});

describe('credentials in the folder', () => {
  const KEY = '-----BEGIN RSA PRIVATE KEY-----\nbm90\n-----END RSA PRIVATE KEY-----\n';

  test('are left out even if a template names them, until the user lets one in', async () => {
    await opened({ 'main.yaml': MAIN.replace('boot.sh', 'id_rsa'), id_rsa: KEY, 'b.pem': KEY });
    expect([paths(), getState().notice.text]).toEqual([
      ['main.yaml'],
      'b.pem and id_rsa are left out: they hold credentials.',
    ]);
    admitWithheld(getState().session.withheld[1]);
    await followDisk();
    expect([paths(), unsaved()]).toEqual([['id_rsa', 'main.yaml'], {}]);
  });

  test.each(['%password%', 'hunter2'])(
    'a file that is saved with %s in it stays, and saves again',
    async (value) => {
      const { read } = await opened();
      showFile('boot.sh');
      type('boot', `export OS_PASSWORD=${value}\n# one`);
      await saveChanges();
      type('one', 'two');
      await saveChanges();
      expect([paths(), read('boot.sh')]).toEqual([
        ['boot.sh', 'main.yaml'],
        `export OS_PASSWORD=${value}\n# two\n`,
      ]);
    },
  );

  test('that are written into an edited file from outside are neither taken nor overwritten', async () => {
    const { read, write } = await opened();
    showFile('boot.sh');
    type('boot', 'mine');
    write('boot.sh', KEY);
    await saveChanges();
    expect([read('boot.sh'), activeFile().text, conflicts()]).toEqual([KEY, 'mine\n', []]);
    expect(getState().notice.text).toContain('Not saved. The boot.sh on disk holds credentials');
    admitWithheld(getState().session.withheld[0]);
    await followDisk();
    expect(conflicts()).toMatchObject([{ theirs: { text: KEY } }]);
  });
});

describe('the sidecar', () => {
  const [here, there] = [
    { x: 0, y: 0 },
    { x: 50, y: 50 },
  ];
  const sidecar = (positions) => JSON.stringify({ format: 1, root: 'main.yaml', positions });

  test('is made for a move, but not for one that was undone or for a choice of root', async () => {
    const { read, names } = await opened({ 'main.yaml': MAIN, 'other.yaml': OTHER });
    setRoot('other.yaml');
    place({ a: here });
    drag({ a: there });
    undo();
    await saveChanges();
    expect(names()).not.toContain(SIDECAR);
    drag({ a: there });
    expect(countUnsaved(getState().workspace)).toBe(1);
    await saveChanges();
    expect(JSON.parse(read(SIDECAR))).toMatchObject({
      root: 'other.yaml',
      positions: { 'other.yaml': { a: there } },
    });
    expect(countUnsaved(getState().workspace)).toBe(0);
    movePath('other.yaml', 'moved.yaml');
    await saveChanges();
    expect([...readSidecar(read(SIDECAR)).positions.keys()]).toEqual(['moved.yaml']);
  });

  test('is left alone by a text, joins moves on both sides, and keeps what it has of other files', async () => {
    const before = sidecar({ 'main.yaml': { a: here, b: here }, 'other.yaml': { c: here } });
    const { read, write } = await opened(
      { 'main.yaml': MAIN, 'other.yaml': OTHER, [SIDECAR]: before },
      'main.yaml',
    );
    expect([paths(), activeFile().positions]).toEqual([['main.yaml'], { a: here, b: here }]);
    type('one', 'two');
    await saveChanges();
    expect(read(SIDECAR)).toBe(before);
    drag({ a: there });
    write(SIDECAR, sidecar({ 'main.yaml': { a: here, b: there }, 'other.yaml': { c: here } }));
    await saveChanges();
    expect(JSON.parse(read(SIDECAR)).positions).toEqual({
      'main.yaml': { a: there, b: there },
      'other.yaml': { c: here },
    });
  });

  test('gives each file its view, and keeps it through a move and a rename', async () => {
    const topology = ['main.yaml', 'other.yaml'];
    const before = JSON.stringify({ format: 1, topology, positions: { 'main.yaml': { a: here } } });
    const { read } = await opened({ 'main.yaml': MAIN, 'other.yaml': OTHER, [SIDECAR]: before });
    expect(topology.map((path) => fileAt(path).view)).toEqual(['topology', 'topology']);
    drag({ a: there });
    await saveChanges();
    expect(readSidecar(read(SIDECAR)).topology).toEqual(topology);
    movePath('other.yaml', 'moved.yaml');
    await saveChanges();
    expect(readSidecar(read(SIDECAR)).topology).toEqual(['main.yaml', 'moved.yaml']);
  });

  test('is never overwritten if it cannot be read', async () => {
    const { read } = await opened({ 'main.yaml': MAIN, [SIDECAR]: '<<<<<<< HEAD\n' });
    place({ a: here });
    drag({ a: there });
    type('one', 'two');
    await saveChanges();
    expect([read(SIDECAR), unsaved()]).toEqual(['<<<<<<< HEAD\n', {}]);
    expect(getState().notice.text).toContain('it has a merge conflict');
  });
});

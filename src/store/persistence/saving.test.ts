import { zipSync } from 'fflate';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { deleteWorkspace, listWorkspaces, loadSnapshot, loadWorkspace, saveWorkspace } from '../../storage';
import { database } from '../../storage/connection';
import {
  activeFile,
  addFiles,
  autosaver,
  deletePath,
  discardWorkspace,
  followOtherTabs,
  getState,
  listSavedWorkspaces,
  newFile,
  openNew,
  pasteOverAll,
  reopen,
  restoreSideEffects,
  restoreSnapshot,
  setRoot,
  showFile,
  snapshots,
  takeSnapshot,
  toggleEnvironment,
  typeText,
  undo,
} from '..';
import { commit } from '../document/commit';
import { startTestStore } from '../testing';

startTestStore();

const TEXT = `heat_template_version: 2021-04-16\ndescription: ${'Long. '.repeat(40)}\nresources: {}\n`;
const CURSOR = { before: { start: 0, end: 0 }, after: { start: 0, end: 0 } };

const items = Object.create({
  getItem: (key) => items[key] ?? null,
  setItem: (key, value) => Reflect.set(items, key, value),
  removeItem: (key) => Reflect.deleteProperty(items, key),
});
vi.stubGlobal('localStorage', items);
const journalKeys = () => Object.keys(items).filter((key) => key.startsWith('hotplate.journal.'));

const workspace = () => getState().workspace;
const type = (more) => typeText(activeFile().text + more, CURSOR, undefined);
const textsOf = ({ files }) => files.map(({ text }) => text);
const storedTexts = async (id) => textsOf((await loadWorkspace(id)).workspace);
const fillStorage = () =>
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('', 'QuotaExceededError');
  });

async function editInAnotherTab(id, change) {
  const loaded = await loadWorkspace(id);
  await saveWorkspace({ ...loaded.workspace, ...change(loaded.workspace) }, loaded);
  const open = await database();
  await open.put('workspaces', { ...(await open.get('workspaces', id)), writer: 'another' });
}
const withScript =
  (text) =>
  ({ files }) => ({ files: [files[0], newFile('up.sh', text)] });

let serial = 0;
beforeEach(async () => {
  openNew(`Work ${++serial}`, [newFile('stack.yaml', TEXT), newFile('up.sh', 'up')]);
  await autosaver().whenSaved();
});
afterEach(() => vi.restoreAllMocks());

test('keys in quick succession in a long file are saved together', async () => {
  type(`#${'-'.repeat(60_000)}`);
  await autosaver().whenSaved();
  const { revision } = await loadWorkspace(workspace().id);
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  for (const key of 'abc') {
    type(key);
    await vi.advanceTimersByTimeAsync(50);
  }
  vi.useRealTimers();
  await autosaver().whenSaved();
  const saved = await loadWorkspace(workspace().id);
  expect([saved.revision - revision, saved.workspace.files[0].text.slice(-4)]).toEqual([1, '-abc']);
});

describe('two tabs', () => {
  test('when both have changed a workspace, both versions are kept', async () => {
    const { id, name } = workspace();
    await editInAnotherTab(id, withScript('theirs'));
    type('#');
    await autosaver().whenSaved();
    expect(await storedTexts(id)).toEqual([TEXT, 'theirs']);
    expect(await storedTexts(workspace().id)).toEqual([`${TEXT}#`, 'up']);
    expect(workspace().name).toBe(`${name} (copy)`);
  });

  test('coming back takes the other’s changes as an undo step, and makes no copy', async () => {
    const { id } = workspace();
    await editInAnotherTab(id, withScript('theirs'));
    await followOtherTabs();
    type('#');
    await autosaver().whenSaved();
    expect(await storedTexts(id)).toEqual([`${TEXT}#`, 'theirs']);
    undo();
    undo();
    expect(workspace()).toMatchObject({ id, files: [{ text: TEXT }, { text: 'up' }] });
  });
});

describe('a workspace that another tab deletes', () => {
  async function deleteInAnotherTab() {
    const { id } = workspace();
    await deleteWorkspace(id);

    const otherTab = new BroadcastChannel('hotplate.deletions');
    otherTab.postMessage(id);
    otherTab.close();
    await expect.poll(() => getState().saving).toBe('deleted');
    return id;
  }

  test.each([
    ['a change', () => type('#'), `${TEXT}#`],
    ['the notice’s button', () => getState().notice.action.run(), TEXT],
  ])('is not called saved until %s saves all of it again', async (_, act, text) => {
    const id = await deleteInAnotherTab();
    expect(getState().notice.text).toContain('has been deleted in another tab');
    act();
    await autosaver().whenSaved();
    expect([getState().saving, await storedTexts(id)]).toEqual(['saved', [text, 'up']]);
  });

  test('outlives a reload', async () => {
    const id = await deleteInAnotherTab();
    expect(autosaver().journalUnsaved()).toBe(true);
    const entry = items[journalKeys()[0]];
    autosaver().forgetUnsaved(id);
    openNew('After the reload', [newFile('a.yaml', '')]);
    items['hotplate.journal.closed'] = entry;
    await listSavedWorkspaces();
    expect([getState().saving, await storedTexts(id)]).toEqual(['saved', [TEXT, 'up']]);
  });
});

describe('a tab that closes before its save is through', () => {
  /** Leaves the journal as another page's, and goes on to other work. */
  async function closeAfterTyping() {
    const { id, name } = workspace();
    type('# last words');
    expect(autosaver().journalUnsaved()).toBe(true);
    const entry = items[journalKeys()[0]];
    autosaver().forgetUnsaved(id);
    openNew('Next', [newFile('a.yaml', '')]);
    await autosaver().whenSaved();
    expect(await storedTexts(id)).toEqual([TEXT, 'up']);
    items['hotplate.journal.closed'] = entry;
    return { id, name };
  }

  test('has its last keys saved by the next', async () => {
    const { id } = await closeAfterTyping();
    await listSavedWorkspaces();
    expect(await storedTexts(id)).toEqual([`${TEXT}# last words`, 'up']);
    expect(journalKeys()).toEqual([]);
  });

  test('does not undo what another tab has saved since', async () => {
    const { id, name } = await closeAfterTyping();
    await editInAnotherTab(id, () => ({ files: [newFile('stack.yaml', 'theirs')] }));
    const copy = (await listSavedWorkspaces()).find((work) => work.name === `${name} (copy)`);
    expect(await storedTexts(id)).toEqual(['theirs']);
    expect(await storedTexts(copy.id)).toEqual([`${TEXT}# last words`]);
  });
});

test('work that storage refuses can be left and reopened, and is saved once there is room', async () => {
  const { id } = workspace();
  const full = fillStorage();
  type('#');
  await autosaver().whenSaved();
  expect(getState()).toMatchObject({
    saving: 'failed',
    notice: { text: expect.stringContaining('is full') },
  });
  openNew('Other', [newFile('a.yaml', 'other')]);
  await reopen((await listSavedWorkspaces()).find((work) => work.id === id && work.isUnsaved));
  expect(activeFile().text).toBe(`${TEXT}#`);

  full.mockRestore();
  autosaver().flush();
  await autosaver().whenSaved();
  expect(getState()).toMatchObject({ saving: 'saved', notice: { text: expect.stringContaining('again') } });
  expect(await storedTexts(id)).toEqual([`${TEXT}#`, 'up']);
  expect((await listWorkspaces()).map(({ name }) => name)).toContain('Other');
});

describe('snapshots', () => {
  const taken = async () =>
    Promise.all((await snapshots()).map(async (each) => [each.label, ...textsOf(await loadSnapshot(each))]));

  test('are taken before the first edit, and then every ten minutes of editing', async () => {
    type('#');
    type('1');
    vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 11 * 60_000);
    type('2');
    type('3');
    expect(await taken()).toEqual([
      ['While editing', `${TEXT}#1`, 'up'],
      ['Before editing', TEXT, 'up'],
    ]);
  });

  test.each([
    ['a paste', () => pasteOverAll('heat_template_version: wallaby\nresources: {}\n')],
    ['a large deletion', () => typeText('', CURSOR, undefined)],
    ['a large deletion', () => deletePath('up.sh')],
  ])('one is taken before %s', async (what, act) => {
    type('# mine');
    act();
    expect(await taken()).toEqual([
      [`Before ${what}`, `${TEXT}# mine`, 'up'],
      ['Before editing', TEXT, 'up'],
    ]);
  });

  test('one is restored as one undo step, whole or by the file, and what it replaces is kept', async () => {
    await takeSnapshot('Deployed');
    const [snapshot] = await snapshots();
    const content = await loadSnapshot(snapshot);
    type('#');
    deletePath('up.sh');

    restoreSnapshot(snapshot, content);
    expect(textsOf(workspace())).toEqual([TEXT, 'up']);
    expect((await taken())[0]).toEqual(['Before a restore', `${TEXT}#`]);
    undo();
    expect(textsOf(workspace())).toEqual([`${TEXT}#`]);
    restoreSnapshot(snapshot, content, 'up.sh');
    expect(textsOf(workspace())).toEqual([`${TEXT}#`, 'up']);
  });

  test('a restore says that it resets positions, the root and the environments, and keeps them first', async () => {
    const place = (x) => commit({ label: 'Moves', positions: { 'resource:a': { x, y: 0 } } });
    await addFiles([new File(['parameters: {}'], 'prod.yaml'), new File([TEXT], 'other.yaml')]);
    place(0);
    await takeSnapshot('Deployed');
    const [snapshot] = await snapshots();
    const content = await loadSnapshot(snapshot);
    expect(restoreSideEffects(workspace(), content)).toEqual([]);

    // The second round has the same texts as the snapshot of the first.
    for (const x of [50, 90]) {
      showFile('stack.yaml');
      place(x);
      toggleEnvironment('prod.yaml');
      setRoot('other.yaml');
      expect(restoreSideEffects(workspace(), content)).toEqual([
        'The root changes from other.yaml to stack.yaml.',
        'The environments change from prod.yaml to none.',
        'Positions change for 1 card in stack.yaml.',
      ]);
      restoreSnapshot(snapshot, content);
      const kept = await loadSnapshot((await snapshots())[0]);
      expect([kept.root, kept.environments, kept.files[0].positions['resource:a'].x]).toEqual([
        'other.yaml',
        ['prod.yaml'],
        x,
      ]);
    }
  });

  test.each([
    ['a file', () => [new File(['theirs'], 'up.sh'), new File(['new'], 'down.sh')]],
    [
      'a zip',
      () => [new File([zipSync({ 'up.sh': Buffer.from('theirs'), 'down.sh': Buffer.from('new') })], 'a.zip')],
    ],
  ])('%s overwrites an edited file only after a question and a snapshot', async (_, incoming) => {
    showFile('up.sh');
    type(' mine');
    await addFiles(incoming());
    expect(getState().overlay.files.map(({ path }) => path)).toEqual(['up.sh']);
    expect(textsOf(workspace())).toEqual([TEXT, 'up mine']);
    getState().overlay.answer('keep');
    expect(textsOf(workspace())).toEqual([TEXT, 'up mine', 'new']);

    await addFiles(incoming());
    getState().overlay.answer('replace');
    expect(textsOf(workspace())).toEqual([TEXT, 'theirs', 'new']);
    expect((await taken())[0]).toEqual(['Before files were replaced', TEXT, 'up mine', 'new']);
  });

  test('one is taken before a paste over a script', async () => {
    showFile('up.sh');
    type(' mine');
    pasteOverAll('something longer');
    expect((await taken())[0]).toEqual(['Before a paste', TEXT, 'up mine']);
  });

  test('go with their workspace', async () => {
    const { id, name } = workspace();
    await takeSnapshot('Doomed');
    await discardWorkspace({ id, name });
    expect(await (await database()).getAll('snapshot-contents')).not.toContainEqual(
      expect.objectContaining({ owner: id }),
    );
  });
});

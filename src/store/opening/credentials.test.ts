import { strToU8, zipSync } from 'fflate';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { loadBaseline, loadRows, readFragment, writeFragment } from '../../storage';
import { HEADER } from '../../testing/project';
import {
  addFiles,
  admitWithheld,
  autosaver,
  compareWithFiles,
  fetchCopy,
  getState,
  newFile,
  openFiles,
  openNew,
  openShared,
  supplyFile,
  useChanges,
} from '..';
import { shareContents } from '../persistence/share-contents';
import { startTestStore } from '../testing';

startTestStore();

const SECRET = 'hunter22';
const KEY = `-----BEGIN OPENSSH PRIVATE KEY-----\n${SECRET}\n-----END OPENSSH PRIVATE KEY-----\n`;
const CREDENTIALS = {
  'clouds.yaml': `clouds:\n  lab:\n    auth: {password: ${SECRET}}\n`,
  openrc: `export OS_PASSWORD=${SECRET}\n`,
  '.env': `DB_PASSWORD=${SECRET}\n`,
  id_rsa: KEY,
};
const FILES = { 'stack.yaml': HEADER, 'boot.sh': 'export OS_PASSWORD=%password%\n', ...CREDENTIALS };

const loose = (files) => Object.entries(files).map(([name, text]) => new File([text], name));
const inFolder = (files) => loose(files).map((file) => ({ path: `shop/${file.name}`, file }));
const zipped = (files) => [
  new File(
    [zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)])))],
    'a.zip',
  ),
];
const asFiles = (files) => Object.entries(files).map(([path, text]) => newFile(path, text));
const paths = () => getState().workspace.files.map(({ path }) => path);
const withheld = () => getState().session.withheld.map(({ path }) => path);

async function storedText() {
  await autosaver().whenSaved();
  const { id } = getState().workspace;
  return JSON.stringify([await loadRows(id), [...((await loadBaseline(id))?.files ?? [])]]);
}

beforeEach(() => openNew('Work', [newFile('stack.yaml', HEADER)]));
afterEach(() => vi.unstubAllGlobals());

describe('credentials stay out, with a notice, until one is let in', () => {
  const link = writeFragment({ name: 'Sent', root: 'stack.yaml', environments: [], files: asFiles(FILES) });

  test.each([
    ['opened files', () => openFiles(loose(FILES))],
    ['an opened folder', () => openFiles(inFolder(FILES))],
    ['an opened zip', () => openFiles(zipped(FILES))],
    ['added files', () => addFiles(loose(FILES))],
    ['an added zip', () => addFiles(zipped(FILES))],
    ['a share link', () => openShared(link)],
  ])('of %s', async (_, bringIn) => {
    await bringIn();
    expect([paths(), withheld()]).toEqual([['stack.yaml', 'boot.sh'], Object.keys(CREDENTIALS)]);
    expect(getState().notice.text).toContain('clouds.yaml, openrc, .env and id_rsa are left out');
    expect(await storedText()).not.toContain(SECRET);
    admitWithheld(getState().session.withheld[3]);
    expect(paths()).toEqual(['stack.yaml', 'boot.sh', 'id_rsa']);
    expect(withheld()).toEqual(['clouds.yaml', 'openrc', '.env']);
  });

  test.each([
    ['opened alone', '.env', () => openFiles(loose({ '.env': CREDENTIALS['.env'] }))],
    ['picked for a missing file', 'vars', () => supplyFile('vars', new File([CREDENTIALS['.env']], '.env'))],
    ['fetched', 'https://files.test/key', () => fetchCopy('https://files.test/key')],
  ])('of a file that is %s', async (_, path, bringIn) => {
    vi.stubGlobal('fetch', async () => new Response(KEY));
    await bringIn();
    expect(getState().notice.text).toContain(`${path} is left out: it holds a`);
    expect(await storedText()).not.toContain(SECRET);
    admitWithheld(getState().session.withheld[0]);
    expect(await storedText()).toContain(SECRET);
  });

  test('of a baseline', async () => {
    await compareWithFiles(inFolder(FILES));
    const inBaseline = () => [...useChanges.getState().baseline.files.keys()];
    expect(inBaseline()).toEqual(['stack.yaml', 'boot.sh']);
    expect(await storedText()).not.toContain(SECRET);
    admitWithheld(getState().session.withheld[3]);
    expect([inBaseline(), paths()]).toEqual([['stack.yaml', 'boot.sh', 'id_rsa'], ['stack.yaml']]);
  });
});

describe('a share link', () => {
  const TEMPLATE = `${HEADER}parameters:\n  net: {type: string, hidden: true, default: dagger}\n`;
  const received = (included) => {
    const work = shareContents(getState().workspace).work({
      hiddenValues: false,
      credentials: false,
      ...included,
    });
    return work && JSON.stringify(readFragment(writeFragment(work)));
  };

  test('has hidden values and credentials only if each is included', () => {
    const positions = { 'network:"dagger"': { x: 1, y: 2 }, 'resource:web': { x: 3, y: 4 } };
    openNew('Work', [
      { ...newFile('stack.yaml', TEMPLATE), positions, lastGood: TEMPLATE },
      ...asFiles({ ...CREDENTIALS, 'tls.yaml': `parameter_defaults:\n  key: ${JSON.stringify(KEY)}\n` }),
    ]);
    expect(shareContents(getState().workspace)).toMatchObject({
      hiddenValues: ['net in stack.yaml'],
      credentials: [...Object.keys(CREDENTIALS), 'tls.yaml'],
    });
    const secretsWith = (included) =>
      ['dagger', SECRET].filter((secret) => received(included).includes(secret));
    expect(secretsWith({})).toEqual([]);
    expect(secretsWith({ hiddenValues: true })).toEqual(['dagger']);
    expect(secretsWith({ credentials: true })).toEqual([SECRET]);
    expect(received({})).toMatch(/default: null.*resource:web/);
    expect(getState().workspace.files[0].text).toBe(TEMPLATE);
  });

  test('is not made of broken YAML that may hold a hidden value, unless those are included', () => {
    openNew('Work', [newFile('stack.yaml', `${TEMPLATE}resources: [\n`)]);
    expect(received({})).toBeUndefined();
    expect(received({ hiddenValues: true })).toContain('dagger');
  });
});

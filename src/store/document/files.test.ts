import { zipSync } from 'fflate';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { analyse } from '../../hot/analyse';
import { encodeFile } from '../../hot/files';
import { listWorkspaces, loadWorkspace } from '../../storage';
import { HEADER, templateWith } from '../../testing/project';
import {
  activeFile,
  addFiles,
  analysisOptions,
  closeTab,
  createFile,
  deletePath,
  fetchCopy,
  getState,
  goToFile,
  movePath,
  openFiles,
  openTabs,
  pasteOverAll,
  setRoot,
  shiftEnvironment,
  supplyFile,
  toggleEnvironment,
  typeText,
  undo,
} from '..';
import { autosaver } from '../persistence/autosave';
import { startTestStore } from '../testing';

startTestStore();

const LOGO = Uint8Array.of(0x89, 0x50, 0, 0xff, 13, 10);
const SHOP = {
  'main.yaml': `${templateWith('web: {type: lib/web.yaml}')}parameters:\n  size: {type: number}\n`,
  'lib/web.yaml': templateWith(
    'up: {type: OS::Heat::SoftwareConfig, properties: {config: {get_file: up.sh}}}',
  ),
  'lib/up.sh': '#!/bin/sh\r\necho up\r\n',
  'env/dev.yaml': 'parameters: {size: 1}\n',
  'env/prod.yaml': 'parameters: {size: big}\n',
  'notes.txt': `\`\`\`\n${HEADER}\`\`\`\n`,
  'logo.png': LOGO,
};

const inFolder = (folder, files) =>
  Object.entries(files).map(([path, content]) => ({
    path: `${folder}/${path}`,
    file: new File([content], path),
  }));
const loose = (files) => Object.entries(files).map(([name, content]) => new File([content], name));
const bytesOf = (files) =>
  Object.fromEntries(
    Object.entries(files).map(([path, content]) => [path, new Uint8Array(Buffer.from(content))]),
  );
const workspace = () => getState().workspace;
const exported = () =>
  Object.fromEntries(workspace().files.map(({ path, text, form }) => [path, encodeFile(text, form)]));
const problems = () =>
  analyse(activeFile().text, analysisOptions(getState())).diagnostics.filter(
    ({ severity }) => severity !== 'hint',
  );

let serial = 0;
beforeEach(() => openFiles(inFolder(`shop${++serial}`, { ...SHOP, '.git/config': '' })));
afterEach(() => vi.unstubAllGlobals());

describe('opening', () => {
  test('a folder shows its root, skips git’s files, and alters none of the others', () => {
    expect(workspace()).toMatchObject({
      name: `shop${serial}`,
      root: 'main.yaml',
      active: 'main.yaml',
      environments: [],
    });
    expect(getState().session.rootCandidates).toBeUndefined();
    expect(exported()).toEqual(bytesOf(SHOP));
  });

  test('a zip gives the same, with what its sidecar says', async () => {
    const sidecar = '{"format": 1, "root": "lib/web.yaml", "environments": ["env/dev.yaml"]}';
    await openFiles([new File([zipSync({ top: bytesOf({ ...SHOP, '.hotplate.json': sidecar }) })], 'a.zip')]);
    expect(workspace()).toMatchObject({ name: 'top', root: 'lib/web.yaml', environments: ['env/dev.yaml'] });
    expect(exported()).toEqual(bytesOf(SHOP));
  });

  test('several plausible roots are offered, with the best on show', async () => {
    await openFiles(inFolder('two', { 'a.yaml': HEADER, 'stack.yaml': HEADER }));
    expect(workspace().active).toBe('stack.yaml');
    expect(getState().session.rootCandidates.map(({ path }) => path)).toEqual(['stack.yaml', 'a.yaml']);
  });

  test('the same files again make no second entry, unless the first was changed', async () => {
    const count = async () =>
      (await autosaver().whenSaved().then(listWorkspaces)).filter(({ name }) => name === `shop${serial}`)
        .length;
    await openFiles(inFolder(`shop${serial}`, SHOP));
    expect(await count()).toBe(1);
    createFile('extra.sh');
    await openFiles(inFolder(`shop${serial}`, SHOP));
    expect(await count()).toBe(2);
  });

  test('what holds no template can be added to the work on show', async () => {
    await openFiles(loose({ 'more.yaml': 'parameter_defaults: {}' }));
    getState().notice.action.run();
    await expect.poll(() => Object.keys(exported())).toContain('more.yaml');
  });
});

test.each([
  ['a move', () => movePath('lib', 'parts/web')],
  ['a move of the root', () => movePath('main.yaml', 'top/site.yaml')],
  ['a deletion', () => deletePath('lib')],
  ['a deletion of the root', () => deletePath('main.yaml')],
  ['a new environment', () => createFile('env/test.yaml', 'environment')],
  [
    'an addition',
    () =>
      addFiles(loose({ 'up.sh': 'new', 'down.sh': '' }), 'lib').then(() =>
        getState().overlay.answer('replace'),
      ),
  ],
  ['another root', () => setRoot('lib/web.yaml')],
  ['an environment', () => toggleEnvironment('env/dev.yaml')],
])('%s is one undo step', async (_, change) => {
  const before = workspace();
  await change();
  expect(workspace()).not.toEqual(before);
  expect(Object.keys(exported())).toEqual(expect.arrayContaining([workspace().root, workspace().active]));
  undo();
  expect(workspace()).toEqual(before);
});

test('the environments, tabs and references follow a move', () => {
  toggleEnvironment('env/dev.yaml');
  goToFile('lib/web.yaml');
  movePath('env', 'config');
  movePath('lib/web.yaml', 'site.yaml');
  expect(workspace().environments).toEqual(['config/dev.yaml']);
  expect(openTabs(getState())).toEqual(['main.yaml', 'site.yaml']);
  expect(activeFile().text).toContain('get_file: lib/up.sh');
  closeTab('site.yaml');
  expect(activeFile().text).toContain('type: site.yaml');
  expect(problems()).toEqual([]);
});

test('the last environment wins, and no file is checked as what it is not', () => {
  toggleEnvironment('env/dev.yaml');
  toggleEnvironment('env/prod.yaml');
  expect(problems()).toMatchObject([{ rule: 'parameter-value', origin: { file: 'env/prod.yaml' } }]);
  shiftEnvironment('env/prod.yaml', -1);
  createFile('apart.yaml', 'template');
  for (const path of ['apart.yaml', 'main.yaml', 'env/dev.yaml', 'lib/up.sh', 'logo.png']) {
    goToFile(path);
    expect(problems(), path).toEqual([]);
  }
});

test('a large file is saved once for a burst of typing, and whole', async () => {
  await addFiles(loose({ 'big.txt': 'x'.repeat(600_000) }));
  goToFile('big.txt');
  const saved = () =>
    autosaver()
      .whenSaved()
      .then(() => loadWorkspace(workspace().id));
  const { revision } = await saved();
  const cursor = { before: { start: 0, end: 0 }, after: { start: 0, end: 0 } };
  for (const key of '###') {
    typeText(activeFile().text + key, cursor, 'typing');
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
  expect(await saved()).toMatchObject({ revision: revision + 1, workspace: { files: workspace().files } });
});

test('a paste over a script is not cleaned up', () => {
  const script = `cat > stack.yaml <<EOF\n${templateWith('a: {type: OS::Heat::None}')}EOF\n`;
  goToFile('lib/up.sh');
  pasteOverAll(script);
  expect(activeFile().text).toBe(script);
});

describe('a missing file', () => {
  beforeEach(() => deletePath('lib/web.yaml'));

  test.each([
    ['created', () => createFile('lib/web.yaml')],
    ['picked under any name', () => supplyFile('lib/web.yaml', new File([HEADER], 'other.yaml'))],
    ['added under its own', () => addFiles(loose({ 'web.yaml': HEADER }))],
  ])('can be %s', async (_, supply) => {
    expect(problems()).toMatchObject([{ absent: 'lib/web.yaml' }]);
    await supply();
    goToFile('main.yaml');
    expect(problems()).toEqual([]);
  });
});

test('a URL is fetched when that is asked for, and its copy is no file of the work', async () => {
  const url = 'https://example.org/web.yaml';
  const fetch = vi.fn(async () => new Response('Gone', { status: 404 }));
  vi.stubGlobal('fetch', fetch);
  await openFiles(loose({ 'remote.yaml': templateWith(`web: {type: "${url}", properties: {wrong: 1}}`) }));
  expect(fetch).not.toHaveBeenCalled();
  await fetchCopy(url);
  expect(getState().notice.text).toBe(`${url} could not be fetched: the server answered 404.`);
  fetch.mockResolvedValue(new Response(HEADER));
  await fetchCopy(url);
  expect(problems().map(({ message }) => message)).toEqual([expect.stringContaining('wrong')]);
  expect(Object.keys(exported())).toEqual(['remote.yaml']);
});

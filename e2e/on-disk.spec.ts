import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { startOpen } from './support/command';
import { Designer } from './support/designer';
import { watchForPageErrors } from './support/page-errors';

const MAIN = `heat_template_version: 2021-04-16
description: First words
resources:
  web:
    type: OS::Nova::Server
    properties:
      flavor: small
      image: debian
      user_data: {get_file: boot.sh}
  data:
    type: OS::Cinder::Volume
    properties: {size: 10}
`.replaceAll('\n', '\r\n');

const withNetwork = (text, name) => `${text}  ${name}:\r\n    type: OS::Neutron::Net\r\n`;

/** A git checkout, and the built command. A test fails if the page throws or breaks the server's policy. */
const test = base.extend({
  disk: async ({ page }, use) => {
    const folder = fs.mkdtempSync(join(tmpdir(), 'hotplate-'));
    const at = (name) => join(folder, name);
    const identity = [
      '-c',
      'user.name=test',
      '-c',
      'user.email=test@localhost',
      '-c',
      'commit.gpgsign=false',
    ];
    const git = (...words) => execFileSync('git', [...identity, ...words], { cwd: folder, encoding: 'utf8' });
    fs.writeFileSync(at('main.yaml'), MAIN);
    fs.writeFileSync(at('boot.sh'), '#!/bin/sh\n');
    fs.writeFileSync(at('notes.txt'), 'Notes\n');
    git('init', '-q');
    git('add', '.');
    git('commit', '-qm', 'First');

    let server: Awaited<ReturnType<typeof startOpen>> | undefined;
    const start = async (path, port = '0', variables = {}) => {
      server = await startOpen([at(path), '--port', port], variables);
      return new URL(server.url);
    };
    const stop = async () => server?.stop();
    const faults = watchForPageErrors(page.context());
    const read = (name) => fs.readFileSync(at(name), 'utf8');
    const write = (name, text) => fs.writeFileSync(at(name), text);
    await use({ at, git, start, stop, read, write });
    await stop();
    fs.rmSync(folder, { recursive: true });
    expect(faults).toEqual([]);
  },
});

test('a folder is edited and saved, follows git, and asks about a conflict', async ({ page, disk }) => {
  const designer = new Designer(page);
  const standing = page.locator('.save-controls');
  await page.goto(String(await disk.start('.')));
  await designer.loaded();

  await designer.cursorAfter('First words');
  await page.keyboard.type('!');
  await expect(page.getByRole('navigation', { name: 'Tabs' }).getByLabel('unsaved')).toBeVisible();
  await expect(page.getByRole('treeitem', { name: /, unsaved$/ })).toHaveCount(1);
  await page.keyboard.press('ControlOrMeta+S');
  await expect(standing).toContainText('On disk');
  await expect(page.locator('[data-cloud]')).toHaveCount(0);
  const saved = MAIN.replace('words', 'words!');
  expect([disk.read('main.yaml'), disk.git('status', '--short')]).toEqual([saved, ' M main.yaml\n']);

  await page.keyboard.press('ControlOrMeta+K');
  await page.getByRole('combobox', { name: /^Find a resource/ }).fill('arrival');
  disk.write('arrival.txt', 'New\n');
  await expect(page.getByRole('option', { name: 'arrival.txt' })).toHaveAttribute('aria-selected', 'true');
  await designer.press('Escape');
  fs.rmSync(disk.at('arrival.txt'));
  await expect(page.getByRole('treeitem', { name: 'arrival.txt' })).toHaveCount(0);

  disk.write('.main.swp', withNetwork(saved, 'lan'));
  fs.renameSync(disk.at('.main.swp'), disk.at('main.yaml'));
  disk.write('added.txt', '');
  fs.rmSync(disk.at('notes.txt'));
  await expect(designer.card('lan')).toBeAttached();
  await expect(page.getByRole('treeitem')).toHaveText([/added.txt/, /boot.sh/, /main.yaml/]);
  disk.git('checkout', '-q', '.');
  await expect(designer.card('lan')).toHaveCount(0);

  await designer.cursorAfter('First words');
  await page.keyboard.type('?');
  disk.write('main.yaml', withNetwork(MAIN, 'dmz'));
  const conflict = page.getByRole('dialog', { name: 'Conflict in main.yaml' });
  await expect(conflict).toContainText('+ description: First words?');
  await expect(conflict).toContainText('− dmz:');
  // The question leaves the keyboard to the editor. A space would press a button that had the focus.
  await page.keyboard.type(' Yes');
  await expect(conflict).toContainText('+ description: First words? Yes');
  await designer.button('Decide later').click();
  await designer.button('Save').click();
  await designer.button('Merge both').click();
  await expect(standing).toContainText('On disk');
  expect(disk.read('main.yaml')).toBe(withNetwork(MAIN.replace('words', 'words? Yes'), 'dmz'));

  await designer.showAll();
  await designer.drag(designer.card('data').locator('.node-name'), await designer.spot(0.3, 0.85));
  await expect(standing).toContainText('1 unsaved');
  await designer.button('Save').click();
  await expect(standing).toContainText('On disk');
  expect(disk.read('.hotplate.json')).toContain('resource:data');
});

test('unsaved work on a file outlives a reload and the server, and the token stays in the tab', async ({
  page,
  disk,
}) => {
  const designer = new Designer(page);
  const url = await disk.start('main.yaml');
  await page.goto(String(url));
  await designer.loaded();
  await expect(page.getByRole('treeitem')).toHaveText([/boot.sh/, /main.yaml/]);
  expect(page.url()).toBe(`${url.origin}/`);

  await designer.line('boot.sh').click({ position: { x: 4, y: 8 } });
  await designer.press('End', 'ArrowLeft', ...Array(7).fill('Backspace'));
  await page.keyboard.insertText('notes.txt');
  await expect(page.getByRole('treeitem', { name: 'notes.txt' })).toHaveAttribute('data-absent', 'false');
  await expect.poll(() => storedIn(page)).toContain('Notes');
  await page.reload();
  await designer.button('1 unsaved').click();
  await expect(page.getByRole('dialog')).toContainText('+ user_data: {get_file: notes.txt}');
  await designer.press('Escape');
  expect(await storedIn(page)).not.toContain(url.searchParams.get('token'));

  await disk.stop();
  await expect(designer.notice).toContainText('hotplate open is not answering. Your work is kept');
  await designer.button('Save').click();
  await expect(designer.notice).toContainText('Not saved.');

  await page.goto(String(await disk.start('main.yaml', url.port)));
  await designer.button('Save').click();
  await expect(designer.notice).toContainText('Saved main.yaml.');
  expect(disk.read('main.yaml')).toBe(MAIN.replace('boot.sh', 'notes.txt'));
});

test('the browser is started without the token, and a key stays on disk until it is let in', async ({
  page,
  disk,
}) => {
  const designer = new Designer(page);
  disk.write('boot.sh', '-----BEGIN RSA PRIVATE KEY-----\nbm90IGEga2V5\n-----END RSA PRIVATE KEY-----\n');
  fs.writeFileSync(disk.at('.browser'), `#!/bin/sh\necho "$@" > ${disk.at('.address')}\n`, { mode: 0o700 });
  disk.write('.address', '');
  const url = await disk.start('.', '0', { BROWSER: disk.at('.browser') });
  await expect.poll(() => disk.read('.address')).toMatch(/\n$/);
  expect(disk.read('.address')).not.toContain(url.searchParams.get('token'));

  await page.goto(disk.read('.address'));
  await designer.loaded();
  await expect(designer.notice).toContainText('boot.sh is left out: it holds a private key.');
  expect(await storedIn(page)).not.toContain('bm90IGEga2V5');
  await designer.button('Review…').click();
  await designer.button('Let boot.sh in').click();
  await expect(page.getByRole('treeitem', { name: 'boot.sh' })).toHaveAttribute('data-absent', 'false');
});

/** All that outlives the tab. */
async function storedIn(page) {
  return JSON.stringify(await page.context().storageState({ indexedDB: true }));
}

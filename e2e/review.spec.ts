import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { test as base, expect } from '@playwright/test';
import { makeRepository } from '../src/testing/repository';
import { startOpen } from './support/command';
import { Designer } from './support/designer';
import { watchForPageErrors } from './support/page-errors';

const test = base.extend({
  /** An empty folder, and a function that serves a path in it and opens the page. */
  scratch: async ({ page }, use) => {
    const folder = mkdtempSync(join(tmpdir(), 'hotplate-'));
    const faults = watchForPageErrors(page.context());
    let server: Awaited<ReturnType<typeof startOpen>> | undefined;
    const open = async (path) => {
      server = await startOpen([path, '--port', '0']);
      const designer = new Designer(page);
      await page.goto(server.url);
      await designer.loaded();
      return designer;
    };
    await use({ folder, open });
    await server?.stop();
    rmSync(folder, { recursive: true });
    expect(faults).toEqual([]);
  },
});

const stackOf = (flavor) => `heat_template_version: 2021-04-16
parameters:
  pin: {type: string, hidden: true, default: s3cret}
resources:
  db:
    type: OS::Nova::Server
    properties:
      image: debian
      flavor: ${flavor}
      networks: [{network: lan}]
      user_data:
        str_replace: {template: {get_file: boot.sh}, params: {PIN: {get_param: pin}}}
`;

test('Changes compares with HEAD and with a branch', async ({ page, scratch }) => {
  const repository = makeRepository(scratch.folder, {
    'main.yaml': stackOf('small'),
    'boot.sh': '#!/bin/sh\nstart PIN\n',
  });
  repository.git('switch', '--create', 'work');
  repository.commit({ 'boot.sh': '#!/bin/sh\nstart --fast PIN\n' });
  repository.write({ 'main.yaml': stackOf('large') });
  const designer = await scratch.open(repository.top);
  const panel = page.getByRole('region', { name: 'What an update would do' });
  const compareWith = async (name) => {
    await page.getByRole('button', { name: /^Compared with/ }).click();
    await page.getByRole('menuitem', { name, exact: true }).click();
    await expect(page.getByRole('button', { name: `Compared with ${name} (` })).toBeVisible();
  };
  await designer.button('Changes: 0 replaced, 0 deleted').click();

  await compareWith('HEAD');
  await expect(panel.getByRole('region', { name: 'Reboots' })).toContainText('db: It is resized');
  await expect(panel).toContainText('flavor: small → large');

  await compareWith('main');
  await expect(panel).toContainText(/^\s*Loses data\s*db: It is replaced/);
  await expect(panel.getByRole('region', { name: 'Changes in user_data of db' })).toContainText(
    '-start ******+start --fast ******',
  );
  expect(repository.git('status', '--porcelain')).toBe(' M main.yaml\n');
});

test('the reports under Export are the command’s, and the HTML stands alone', async ({ page, scratch }) => {
  const shop = join(scratch.folder, 'shop');
  cpSync('examples/shop', shop, { recursive: true });
  const designer = await scratch.open(shop);
  for (const format of ['Markdown', 'HTML']) {
    const exported = await designer.downloaded(() => designer.exportAs(`Export report as ${format}`));
    const words = [
      'report',
      join(shop, 'stack.yaml'),
      '-e',
      join(shop, 'env/prod.yaml'),
      '--format',
      format.toLowerCase(),
    ];
    expect(String(exported)).toBe(String(execFileSync('dist/cli/hotplate.js', words)));
    writeFileSync(join(scratch.folder, `report.${format.toLowerCase()}`), exported);
  }

  const reader = await page.context().newPage();
  const requests = [];
  reader.on('request', (request) => requests.push(request.url()));
  const address = String(pathToFileURL(join(scratch.folder, 'report.html')));
  await reader.goto(address);
  await expect(reader.getByRole('img', { name: 'Topology' })).toContainText('bastion');
  await expect(reader.getByRole('row', { name: 'bastion tcp 22 203.0.113.0/24' })).toBeVisible();
  expect(requests).toEqual([address]);
});

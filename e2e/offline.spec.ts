import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { expect, test } from '@playwright/test';
import { Designer } from './support/designer';
import { watchForPageErrors } from './support/page-errors';

const FOLDER = '/some/where/';
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };

/** A static host that sends no policy. Its next release has another page, and lacks one of the dialogs' scripts. */
async function startHost() {
  const host = { isUp: true, isUpdated: false };
  const server = createServer(async (request, response) => {
    if (!host.isUp) return request.socket.destroy();
    const name = request.url.slice(FOLDER.length) || 'index.html';
    let body = await readFile(`dist/site/${name}`).catch(() => undefined);
    if (host.isUpdated && name === 'index.html') body = String(body).replace('<title>', '<title>New ');
    if (host.isUpdated && name === 'offline.js')
      body = String(body)
        .replace(/\{[^{}]*assets\/Snapshots-[^{}]*\.js[^{}]*\},/, '')
        .replace(/\b[0-9a-f]{32}\b/g, 'next');
    const headers = { 'Content-Type': TYPES[extname(name)] ?? 'text/plain', 'Cache-Control': 'no-store' };
    response.writeHead(body ? 200 : 404, headers).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return Object.assign(host, { server, url: `http://127.0.0.1:${server.address().port}${FOLDER}` });
}

async function pick(page, item) {
  await page.getByRole('button', { name: 'new and earlier work' }).click();
  await page.getByRole('menuitem', { name: item }).click();
}

test.use({ serviceWorkers: 'allow' });

test('after one visit it needs no network, and an update harms no tab', async ({ page, context }) => {
  const host = await startHost();
  const faults = watchForPageErrors(context);
  const designer = new Designer(page);
  try {
    await page.goto(host.url);
    await designer.loaded();
    await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe('activated');

    host.isUp = false;
    const old = new Designer(await context.newPage());
    old.page.on('requestfailed', (request) => faults.push(`Failed to get ${request.url()}`));
    await old.page.goto(`${host.url}?from=bookmark`);
    await pick(old.page, /load.balanced/i);
    await expect(old.page.getByRole('button', { name: /^load.balanced.*earlier work/i })).toBeVisible();
    await old.loaded();
    await expect(old.resources.first()).toBeVisible();

    Object.assign(host, { isUp: true, isUpdated: true });
    await designer.cursorAfter('heat_template_version');
    await page.keyboard.type(' # mine');
    await page.evaluate(async () => void (await navigator.serviceWorker.ready).update());
    await designer.button('Update Hotplate').click();
    await expect(page).toHaveTitle('New Hotplate');
    await expect(designer.line('# mine')).toBeVisible();

    host.isUp = false;
    await pick(old.page, 'Snapshots');
    await expect(old.button('Take snapshot')).toBeVisible();
    await expect(old.page).toHaveTitle('Hotplate');
    expect(faults).toEqual([]);

    await page.addScriptTag({ content: 'document.title = "Ran"' }).catch(() => undefined);
    await expect.poll(() => faults).toEqual([expect.stringContaining('script-src')]);
    await expect(page).toHaveTitle('New Hotplate');
  } finally {
    host.server.close();
    host.server.closeAllConnections();
  }
});

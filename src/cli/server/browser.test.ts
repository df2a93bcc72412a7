import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { showInBrowser, writeRedirect } from './browser';
import { parseSockets, peerUser } from './peer-user';
import { startServer } from './server';

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});

async function started() {
  const server = await startServer({ ports: [0], site: async () => ({}), routes: {} });
  onTestFinished(server.close);
  const redeem = async (address) => {
    const body = JSON.stringify({ ticket: new URL(address).searchParams.get('ticket') });
    const reply = await fetch(new URL('/api/token/redeem', server.url), { method: 'POST', body });
    return (await reply.json()).token ?? reply.status;
  };
  return { server, redeem, token: new URL(server.url).searchParams.get('token') };
}

test('the browser’s command line has no token, and its address gives the token once', async () => {
  const { server, redeem, token } = await started();
  const folder = fs.mkdtempSync(join(tmpdir(), 'hotplate-'));
  onTestFinished(() => fs.rmSync(folder, { recursive: true }));
  fs.writeFileSync(join(folder, 'browser'), `#!/bin/sh\necho "$@" > ${folder}/words\n`, { mode: 0o700 });
  vi.stubEnv('BROWSER', join(folder, 'browser'));
  await showInBrowser(server, () => {});
  const words = () => fs.readFileSync(join(folder, 'words'), 'utf8');
  await expect.poll(words).toMatch(/^http:.*\n$/);
  expect(words()).not.toContain(token);
  expect([await redeem(words()), await redeem(words()), await redeem(server.url)]).toEqual([token, 403, 403]);
});

test('a ticket is of no use to another user, who cannot use it up either', async () => {
  const { server, redeem, token } = await started();
  const address = server.ticketUrl();
  const own = process.geteuid();
  const asAnother = vi.spyOn(process, 'geteuid').mockReturnValue(own + 1);
  expect(await redeem(address)).toBe(403);
  asAnother.mockRestore();
  expect(await redeem(address)).toBe(token);
});

test('a ticket expires', async () => {
  const { server, redeem } = await started();
  const address = server.ticketUrl();
  vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 6 * 60_000);
  expect(await redeem(address)).toBe(403);
});

test('the user is that of the client’s socket, while it is open', () => {
  const row = (local, remote, state, user) => `0: ${local} ${remote} ${state} 0:0 0:0 0 ${user} 0 1`;
  const [server, mapped] = ['0100007F:0050', '0000000000000000FFFF0000'];
  const sockets = parseSockets(
    [
      row(server, '0100007F:0001', '01', 1000),
      row('0100007F:0001', server, '01', 1001),
      row('0100007F:0002', server, '06', 0),
      row(`${mapped}0100007F:0003`, mapped + server, '01', 1003),
    ].join('\n'),
  );
  const userAt = (remotePort) => peerUser(sockets, { remoteAddress: '127.0.0.1', remotePort, localPort: 80 });
  expect([1, 2, 3, 4].map(userAt)).toEqual([1001, undefined, 1003, undefined]);
});

test('elsewhere the token is in a page that only this user can read', () => {
  const page = fileURLToPath(writeRedirect('http://127.0.0.1:1/?token=abc'));
  onTestFinished(() => fs.rmSync(dirname(page), { recursive: true }));
  expect([page, dirname(page)].map((path) => fs.statSync(path).mode & 0o077)).toEqual([0, 0]);
  expect(fs.readFileSync(page, 'utf8')).toContain('content="0; url=http://127.0.0.1:1/?token=abc"');
});

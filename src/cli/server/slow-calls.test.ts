import { Agent, request } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test, vi } from 'vitest';
import { callServer, claimToken } from '../../storage';
import { HttpError } from './http-error';
import { startServer } from './server';

/** Like a browser's: six connections, and further requests wait for one of them. */
function fetchAsBrowser() {
  const agent = new Agent({ maxSockets: 6 });
  return (url, { method, headers, body }) =>
    new Promise((resolve, reject) => {
      request(url, { agent, method, headers }, async (reply) =>
        resolve(new Response(await text(reply), { status: reply.statusCode })),
      )
        .on('error', reject)
        .end(body);
    });
}

test('a save does not wait for a cloud that hangs, and each call to the cloud still gets its own answer', async () => {
  let wake = () => {};
  const hang = new Promise((resolve) => {
    wake = resolve;
  });
  const routes = {
    'stack/show': async ({ name }) => {
      await hang;
      if (name === '11') throw new HttpError(404, 'No such stack.');
      return name;
    },
    'folder/save': async () => 'saved',
  };
  const { url, close } = await startServer({ ports: [0], site: async () => ({}), routes });
  onTestFinished(async () => {
    wake();
    vi.unstubAllGlobals();
    await close();
  });
  vi.stubGlobal('location', { href: url });
  vi.stubGlobal('history', { replaceState() {} });
  vi.stubGlobal('fetch', fetchAsBrowser());
  await claimToken();

  const names = Array.from({ length: 12 }, (_, index) => String(index));
  const answers = names.map((name) => callServer('stack/show', { name }).catch(({ message }) => message));
  expect(await callServer('folder/save', { changes: [] })).toBe('saved');
  wake();
  expect(await Promise.all(answers)).toEqual([...names.slice(0, -1), 'No such stack.']);
});

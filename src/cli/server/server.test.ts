import * as fs from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test } from 'vitest';
import { PLAIN_FORM } from '../../hot/files';
import { folderRoutes } from './folder/routes';
import { targetAt } from './folder/target';
import { startServer } from './server';
import { siteIn } from './site';

/** Serves `stack/` of a scratch folder, which also has a site and a file that must stay out of reach. */
async function served(files, path = '.') {
  const scratch = fs.mkdtempSync(join(tmpdir(), 'hotplate-'));
  const at = (name) => join(scratch, 'stack', name);
  const all = {
    '../site/index.html': 'page',
    '../stack-private/key': 'private',
    '.git/config': 'git',
    ...files,
  };
  for (const [name, content] of Object.entries(all)) {
    fs.mkdirSync(dirname(at(name)), { recursive: true });
    if (typeof content.link === 'string') fs.symlinkSync(content.link, at(name));
    else fs.writeFileSync(at(name), content);
  }
  const routes = folderRoutes(await targetAt(at(path)));
  const server = await startServer({ ports: [0], site: await siteIn(at('../site')), routes });
  onTestFinished(() => server.close().then(() => fs.rmSync(scratch, { recursive: true })));

  const { hostname, port, searchParams } = new URL(server.url);
  const send = (method, path, headers = {}, body = '') =>
    new Promise((resolve, reject) => {
      request({ hostname, port, method, path, headers }, async (reply) =>
        resolve({ status: reply.statusCode, headers: reply.headers, body: await text(reply) }),
      )
        .on('error', reject)
        .end(body);
    });
  const authorization = `Bearer ${searchParams.get('token')}`;
  const call = async (name, body, headers = {}) => {
    const reply = await send(
      'POST',
      `/api/folder/${name}`,
      { authorization, ...headers },
      JSON.stringify(body),
    );
    return { status: reply.status, ...JSON.parse(reply.body) };
  };
  const list = (also = []) => call('list', { also });
  const read = async (path) => (await call('read', { paths: [path] })).files[0];
  const change = async (path, text, mode) => {
    const { version = null, form = PLAIN_FORM } = (await read(path)) ?? {};
    return { path, over: version, content: text === null ? null : { text, form, mode } };
  };
  const save = async (...changes) => call('save', { changes: await Promise.all(changes) });
  const onDisk = (name) => fs.readFileSync(at(name), 'latin1');
  return { at, port, send, call, list, read, change, save, onDisk };
}

const pathsIn = ({ files }) => files.map(({ path }) => path);

describe('the guard', () => {
  test('wants its own Host, its own Origin and the token', async () => {
    const { port, call, send } = await served({ 'a.yaml': 'a' });
    const statusWith = async (headers) => (await call('list', { also: [] }, headers)).status;
    expect(await statusWith({ origin: `http://127.0.0.1:${port}` })).toBe(200);
    expect(await statusWith({ host: `localhost:${port}`, origin: `http://localhost:${port}` })).toBe(200);
    for (const host of [`other.invalid:${port}`, `127.0.0.1.other.invalid:${port}`, '127.0.0.1'])
      expect(await statusWith({ host })).toBe(403);
    for (const origin of ['http://other.invalid', 'null', 'http://127.0.0.1', `https://127.0.0.1:${port}`])
      expect(await statusWith({ origin })).toBe(403);
    for (const authorization of ['', 'Bearer ', 'Bearer wrong'])
      expect(await statusWith({ authorization })).toBe(401);
    expect((await send('GET', '/', { host: 'other.invalid' })).status).toBe(403);
  });

  test('serves only the site without a token, with safe headers', async () => {
    const { send } = await served({ 'a.yaml': 'a' });
    const { body, headers } = await send('GET', '/?token=any');
    expect(body).toBe('page');
    expect(headers).toMatchObject({ 'referrer-policy': 'no-referrer', 'x-content-type-options': 'nosniff' });
    expect(headers['content-security-policy']).toContain("frame-ancestors 'none'");
    for (const path of ['/a.yaml', '/../stack/a.yaml', '/%2e%2e/stack/a.yaml', '/%', '//'])
      expect((await send('GET', path)).status).toBe(404);
    expect((await send('PUT', '/')).status).toBe(405);
  });

  test('answers malformed calls, and carries on', async () => {
    const { call, list, change } = await served({});
    const setuid = await change('a', '', 0o4755);
    for (const body of [
      undefined,
      null,
      {},
      { changes: [1] },
      { changes: [{ path: 'a' }] },
      { changes: [setuid] },
    ])
      expect((await call('save', body)).status).toBe(400);
    expect((await call('other', {})).status).toBe(404);
    expect((await list(Array(20_001).fill('a'))).status).toBe(413);
    expect((await list()).status).toBe(200);
  });
});

test('nothing outside the folder, and nothing of git, is read or written', async () => {
  const { at, list, read, change, save, onDisk } = await served({
    out: { link: '../stack-private' },
    key: { link: '../stack-private/key' },
    dangling: { link: '../stack-private/new' },
    git: { link: '.git' },
    loop: { link: 'loop' },
  });
  const paths = [
    '../stack-private/key',
    'a/../../stack-private/key',
    at('../stack-private/key'),
    '',
    'a\0',
    'a\\b',
  ];
  paths.push(
    'key',
    'out/key',
    'out/new/deep',
    'dangling',
    'dangling/x',
    '.git/config',
    'a/.GIT/x',
    'git/config',
  );
  expect(pathsIn(await list([...paths, 'loop']))).toEqual([]);
  for (const path of paths) {
    expect(await read(path)).toBeUndefined();
    for (const text of ['changed', null])
      expect([path, (await save(change(path, text))).status]).toEqual([path, 403]);
  }
  expect(fs.readdirSync(at('../stack-private'))).toEqual(['key']);
  expect([onDisk('key'), onDisk('.git/config')]).toEqual(['private', 'git']);
  await expect(targetAt(at('.git/config'))).rejects.toThrow('it belongs to git');
});

describe('a listing', () => {
  test('says why files are left out, and has hidden ones only by name', async () => {
    const { at, list } = await served({
      'a.yaml': 'a',
      'a.yaml~': 'backup',
      'lib/b.sh': 'b',
      '.env': 'secret',
      linked: { link: 'lib' },
      huge: '',
    });
    fs.truncateSync(at('huge'), 11 * 2 ** 20);
    const listing = await list();
    expect(pathsIn(listing)).toEqual(['a.yaml', 'lib/b.sh']);
    expect(listing.skipped).toEqual([
      { path: 'huge', reason: 'it is over the limit of 10 MB for one file' },
      { path: 'linked', reason: 'it is a folder' },
    ]);
    expect(pathsIn(await list(['.env', 'absent']))).toEqual(['.env', 'a.yaml', 'lib/b.sh']);
  });

  test('leaves out credentials, which cannot be read by name either', async () => {
    const { list, read } = await served({
      'a.yaml': '',
      'secure.yaml': 'clouds: {lab: {auth: {password: x}}}',
    });
    const listing = await list(['secure.yaml']);
    expect(pathsIn(listing)).toEqual(['a.yaml']);
    expect(listing.skipped).toEqual([{ path: 'secure.yaml', reason: 'it holds OpenStack credentials' }]);
    expect(await read('secure.yaml')).toBeUndefined();
  });

  test('knows credentials behind a link, and a placeholder that a template fills in', async () => {
    const { at, list, read, call } = await served({
      'a.yaml':
        'heat_template_version: rocky\noutputs:\n  a: {value: {str_replace: {template: {get_file: 0.sh}, params: {word: 1}}}}\n',
      '0.sh': 'OS_PASSWORD=word\n',
      '.env': 'DB_PASSWORD=hunter2\n',
      vars: { link: '.env' },
    });
    expect(await list()).toMatchObject({ files: [{ path: '0.sh' }, { path: 'a.yaml' }], withheld: ['vars'] });
    expect([(await read('0.sh')).text, await read('vars')]).toEqual(['OS_PASSWORD=word\n', undefined]);
    expect(pathsIn(await call('read', { paths: ['vars', '.env'], allowed: ['vars'] }))).toEqual(['vars']);
    await expect(targetAt(at('.env'))).rejects.toThrow('it holds a password or token');
  });

  test('for a file has what that names beneath its folder, at any depth', async () => {
    const { list } = await served(
      {
        'a.yaml': 'resources:\n  x: {type: lib/b.yaml}\n  y: {type: ../stack-private/key.yaml}\n',
        'lib/b.yaml': 'resources:\n  x: {type: ../a.yaml, properties: {p: {get_file: c.sh}}}\n',
        'lib/c.sh': '',
        'other.yaml': '',
        '../stack-private/key.yaml': '',
      },
      'a.yaml',
    );
    expect(pathsIn(await list())).toEqual(['a.yaml', 'lib/b.yaml', 'lib/c.sh']);
  });

  test('sees a change that keeps the size and the time', async () => {
    const { at, list } = await served({ 'a.yaml': 'one' });
    fs.utimesSync(at('a.yaml'), 1, 1);
    const before = await list();
    fs.writeFileSync(at('a.yaml'), 'two');
    fs.utimesSync(at('a.yaml'), 1, 1);
    expect((await list()).files).not.toEqual(before.files);
  });
});

describe('a save', () => {
  test('replaces a file whole, and keeps its mode, encoding, line ends and links', async () => {
    const { at, change, save, onDisk } = await served({
      'a.sh': Buffer.from('caf\xe9\r\n', 'latin1'),
      alias: { link: 'a.sh' },
    });
    fs.chmodSync(at('a.sh'), 0o750);
    const reader = fs.openSync(at('a.sh'));
    expect((await save(change('alias', 'café\nthé\n'))).ok).toBe(true);
    expect(fs.readFileSync(reader, 'latin1')).toBe('caf\xe9\r\n');
    fs.closeSync(reader);
    expect(onDisk('a.sh')).toBe('caf\xe9\r\nth\xe9\r\n');
    expect(fs.statSync(at('a.sh')).mode & 0o777).toBe(0o750);
    expect(fs.readlinkSync(at('alias'))).toBe('a.sh');

    expect((await save(change('alias', 'x'), change('a.sh', 'y'))).message).toContain('are one file');
    await save(change('alias', null));
    expect(fs.readdirSync(at('.'))).toEqual(['.git', 'a.sh']);
  });

  test('makes and removes folders for a file that moves', async () => {
    const { at, change, save } = await served({ 'old/deep/a.sh': 'a' });
    await save(change('old/deep/a.sh', null), change('new/a.sh', 'a', 0o700));
    expect(fs.readdirSync(at('.'))).toEqual(['.git', 'new']);
    expect(fs.statSync(at('new/a.sh')).mode & 0o777).toBe(0o700);
  });

  test('writes nothing if any file has changed, or cannot be written', async () => {
    const { at, change, save, onDisk } = await served({ a: 'a', b: 'b', c: 'c', 'lib/x': 'x' });
    const changes = await Promise.all([
      change('a', '1'),
      change('b', '2'),
      change('c', null),
      change('d', '4'),
    ]);
    for (const name of 'bcd') fs.writeFileSync(at(name), 'theirs');
    expect((await save(...changes, change('new/e', '5'))).stale).toEqual(['b', 'c', 'd']);
    expect((await save(change('a', '1'), change('lib', '2'))).message).toBe(
      'lib cannot be saved: not a regular file.',
    );
    expect((await save(change('a', '1'), change('b/under', '2'))).message).toContain(
      'b/under cannot be saved',
    );
    expect([...'abcd'].map(onDisk)).toEqual(['a', 'theirs', 'theirs', 'theirs']);
    expect(fs.readdirSync(at('.'))).toEqual(['.git', 'a', 'b', 'c', 'd', 'lib']);
  });

  test('lets only one of two tabs win', async () => {
    const { change, save } = await served({ a: 'a' });
    const changes = await Promise.all([change('a', '1'), change('a', '2')]);
    const replies = await Promise.all(changes.map((one) => save(one)));
    expect(replies.map(({ ok }) => ok).sort()).toEqual([false, true]);
  });
});

test('a port that is taken makes way for the next', async () => {
  const { port } = await served({});
  const options = { site: async () => ({}), routes: {} };
  await expect(startServer({ ...options, ports: [Number(port)] })).rejects.toThrow('EADDRINUSE');
  const { url, close } = await startServer({ ...options, ports: [Number(port), 0] });
  await close();
  expect(new URL(url).port).not.toBe(port);
});

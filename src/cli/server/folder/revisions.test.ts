import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { makeRepository } from '../../../testing/repository';
import { folderRoutes } from './routes';
import { targetAt } from './target';

const scratch = mkdtempSync(join(tmpdir(), 'hotplate-'));
afterAll(() => rmSync(scratch, { recursive: true }));

const FILES = {
  'stack/main.yaml': 'heat_template_version: rocky\nresources: {node: {type: lib/node.yaml}}\n',
  'stack/lib/node.yaml': 'heat_template_version: rocky\n',
  'stack/notes.txt': 'old\r\n',
  'stack/openrc': 'export OS_PASSWORD=hunter22\n',
  'stack/link.txt': { linkTo: '../private.txt' },
  'private.txt': 'private',
};

const routesFor = async (path) => folderRoutes(await targetAt(path));
const pathsIn = ({ files }) => files.map(({ path }) => path).sort();

test('gives the served folder as git has it, without credentials or anything beyond it', async () => {
  const { top, git, write } = makeRepository(scratch, FILES);
  git('branch', 'release');
  write({ 'stack/notes.txt': 'new\n', 'stack/added.txt': '', 'stack/openrc': null });
  const routes = await routesFor(join(top, 'stack'));
  expect(await routes['folder/revisions']({})).toEqual({ names: ['HEAD', 'main', 'release'] });

  const reply = await routes['folder/revision']({ name: 'release', also: ['../private.txt', 'added.txt'] });
  expect(reply.commit).toBe(git('rev-parse', 'HEAD').trim());
  expect(pathsIn(reply)).toEqual(['lib/node.yaml', 'main.yaml', 'notes.txt']);
  expect(reply.files.find(({ path }) => path === 'notes.txt')).toMatchObject({
    text: 'old\n',
    form: { eol: '\r\n' },
  });
  expect(pathsIn(await routes['folder/revision']({ name: 'HEAD', also: [], allowed: ['openrc'] }))).toContain(
    'openrc',
  );
  await expect(routes['folder/revision']({ name: 'absent', also: [] })).rejects.toThrow(
    'no single commit called absent',
  );
});

test('gives a served file with those that it named then', async () => {
  const { top, write } = makeRepository(scratch, FILES);
  write({ 'stack/main.yaml': 'heat_template_version: rocky\n', 'stack/lib/node.yaml': null });
  const routes = await routesFor(join(top, 'stack/main.yaml'));
  expect(pathsIn(await routes['folder/revision']({ name: 'HEAD', also: [] }))).toEqual([
    'lib/node.yaml',
    'main.yaml',
  ]);
});

test('offers nothing outside a repository', async () => {
  expect(await (await routesFor(scratch))['folder/revisions']({})).toEqual({ names: [] });
});

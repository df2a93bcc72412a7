import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { builtCommand } from '../testing/command';

const { hotplate, folder, bundle } = builtCommand();

const LONG = `heat_template_version: 2016-10-14
resources:
${Array.from({ length: 200 }, (_, index) => `  r${index}: {type: OS::Heat::None}\n`).join('')}`;

test.each([
  'upgrade long.yaml --to 2021-04-16',
  'edit long.yaml rename r1 first',
  'clean long.yaml',
  'build long.yaml',
  'inspect long.yaml',
  'graph long.yaml --format mermaid',
  'diff long.yaml long.yaml --format json',
  'lint long.yaml --format sarif',
])('%s fails if the disk takes only a part of the result', (command) => {
  writeFileSync(join(folder, 'long.yaml'), LONG);
  // A limit on the size of files cuts a write short just as a full disk does.
  const script = `ulimit -f 1; exec "$0" ${command} > result`;
  const { status, stderr } = spawnSync('sh', ['-c', script, bundle], { cwd: folder, encoding: 'utf8' });
  expect([status, stderr]).toEqual([2, 'hotplate: cannot write the result: file too large\n']);
});

test.each(['SIGINT', 'SIGTERM', 'SIGHUP'])('%s during --write leaves the folder as it was', (signal) => {
  writeFileSync(join(folder, 'long.yaml'), LONG);
  // This stands in for a slow disk: the signal comes while the new text is being flushed.
  const slowDisk = `require('node:fs').fsync = () => {
  setTimeout(() => {}, 60_000);
  process.kill(process.pid, '${signal}');
};`;
  writeFileSync(join(folder, 'slow-disk.cjs'), slowDisk);
  const before = readdirSync(folder);
  const args = ['-r', './slow-disk.cjs', bundle, 'edit', 'long.yaml', '--write', 'rename', 'r1', 'first'];
  expect(spawnSync(process.execPath, args, { cwd: folder }).signal).toBe(signal);
  expect(readdirSync(folder)).toEqual(before);
  expect(readFileSync(join(folder, 'long.yaml'), 'utf8')).toBe(LONG);
});

test('--write leaves the file as it was if the disk takes only a part of the new text', () => {
  writeFileSync(join(folder, 'long.yaml'), LONG);
  const before = readdirSync(folder);
  const script = 'ulimit -f 1; exec "$0" edit long.yaml --write rename r1 first';
  expect(spawnSync('sh', ['-c', script, bundle], { cwd: folder }).status).not.toBe(0);
  expect(readFileSync(join(folder, 'long.yaml'), 'utf8')).toBe(LONG);
  expect(readdirSync(folder)).toEqual(before);
});

const NAME = 'a\\e]0;title\\a\\x9b2J\\u202eb\\nforged';
const TRICKY = `heat_template_version: 2013-05-23
resources:
  "${NAME}": {type: OS::Heat::Value, properties: {value: {str_split: a}, "${NAME}": 1}}
  user: {type: OS::Heat::Value, properties: {value: {get_resource: "${NAME}"}}}
`;

test.each([
  ['upgrade', 'tricky.yaml', '--to', '2021-04-16'],
  ['edit', 'tricky.yaml', 'remove', 'a\x1b]0;title\x07\x9b2J\u202eb\nforged'],
  ['inspect', 'tricky.yaml'],
  ['diff', '-', 'tricky.yaml'],
  ['diff', '-', 'tricky.yaml', '--format', 'json'],
  ['diff', '-', 'tricky.yaml', '--format', 'markdown'],
])('a name cannot steer the terminal: %s %s %s', (...args) => {
  writeFileSync(join(folder, 'tricky.yaml'), TRICKY);
  const { stdout, stderr } = hotplate(args);
  const said = args[0] === 'edit' ? stderr : stdout + stderr;
  expect(said).toContain('title');
  expect(said).not.toMatch(/[^\P{Cc}\n]|\u202e|^forged/mu);
});

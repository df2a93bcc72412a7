/** `diff --base`, on repositories that are made here. */
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { builtCommand } from '../../testing/command';
import { makeRepository } from '../../testing/repository';

const { hotplate, folder } = builtCommand();

const HEADER = 'heat_template_version: 2021-04-16\n';
const mainOf = (type) => `${HEADER}parameters:
  zone: {type: string, default: a}
resources:
  node: {type: ${type}, properties: {zone: {get_param: zone}}}
`;
const NODE = `${HEADER}parameters:
  zone: {type: string}
resources:
  db:
    type: OS::Nova::Server
    properties:
      flavor: small
      image: debian
      networks: [{network: lan}]
      availability_zone: {get_param: zone}
      user_data: {get_file: boot.sh}
`;
const FILES = {
  'stacks/main.yaml': mainOf('../lib/node.yaml'),
  'lib/node.yaml': NODE,
  'lib/boot.sh': 'echo one\n',
  'envs/live.yaml': 'parameters: {zone: b}\n',
};

const diff = ({ top }, words, cwd = '.') =>
  hotplate(['diff', '--base', ...words.split(' ')], '', join(top, cwd));
const lastLine = ({ stdout, stderr }) => stdout.trim().split('\n').at(-1) || stderr;

test('reads nested files and environments from the revision, and changes nothing on disk', () => {
  const repository = makeRepository(folder, FILES);
  repository.commit({ 'envs/live.yaml': 'parameters: {zone: c}\n' });
  repository.write({ 'lib/boot.sh': 'echo two\n' });
  const state = () => [
    statSync(join(repository.top, '.git/index')).mtimeMs,
    readFileSync(join(repository.top, 'lib/boot.sh'), 'utf8'),
  ];
  const before = state();

  const { stdout, status } = diff(repository, 'HEAD~1 stacks/main.yaml -e envs/live.yaml --fail-on replaced');
  expect(status).toBe(1);
  expect(stdout).toContain(
    'Compared HEAD~1:stacks/main.yaml (HEAD~1:envs/live.yaml) with stacks/main.yaml (envs/live.yaml).',
  );
  expect(stdout).toContain('from b to c');
  expect(stdout).toContain('../lib/boot.sh changed');
  for (const [words, cwd] of [
    ['HEAD .'],
    ['main main.yaml -e ../envs/live.yaml', 'stacks'],
    [`HEAD ${repository.top}/stacks`, '..'],
  ]) {
    const result = diff(repository, words, cwd);
    expect(lastLine(result)).toBe('1 replaced, 1 updated.');
    expect(result.stdout).not.toContain('from b to c');
  }
  expect(state()).toEqual(before);
  expect(repository.git('status', '--porcelain', '--ignored')).toBe(' M lib/boot.sh\n');
});

test('finds no change in line ends that git converts', () => {
  const repository = makeRepository(folder, { ...FILES, '.gitattributes': '* text eol=crlf\n' });
  repository.write({ 'lib/boot.sh': null });
  repository.git('checkout', 'lib/boot.sh');
  expect(readFileSync(join(repository.top, 'lib/boot.sh'), 'utf8')).toBe('echo one\r\n');
  expect(lastLine(diff(repository, 'HEAD .'))).toBe('No changes: 2 unchanged.');
});

test('follows renamed files, and takes a new root or folder for a new stack', () => {
  const repository = makeRepository(folder, FILES);
  repository.git('mv', 'stacks/main.yaml', 'stacks/naïve.yaml');
  repository.git('mv', 'envs/live.yaml', 'envs/prod.yaml');
  repository.write({ 'more/cache.yaml': `${HEADER}resources: {key: {type: OS::Heat::RandomString}}\n` });
  expect(lastLine(diff(repository, 'HEAD stacks/naïve.yaml -e envs/prod.yaml'))).toBe(
    'No changes: 2 unchanged.',
  );
  for (const path of ['more/cache.yaml', 'more'])
    expect(diff(repository, `HEAD ${path}`).stdout).toMatch(/^Compared no stack with[\s\S]*^1 added\.$/m);
});

test('sees a root that is deleted, and a change in a hidden folder', () => {
  const repository = makeRepository(folder, {
    ...FILES,
    'old.yaml': `${HEADER}resources: {key: {type: OS::Heat::None}}\n`,
    '.ci/a.yaml': NODE,
  });
  repository.write({ 'old.yaml': null });
  expect(diff(repository, 'HEAD . --fail-on deleted').stderr).toContain('key is deleted');
  repository.write({ '.ci/a.yaml': NODE.replace('debian', 'fedora') });
  expect(diff(repository, 'HEAD .')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('.ci/a.yaml has changed'),
  });
});

test('gives both sides the files that git does not track, and says so', () => {
  const repository = makeRepository(folder, { ...FILES, '.gitignore': 'boot.sh\n' });
  repository.write({ 'local.yaml': 'parameters: {zone: z}\n' });
  const words = 'HEAD stacks/main.yaml -e local.yaml';
  const shared = diff(repository, words);
  expect(shared.stdout).toContain('taken to be the same on both sides: local.yaml and lib/boot.sh.');
  expect(lastLine(shared)).toBe('Nothing differs in what could be compared: 2 unchanged.');
  // An environment that the change adds is a change.
  repository.git('add', 'local.yaml');
  expect(diff(repository, words).stdout).toContain('from a to z');
});

test('follows the links and submodules of the revision', () => {
  const library = makeRepository(folder, { 'node.yaml': NODE, 'boot.sh': 'echo one\n' });
  const repository = makeRepository(folder, {
    'main.yaml': mainOf('lib/node.yaml'),
    lib: { linkTo: 'vendor' },
    loop: { linkTo: 'loop' },
  });
  repository.git('submodule', 'add', library.top, 'vendor');
  repository.commit();
  expect(lastLine(diff(repository, 'HEAD main.yaml'))).toBe('No changes: 2 unchanged.');
  repository.write({ 'vendor/boot.sh': 'echo two\n' });
  expect(lastLine(diff(repository, 'HEAD main.yaml'))).toBe('1 replaced, 1 updated.');
  repository.write({ lib: { linkTo: 'copy' }, 'copy/node.yaml': NODE, 'copy/boot.sh': 'echo one\n' });
  expect(lastLine(diff(repository, 'HEAD main.yaml'))).toBe('No changes: 2 unchanged.');
});

test('prints nothing of a file outside the project that only the revision links to', () => {
  writeFileSync(join(folder, 'token'), 'SECRET\n');
  const repository = makeRepository(folder, { ...FILES, 'lib/boot.sh': { linkTo: join(folder, 'token') } });
  repository.write({ 'lib/boot.sh': 'echo two\n' });
  for (const format of ['text', 'json', 'markdown']) {
    const { stdout, stderr } = diff(repository, `HEAD stacks --format ${format}`);
    expect(stdout).toContain('node/db is replaced');
    expect(stdout + stderr).not.toContain('SECRET');
  }
});

test('says what is wrong with a revision or a path', () => {
  const repository = makeRepository(folder, { ...FILES, '.gitignore': 'out\n', 'out/a.yaml': NODE });
  writeFileSync(join(folder, 'loose.yaml'), NODE);
  for (const [words, message] of [
    ['absent stacks', 'git has no single commit called absent.'],
    ['HEAD..main stacks', 'no single commit'],
    ['--all stacks', 'no single commit'],
    ['HEAD absent.yaml', 'absent.yaml: cannot be read'],
    ['HEAD out/a.yaml', 'Git ignores this'],
    ['HEAD ../loose.yaml', 'not a git repository'],
    ['HEAD stacks lib', 'Usage'],
    ['HEAD -', 'not standard input'],
  ])
    expect(diff(repository, words), words).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(message),
    });
});

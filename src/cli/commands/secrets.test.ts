import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { builtCommand } from '../../testing/command';

const { folder, bundle } = builtCommand();
const HEAD = 'heat_template_version: 2021-04-16\n';

function write(files) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
}

function run(where, ...args) {
  const { status, stdout, stderr } = spawnSync(bundle, args, { cwd: join(folder, where), encoding: 'utf8' });
  return { status, stdout, all: stdout + stderr };
}

describe('hidden values', () => {
  const TEMPLATE = `${HEAD}parameters:
  pw: {type: string, hidden: true, default: CANARY1}
  pin:
    type: string
    hidden: true
    default: 0123456
outputs:
  pin: {value: {list_join: [':', [admin, {get_param: pin}]]}}
`;

  test('are masked in lint’s excerpts and messages', () => {
    write({ 'hidden/t.yaml': TEMPLATE });
    const { all } = run('hidden', 'lint', 't.yaml');
    expect(all).toContain('  3 |   pw: {type: string, hidden: true, default: ******}\n    |   ^^\n');
    expect(all).toContain('YAML reads ****** as an octal number, which is ******.');
    expect(all).toContain('  7 |     default: ******\n    |              ^^^^^^\n');
    for (const format of ['text', 'json', 'sarif'])
      expect(run('hidden', 'lint', 't.yaml', '--format', format).all).not.toMatch(/CANARY|123456|42798/);
  });

  test('are masked by inspect, unless it is asked to show them', () => {
    write({ 'hidden/t.yaml': TEMPLATE });
    const inspect = (...flags) => JSON.parse(run('hidden', 'inspect', 't.yaml', '-Ppin=7', ...flags).stdout);
    expect(inspect()).toMatchObject({
      parameters: { pw: '******', pin: '******' },
      outputs: { pin: '******' },
    });
    expect(inspect('--show-hidden')).toMatchObject({
      parameters: { pw: 'CANARY1' },
      outputs: { pin: 'admin:7' },
    });
  });

  test('are not quoted from a line with a YAML error', () => {
    write({
      'broken/t.yaml': `${HEAD}parameters: {pw: {type: string, hidden: true}}\n`,
      'broken/env.yaml': 'parameters:\n  pw: *CANARY\n',
      'broken/b.yaml': `${HEAD}parameters:\n  pw:\n    hidden: true\n    default: !CANARY\n`,
    });
    for (const args of [
      ['lint', 't.yaml', '-e', 'env.yaml'],
      ['lint', 'env.yaml'],
      ['lint', 'b.yaml'],
      ['inspect', 't.yaml', '-e', 'env.yaml'],
      ['upgrade', 'b.yaml', '--to', 'wallaby'],
      ['edit', 'b.yaml', 'remove', 'pw'],
    ]) {
      const { status, all } = run('broken', ...args);
      expect([status, all]).toEqual([1, expect.stringMatching(/(env|b)\.yaml:[25]/)]);
      expect(all).not.toContain('CANARY');
    }
  });
});

describe('a file outside the project', () => {
  const reading = (...names) =>
    `${HEAD}outputs:\n${names.map((name, index) => `  o${index}: {value: {get_file: '${name}'}}\n`).join('')}`;
  const outputs = (...args) => Object.values(JSON.parse(run(...args).stdout).outputs);

  test('is masked wherever its name really leads, and so is git’s own folder', () => {
    write({
      'token.txt': 'CANARY',
      'repo/lib/boot.sh': 'echo',
      'repo/stacks/t.yaml': reading(
        '../lib/boot.sh',
        '../../token.txt',
        `file://${folder}/token.txt`,
        'link.txt',
        '../.git/config',
      ),
    });
    execFileSync('git', ['init', '-q'], { cwd: join(folder, 'repo') });
    symlinkSync('../../token.txt', join(folder, 'repo/stacks/link.txt'));
    const masked = ['echo', '******', '******', '******', '******'];
    expect(outputs('repo/stacks', 'inspect', 't.yaml')).toEqual(masked);
    expect(outputs('.', 'inspect', 'repo/stacks/t.yaml')).toEqual(masked);
    expect(outputs('repo/stacks', 'inspect', 't.yaml', '--show-hidden')[3]).toBe('CANARY');
  });

  test('without git, is one beyond the named folders and the working directory', () => {
    write({
      'token.txt': 'CANARY',
      'here/a.txt': 'a',
      'there/b.txt': 'b',
      'there/t.yaml': reading('../here/a.txt', 'b.txt', '../token.txt'),
    });
    expect(outputs('here', 'inspect', '../there/t.yaml')).toEqual(['a', 'b', '******']);
  });

  test('is not printed when a template or environment is a link to it', () => {
    write({ 'private.yaml': `${HEAD}CANARY: 1\nresources: {CANARY: {}}\n`, 'links/ok.yaml': HEAD });
    symlinkSync('../private.yaml', join(folder, 'links/t.yaml'));
    for (const args of [
      ['lint', '.'],
      ['lint', '.', '--format', 'json'],
      ['lint', 'ok.yaml', '-e', 't.yaml'],
      ['inspect', 't.yaml'],
      ['graph', 't.yaml'],
      ['build', 't.yaml'],
      ['clean', 't.yaml'],
      ['upgrade', 't.yaml', '--to', 'wallaby'],
    ]) {
      const { status, all } = run('links', ...args);
      expect(status).toBeGreaterThan(0);
      expect(all).toContain('outside the project');
      expect(all).not.toContain('CANARY');
    }
  });

  test.each([
    `${HEAD}resources:\n  @insert: file:../part.yaml\n`,
    `${HEAD}resources:\n  a: {type: FileInclude, Path: ../part.yaml, SubKey: a}\n`,
  ])('is included by build only on request %#', (source) => {
    write({
      'part.yaml': 'a: {type: OS::Heat::Value, properties: {name: CANARY}}\n',
      'source/t.yaml': source,
    });
    expect(run('source', 'build', 't.yaml')).toMatchObject({
      status: 1,
      stdout: '',
      all: expect.stringContaining('../part.yaml is outside the project'),
    });
    expect(run('source', 'graph', 't.yaml').all).not.toContain('CANARY');
    expect(run('source', 'build', 't.yaml', '--show-hidden').stdout).toContain('CANARY');
  });
});

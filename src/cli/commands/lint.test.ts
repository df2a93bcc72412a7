import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { builtCommand } from '../../testing/command';

const { hotplate, folder } = builtCommand();

function write(files) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
}

const HEAD = 'heat_template_version: rocky\n';
const MISSPELT = `${HEAD}resources:\n  key:\n    type: OS::Heat::RandomString\n    properties: {lenght: 8}\n`;

describe('lint', () => {
  test('shows each problem with its source', () => {
    expect(hotplate(['lint', '-'], MISSPELT)).toMatchObject({
      status: 1,
      stdout: `<stdin>:5:18: error: OS::Heat::RandomString has no property lenght. Did you mean length? [unknown-property]
  5 |     properties: {lenght: 8}
    |                  ^^^^^^
    = unsafe fix (a guess): Change to length

1 error in 1 file. 1 unsafe fix needs --fix --unsafe-fixes.
`,
    });
  });

  test.each(['', '# to do\n'])('fails on the blank text %j, as inspect does', (text) => {
    expect(hotplate(['lint', '-'], text)).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('[not-a-template]'),
    });
    expect(hotplate(['inspect', '-'], text).status).toBe(1);
  });

  test('passes a warning, unless it is strict', () => {
    const text = `${HEAD}resources: {a: {type: Site::Thing}}\n`;
    expect(hotplate(['lint', '-'], text).status).toBe(0);
    expect(hotplate(['lint', '--strict', '-'], text).status).toBe(1);
  });

  test('finds the templates in a folder, and follows environments and nested files', () => {
    write({
      'tree/main.yaml': `${HEAD}resources:\n  a: {type: Site::Key}\n`,
      'tree/env/site.yaml': 'resource_registry: {Site::Key: ../lib/my key.yaml}\n',
      'tree/lib/my key.yaml': MISSPELT,
      'tree/.git/old.yaml': MISSPELT,
      'tree/ci.yaml': 'resources: [}\n',
    });
    const args = ['lint', 'tree', '-e', 'tree/env/site.yaml', '--format'];
    expect(JSON.parse(hotplate([...args, 'json']).stdout)).toMatchObject([
      { file: 'tree/lib/my key.yaml', line: 5, column: 18, severity: 'error', rule: 'unknown-property' },
      {
        file: 'tree/main.yaml',
        line: 3,
        rule: 'nested-template',
        origin: { file: 'tree/lib/my key.yaml', line: 5 },
      },
    ]);
    const [run] = JSON.parse(hotplate([...args, 'sarif']).stdout).runs;
    expect(run.results[0]).toMatchObject({ ruleId: 'unknown-property', level: 'error' });
    expect(run.results[0].locations[0].physicalLocation).toEqual({
      artifactLocation: { uri: 'tree/lib/my%20key.yaml' },
      region: { startLine: 5, startColumn: 18, endColumn: 24 },
    });
    expect(run.tool.driver.rules.map(({ id }) => id)).toContain('nested-template');
  });

  test('--fix keeps line ends, and judges a parent by its mended child', () => {
    write({
      'fix/a.yaml': `${HEAD}resources: {a: {type: b.yaml}}\n`,
      'fix/b.yaml': MISSPELT.replaceAll('\n', '\r\n'),
    });
    expect(hotplate(['lint', '--fix', '--unsafe-fixes', 'fix'])).toMatchObject({
      status: 0,
      stdout: 'No problems in 2 files.\n',
      stderr: 'fix/b.yaml:5: fixed: Change to length [unknown-property]\n',
    });
    expect(readFileSync(join(folder, 'fix/b.yaml'), 'utf8')).toBe(
      MISSPELT.replace('lenght', 'length').replaceAll('\n', '\r\n'),
    );
  });

  test('--fix applies only safe fixes, and every format tells which are which', () => {
    const text = `${HEAD}resources:
  db:
    type: OS::Nova::Server
    properties: {flavor: f, image: i, networks: [{uuid: lan}], user_data: '#cloud-config'}
`;
    write({ 'safety.yaml': text });
    const lint = (...flags) => hotplate(['lint', 'safety.yaml', ...flags]).stdout;
    expect(lint()).toContain('--fix can mend 1. 1 unsafe fix needs --fix --unsafe-fixes.');
    const marks = [{ fixSafety: 'safe' }, { fix: 'Set user_data_format to RAW', fixSafety: 'unsafe' }];
    expect(JSON.parse(lint('--format', 'json'))).toMatchObject(marks);
    const { results } = JSON.parse(lint('--format', 'sarif')).runs[0];
    expect(results.map(({ properties }) => properties)).toMatchObject(marks);

    expect(lint('--fix')).toContain('= unsafe fix (may change a running stack): Set user_data_format to RAW');
    expect(readFileSync(join(folder, 'safety.yaml'), 'utf8')).toBe(text.replace('uuid', 'network'));
    expect(lint('--fix', '--unsafe-fixes')).toBe('No problems in 1 file.\n');
  });

  test('fails on a folder with no template, whatever else is named', () => {
    write({ 'bare/env.yaml': 'parameters: {a: 1}\n' });
    const stderr = 'bare: There is no template in this folder.\n';
    expect(hotplate(['lint', 'bare'])).toMatchObject({ status: 2, stdout: '', stderr });
    expect(hotplate(['lint', 'bare', '-'], HEAD)).toMatchObject({ status: 2, stderr });
  });

  test('reports a template in a folder whose version key is misspelt or missing', () => {
    const body = 'resources: {a: {type: OS::Heat::None}}\n';
    write({
      'keys/a.yaml': HEAD,
      'keys/b.yaml': `heat_templat_version: rocky\n${body}`,
      'keys/c.yaml': body,
    });
    const { status, stdout } = hotplate(['lint', 'keys', '--format', 'json']);
    expect(status).toBe(1);
    expect(JSON.parse(stdout).filter(({ rule }) => rule === 'template-version')).toMatchObject([
      { file: 'keys/b.yaml' },
      { file: 'keys/c.yaml' },
    ]);
  });

  test('reports the other files when one is absent', () => {
    const { status, stdout, stderr } = hotplate(['lint', 'gone.yaml', '-'], MISSPELT);
    expect([status, stderr]).toEqual([2, 'gone.yaml: cannot be read: no such file or directory\n']);
    expect(stdout).toContain('1 error in 1 file.');
  });

  test.each([[['-P', 'size']], [['--format', 'xml']], [['--fix']], [['-e', 'gone.yaml']]])(
    '%j is wrong usage',
    (args) => {
      expect(hotplate(['lint', '-', ...args], MISSPELT)).toMatchObject({ status: 2, stdout: '' });
    },
  );

  test('prints no control characters from a template', () => {
    expect(hotplate(['lint', '-'], `${HEAD}"\\e[2J": 1\n`).stdout).toMatch(/^[^\p{Cc}]*cannot have {2}\[2J/u);
  });
});

describe('inspect', () => {
  test.each([
    [['-P', 'a=1;b=2'], { a: '1', b: '2' }],
    [['-P', 'a=1;b=2', '-P', 'b=3'], { a: '1;b=2', b: '3' }],
    [['-P', 'a=cd /; ls'], { a: 'cd /; ls' }],
  ])('splits only a lone -P of several pairs at semicolons: %j', (options, parameters) => {
    const template = `${HEAD}parameters: {a: {type: string}, b: {type: string}}\n`;
    expect(JSON.parse(hotplate(['inspect', '-', ...options], template).stdout).parameters).toEqual(
      parameters,
    );
  });

  test('takes -P over parameter_defaults, reads files as they are, and keeps floats', () => {
    write({
      'look/main.yaml': `${HEAD}parameters: {a: {type: number}, b: {type: string}}\noutputs: {o: {value: {get_file: boot.sh}}}\n`,
      'look/boot.sh': 'echo\r\n',
      'look/env.yaml': 'parameters: {b: x}\nparameter_defaults: {a: 2}\n',
    });
    const { status, stdout } = hotplate(['inspect', 'look/main.yaml', '-e', 'look/env.yaml', '-Pa=1.0']);
    expect(status).toBe(0);
    expect(stdout).toContain('"a": 1.0');
    expect(JSON.parse(stdout)).toMatchObject({ parameters: { b: 'x' }, outputs: { o: 'echo\r\n' } });
  });

  test('prints an invalid template too', () => {
    const { status, stdout, stderr } = hotplate(['inspect', '-'], MISSPELT);
    expect(JSON.parse(stdout).properties).toEqual({ key: { lenght: 8 } });
    expect([status, stderr]).toEqual([1, expect.stringMatching(/^<stdin>:5: .*lenght/)]);
  });
});

test.each([['inspect'], ['graph'], ['upgrade', '--to', 'wallaby']])(
  '%s says that an environment overrides a -P',
  (...command) => {
    write({ 'wins.yaml': 'parameters:\n  size: 12\n' });
    const template = `${HEAD}parameters: {size: {type: number}}\n`;
    expect(hotplate([...command, '-', '-e', 'wins.yaml', '-Psize=20'], template)).toMatchObject({
      status: 0,
      stderr: expect.stringContaining('warning: -P size is overridden by wins.yaml:2'),
    });
  },
);

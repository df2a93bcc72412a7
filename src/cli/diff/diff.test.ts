/** What `diff` compares when it is given folders, and what its gate stops. */
import { mkdirSync, mkdtempSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { builtCommand } from '../../testing/command';

const { hotplate, folder } = builtCommand();

const HEADER = 'heat_template_version: 2021-04-16\n';
const server = (name = 'db', { image = 'debian', zone = 'zone' } = {}) => `${HEADER}parameters:
  ${zone}: {type: string, default: a}
resources:
  ${name}:
    type: OS::Nova::Server
    properties: {flavor: m, image: ${image}, availability_zone: {get_param: ${zone}}, networks: [{network: lan}]}
`;
const GATE = ['--fail-on', 'replaced,deleted'];

/** The new folder is the old one with `changes` made, where null deletes a file. Paths come back without the scratch folder. */
function diff(old, changes, ...args) {
  const top = basename(mkdtempSync(join(folder, 'case')));
  for (const [side, files] of Object.entries({ old, new: { ...old, ...changes } }))
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, top, side, path)), { recursive: true });
      if (text?.linkTo) symlinkSync(text.linkTo, join(folder, top, side, path));
      else if (text !== null) writeFileSync(join(folder, top, side, path), text);
    }
  const operands = args[0]?.startsWith('old') ? args.splice(0, 2) : ['old', 'new'];
  const options = args.map((word) => word.replace(/^(?=(?:old|new)\/)/, `${top}/`));
  const { status, stdout, stderr } = hotplate([
    'diff',
    ...operands.map((path) => `${top}/${path}`),
    ...options,
  ]);
  return { status, stdout: stdout.replaceAll(`${top}/`, ''), stderr: stderr.replaceAll(`${top}/`, '') };
}

const comparedIn = ({ stdout }) => [...stdout.matchAll(/^Compared (.*)\.$/gm)].map(([, what]) => what);

describe('environments', () => {
  test.each(['old', 'new'])('of the %s template do not hide a change to what they map', (side) => {
    const files = {
      'main.yaml': `${HEADER}resources: {db: {type: My::Database}}`,
      'prod.yaml': 'resource_registry: {My::Database: db.yaml}',
      'db.yaml': server(),
    };
    const compared = (changes) =>
      diff(files, changes, 'old/main.yaml', 'new/main.yaml', '-e', `${side}/prod.yaml`);
    expect(compared({})).toMatchObject({ status: 0 });
    expect(compared({ 'db.yaml': server('other') })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(
        `differs from ${side}/db.yaml, but ${side}/prod.yaml makes both sides use`,
      ),
    });
  });

  const old = {
    'main.yaml': server(),
    'dev.yaml': 'parameters: {zone: dev}',
    'prod.yaml': 'parameters: {zone: x}',
  };
  const moved = { 'prod.yaml': 'parameters: {zone: y}' };

  test('each one that fits is compared, and every format says so', () => {
    const text = diff(old, moved, ...GATE);
    expect(comparedIn(text)).toEqual([
      'old/main.yaml (old/dev.yaml) with new/main.yaml (new/dev.yaml)',
      'old/main.yaml (old/prod.yaml) with new/main.yaml (new/prod.yaml)',
    ]);
    expect(text.status).toBe(1);
    expect(text.stdout).toMatch(/\n1 replaced, 1 unchanged in 2 comparisons\.\n$/);
    expect(comparedIn(diff(old, moved, '--format', 'markdown'))).toEqual(comparedIn(text));
    expect(JSON.parse(diff(old, moved, '--format', 'json').stdout)).toMatchObject({
      resources: { db: { change: 'replaced' } },
      summary: { replaced: 1, unchanged: 1 },
      compared: [
        { new: { root: 'new/main.yaml', environments: ['new/dev.yaml'] }, summary: { replaced: 0 } },
        { old: { root: 'old/main.yaml', environments: ['old/prod.yaml'] }, summary: { replaced: 1 } },
      ],
    });
    expect(diff(old, {}, ...GATE)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('No changes'),
    });
    expect(diff(old, moved, '-e', 'dev.yaml', ...GATE).status).toBe(0);
  });

  test('a single template is compared with a folder under them too', () => {
    expect(diff(old, moved, 'old/main.yaml', 'new', ...GATE).stderr).toContain('db is replaced');
  });

  test('one that ends in .env counts, and so does one that is renamed', () => {
    const before = { 'main.yaml': server(), 'site.env': 'parameter_defaults: {zone: x}' };
    const renamed = diff(before, { 'site.env': null, 'live.env': 'parameter_defaults: {zone: y}' }, ...GATE);
    expect(comparedIn(renamed)).toEqual(['old/main.yaml (old/site.env) with new/main.yaml (new/live.env)']);
    expect(renamed.status).toBe(1);
  });

  test('each goes to the root that it is about', () => {
    const files = {
      'db.yaml': server('db', { zone: 'db_zone' }),
      'web.yaml': server('web', { zone: 'web_zone' }),
      'env/db.yaml': 'parameter_defaults: {db_zone: x}',
      'env/web.yaml': 'parameters: {web_zone: x}',
    };
    const both = [
      'old/db.yaml (old/env/db.yaml) with new/db.yaml (new/env/db.yaml)',
      'old/web.yaml (old/env/web.yaml) with new/web.yaml (new/env/web.yaml)',
    ];
    expect(comparedIn(diff(files, {}))).toEqual(both);
    expect(comparedIn(diff(files, {}, '-e', 'env/web.yaml')).sort()).toEqual(both);
    expect(comparedIn(diff(files, {}, '--root', 'db.yaml'))).toEqual([both[0]]);
  });

  test('one for a nested template shows that it is also launched alone', () => {
    const files = {
      'test.yaml': `${HEADER}resources: {it: {type: main.yaml}}`,
      'main.yaml': server(),
      'prod.yaml': 'parameters: {zone: x}',
    };
    expect(diff(files, moved, ...GATE).stderr).toContain('db is replaced');
  });

  const layered = `${HEADER}parameters:
  enabled: {type: boolean, default: false}
  size: {type: number, default: 8}
  note: {type: string, default: a}
resources:
  key: {type: OS::Heat::RandomString, condition: {get_param: enabled}, properties: {length: {get_param: size}}}
`;

  test.each([
    [
      'that set different things',
      { ...old, 'types.yaml': 'resource_registry: {OS::Nova::Server: OS::Heat::None}' },
      {},
      '-e',
    ],
    [
      'that are on one side only',
      old,
      { 'prod.yaml': null, 'live.yaml': 'parameters: {zone: y}' },
      '--old-environment',
    ],
    [
      'that change and fit nothing',
      { 'main.yaml': server() },
      { 'prod.yaml': 'parameters: {zoen: y}' },
      '-e',
    ],
    [
      'that do harm only together',
      {
        'main.yaml': layered,
        'base.yaml': 'parameters: {enabled: true, note: b}',
        'prod.yaml': 'parameters: {size: 9, note: c}',
      },
      { 'prod.yaml': 'parameters: {size: 10, note: c}' },
      'key comes out as replaced',
    ],
  ])('those %s are for the user to choose', (_, before, changes, advice) => {
    expect(diff(before, changes)).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(advice) });
  });

  test('a broken one on the old side is not passed over', () => {
    expect(diff({ ...old, 'prod.yaml': 'parameters: {zone: [' }, moved, '-e', 'prod.yaml')).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^old\/prod.yaml:1: /),
    });
  });

  test('their parameters win over -P, with a warning', () => {
    const { status, stderr } = diff(old, moved, '-e', 'prod.yaml', '-Pzone=z', ...GATE);
    expect(status).toBe(1);
    expect(stderr).toMatch(/-P zone is overridden by prod.yaml:1.*db is replaced/s);
  });
});

describe('an environment that -e names by its path in one checkout', () => {
  test.each([
    ['stacks/prod.yaml', 'new'],
    ['stacks/prod.yaml', 'old'],
    ['envs/prod.yaml', 'new'],
  ])('is read from each side’s own checkout: %s in %s', (path, side) => {
    const old = { 'stacks/main.yaml': server(), [path]: 'parameters: {zone: x}' };
    const changes = { [path]: 'parameters: {zone: y}' };
    const result = diff(old, changes, 'old/stacks', 'new/stacks', '-e', `${side}/${path}`, ...GATE);
    expect(comparedIn(result)).toEqual([
      `old/stacks/main.yaml (old/${path}) with new/stacks/main.yaml (new/${path})`,
    ]);
    expect(result).toMatchObject({ status: 1, stderr: expect.stringContaining('db is replaced') });
  });

  test('serves both sides if the other checkout lacks it', () => {
    const result = diff(
      { 'main.yaml': server() },
      { 'local.yaml': 'parameters: {zone: y}' },
      '-e',
      'new/local.yaml',
    );
    expect(comparedIn(result)).toEqual([
      'old/main.yaml (new/local.yaml) with new/main.yaml (new/local.yaml)',
    ]);
  });
});

describe('a changed file that the search of the folders leaves out', () => {
  const main = { 'main.yaml': server() };

  test.each([
    ['.envs/prod.yaml', ''],
    ['envs/prod', ''],
    ['prod.txt', ''],
    ['prod.yaml', 'description: Production\n'],
  ])('stops the comparison if it is the environment %s', (path, more) => {
    const old = { ...main, [path]: `${more}parameters: {zone: x}` };
    expect(diff(old, { [path]: `${more}parameters: {zone: y}` })).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(`${path} has changed and looks like an environment`),
    });
  });

  test('is found behind a link to a folder, even one that leads in a circle', () => {
    const old = {
      'stacks/main.yaml': server(),
      'stacks/envs': { linkTo: '../envs' },
      'stacks/again': { linkTo: '.' },
      'envs/prod.yaml': 'parameters: {zone: x}',
    };
    const changes = { 'envs/prod.yaml': 'parameters: {zone: y}' };
    expect(diff(old, changes, 'old/stacks', 'new/stacks').stderr).toContain(
      'hotplate: envs/prod.yaml has changed',
    );
    expect(diff(old, changes, 'old/stacks', 'new/stacks', '-e', 'envs/prod.yaml', ...GATE).stderr).toContain(
      'db is replaced',
    );
  });

  test.each([
    ['db', server()],
    ['db.template', '{"AWSTemplateFormatVersion": "2010-09-09", "Resources": {}}'],
  ])('stops the comparison if it is the root %s, unless other roots are chosen', (path, text) => {
    const old = { ...main, [path]: text };
    expect(diff(old, { [path]: null })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(`${path} has changed and looks like a template`),
    });
    expect(diff(old, { [path]: null }, '--root', 'main.yaml').status).toBe(0);
  });

  test('does not stop it if it is a nested template, or belongs to another tool', () => {
    const old = {
      'main.yaml': `${HEADER}resources: {outer: {type: .lib/outer.yaml}}`,
      '.lib/outer.yaml': `${HEADER}resources: {inner: {type: inner.yaml}}`,
      '.lib/inner.yaml': server(),
      '.ci/job.yaml': 'parameters: {retries: 1}',
    };
    const changes = {
      '.lib/inner.yaml': server('db', { image: 'alma' }),
      '.ci/job.yaml': 'parameters: {retries: 2}',
    };
    expect(diff(old, changes)).toMatchObject({ status: 0, stdout: expect.stringContaining('1 erased') });
  });
});

describe('roots', () => {
  const old = { 'db.yaml': server('db'), 'web.yaml': `${server('web')}# This makes it the likelier root.\n` };

  test.each([
    ['emptied', `${HEADER}resources: {}`],
    ['deleted', null],
  ])('the stack of one that is %s is not overlooked', (_, text) => {
    const result = diff(old, { 'db.yaml': text }, ...GATE);
    expect(result).toMatchObject({ status: 1, stderr: expect.stringContaining('db is deleted') });
    expect(result.stdout).not.toContain('No changes');
    expect(diff(old, { 'db.yaml': text }, '--root', 'web.yaml', ...GATE).status).toBe(0);
  });

  test('a new one adds a stack', () => {
    const result = diff(old, { 'cache.yaml': server('cache') }, ...GATE);
    expect(comparedIn(result)[0]).toBe('no stack with new/cache.yaml (no environment)');
    expect(result).toMatchObject({ status: 0, stdout: expect.stringContaining('1 added, 2 unchanged') });
  });

  test('a rename is followed only if there is no other root', () => {
    const rename = { 'db.yaml': null, 'data.yaml': server('db') };
    expect(comparedIn(diff({ 'db.yaml': server('db') }, rename))).toEqual([
      'old/db.yaml (no environment) with new/data.yaml (no environment)',
    ]);
    expect(diff(old, rename)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/db.yaml.*data.yaml/),
    });
  });

  test('a single template is not matched with one of several by a guess', () => {
    expect(diff({ ...old, 'x.txt': server() }, { 'x.txt': null }, 'old/x.txt', 'new')).toMatchObject({
      status: 2,
      stderr: 'new: db.yaml and web.yaml could each be the root. Choose one with --root.\n',
    });
  });
});

describe('--fail-on', () => {
  const old = { 'main.yaml': server() };
  const rebuilt = { 'main.yaml': server('db', { image: 'ubuntu' }) };

  test.each(['replaced', 'deleted', 'erased'])('%s stops a rebuild', (word) => {
    expect(diff(old, rebuilt, '--fail-on', word)).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/\n1 erased\.\n$/),
      stderr: '--fail-on: db is erased.\n',
    });
  });

  test('the JSON calls a rebuild updated and erased', () => {
    expect(JSON.parse(diff(old, rebuilt, '--format', 'json').stdout)).toMatchObject({
      resources: { db: { change: 'updated', erased: true, losesData: true } },
      summary: { updated: 1, erased: 1 },
    });
  });

  test('a rebuild that is only possible is stopped too', () => {
    const open = server('db', { image: '{get_param: image}' }).replace(
      'parameters:',
      '$&\n  image: {type: string}',
    );
    expect(diff(old, { 'main.yaml': open }, '--fail-on', 'deleted').stderr).toBe(
      '--fail-on: db may be erased.\n',
    );
  });

  test('either word stops whatever loses data, and only its own change otherwise', () => {
    const stack = (type, properties) => ({
      'main.yaml': `${HEADER}resources: {it: {type: ${type}, properties: {${properties}}}}`,
    });
    const gone = { 'main.yaml': HEADER };
    expect(diff(stack('OS::Cinder::Volume', 'size: 1'), gone, '--fail-on', 'replaced').status).toBe(1);
    expect(diff(stack('My::Database', ''), gone, '--fail-on', 'replaced').status).toBe(1);
    expect(
      diff(old, { 'main.yaml': server().replace('default: a', 'default: b') }, '--fail-on', 'deleted').status,
    ).toBe(1);
    expect(diff(stack('OS::Neutron::Net', ''), gone, '--fail-on', 'replaced').status).toBe(0);
  });

  test('a file that both folders lack could hide a change', () => {
    const result = diff({ 'main.yaml': `${HEADER}resources: {it: {type: generated.yaml}}` }, {}, ...GATE);
    expect(result).toMatchObject({ status: 1, stderr: expect.stringContaining('generated.yaml is missing') });
    expect(result.stdout).not.toContain('No changes');
  });
});

import { spawnSync } from 'node:child_process';
import {
  chmodSync,
  cpSync,
  lstatSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { builtCommand } from '../../testing/command';

const { hotplate, folder, bundle } = builtCommand();

const STACK = `heat_template_version: rocky
parameters:
  lan: {type: string}
resources:
  web:
    type: OS::Nova::Server
    properties:
      flavor: "m1.small"  # cheap
  nic:
    type: OS::Neutron::Port
    properties:
      network: {get_param: lan}
outputs:
  url:
    value: {list_join: ['', ['http://', {get_attr: [web, name]}]]}
`;
const FLAVOR = 'resources.web.properties.flavor';
const editing = (...args) => hotplate(['edit', '-', ...args], STACK);

describe('set', () => {
  test.each([
    ['m1.large', ' "m1.large"  # cheap'],
    ['-5', ' -5  # cheap'],
    ['--fast', ' "--fast"  # cheap'],
    ['0644', ' 0644  # cheap'],
    ['{mode: 0644, on: yes}', ' {mode: 0644, on: yes}  # cheap'],
    ['{ get_param: lan }', ' {get_param: lan}  # cheap'],
    ['- a: 1', '  # cheap\n        - a: 1'],
  ])('writes %s', (value, written) => {
    expect(editing('set', FLAVOR, value)).toMatchObject({
      status: 0,
      stdout: STACK.replace(' "m1.small"  # cheap', written),
      stderr: '',
    });
  });

  test('says so when a new character forces another encoding', () => {
    const saved = Buffer.from(`# Zürich\n${STACK}`, 'latin1');
    const setting = (city) => hotplate(['edit', '-', 'set', FLAVOR, city], saved).stderr;
    expect([setting('Genève'), setting('Łódź')]).toEqual(['', expect.stringContaining('UTF-8')]);
  });

  test('keeps the encoding, the BOM and the line ends', () => {
    const saved = (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le');
    const { bytes } = hotplate(['edit', '-', 'set', 'resources.web.metadata.city', 'Zürich'], saved(STACK));
    expect(bytes).toEqual(saved(STACK.replace('  nic:', '    metadata:\n      city: Zürich\n  nic:')));
  });
});

test.each([
  ['web', 'app'],
  ['lan', 'net'],
  ['url', 'link'],
])('renames %s, whatever it is', (from, to) => {
  expect(editing('rename', from, to).stdout).toBe(STACK.replaceAll(from, to));
});

test('names the references that a removal leaves', () => {
  expect(editing('remove', 'web')).toMatchObject({
    status: 0,
    stdout: STACK.replace(/ {2}web:.*cheap\n/s, ''),
    stderr: '<stdin>:11: url.value.list_join[1][1] still refers to web.\n',
  });
});

test('connects to a resource and to a stand-in', () => {
  expect(editing('connect', 'web', 'nic').stdout).toContain('- port: {get_resource: nic}');
  expect(editing('connect', 'lan', 'web').stdout.match(/network: {get_param: lan}/g)).toHaveLength(2);
});

test('says which addresses a new wire drops', () => {
  const text = `heat_template_version: 2018-08-31
resources:
  lan: {type: OS::Neutron::Net}
  nic: {type: OS::Neutron::Port, properties: {network: old, fixed_ips: [{ip_address: 10.1.0.50}]}}
`;
  const file = join(folder, 'pinned.yaml');
  writeFileSync(file, text);
  const { stdout, stderr } = hotplate(['edit', file, 'connect', 'nic', 'lan']);
  expect(stdout).toContain('properties: {network: {get_resource: lan}}}');
  expect(stderr).toContain('Changes nic.network to lan, and drops its old fixed_ips (10.1.0.50).');
});

describe('--write', () => {
  const saved = () => {
    const home = mkdtempSync(join(folder, 'case-'));
    writeFileSync(join(home, 'stack.yaml'), STACK);
    return { home, file: join(home, 'stack.yaml') };
  };

  test('replaces the file behind a link, with its mode, and leaves nothing else', () => {
    const { home, file } = saved();
    const link = join(home, 'link.yaml');
    symlinkSync('stack.yaml', link);
    chmodSync(file, 0o664);
    const { ino } = statSync(file);

    expect(hotplate(['edit', link, '--write', 'rename', 'web', 'app'])).toMatchObject({
      status: 0,
      stdout: '',
    });
    expect(readFileSync(file, 'utf8')).toBe(STACK.replaceAll('web', 'app'));
    expect(lstatSync(link).isSymbolicLink()).toBe(true);
    expect(statSync(file).mode & 0o777).toBe(0o664);
    expect(statSync(file).ino).not.toBe(ino);
    expect(readdirSync(home).sort()).toEqual(['link.yaml', 'stack.yaml']);
  });

  test('may follow a value that begins with a dash', () => {
    const { file } = saved();
    hotplate(['edit', file, 'set', FLAVOR, '-x', '--write']);
    expect(readFileSync(file, 'utf8')).toBe(STACK.replace('m1.small', '-x'));
  });

  test('does nothing when the edit is refused', () => {
    const { home, file } = saved();
    expect(hotplate(['edit', file, '--write', 'rename', 'web', 'nic']).status).toBe(1);
    expect(readFileSync(file, 'utf8')).toBe(STACK);
    expect(readdirSync(home)).toEqual(['stack.yaml']);
  });
});

test.each([
  [['-', 'remove', 'db'], STACK, 1, 'There is no resource, parameter, condition or output named db.'],
  [['-', 'remove', 'a'], 'resources:\n  a: [\n', 1, '<stdin>:2: Fix the YAML'],
  [['-', 'remove', 'a'], '', 1, 'The template is empty.'],
  [['-', 'remove', 'a'], 'Dear all', 1, 'not a Heat template'],
  [['-', 'remove', 'a'], 'PK\0\0', 2, 'binary file'],
  [['absent.yaml', 'remove', 'a'], '', 2, 'absent.yaml: cannot be read: no such file or directory'],
  [['-', 'paint', 'a'], '', 2, 'There is no action paint'],
  [['-', '--wirte', 'remove', 'a'], '', 2, 'There is no option --wirte'],
  [['-', '--write', 'remove', 'a'], '', 2, '--write needs a file'],
  [['-', 'set', 'a'], '', 2, 'set PATH VALUE'],
  [['-', 'set', 'a', '{b'], '', 2, 'VALUE is not YAML'],
  [['-', 'set', 'a', '#!/bin/sh'], '', 2, 'only a comment'],
  [['-'], '', 2, 'missing required argument'],
])('fails in one line on %j', (args, input, status, message) => {
  const result = hotplate(['edit', ...args], input);
  expect(result).toMatchObject({ status, stdout: '', stderr: expect.stringContaining(message) });
  expect(result.stderr.trim()).not.toContain('\n');
});

test('is silent when its reader has seen enough', () => {
  const input = STACK + '# more than a pipe holds\n'.repeat(10_000);
  const { stdout, stderr } = spawnSync('sh', ['-c', '"$0" edit - remove nic | head -c 4', bundle], {
    input,
    encoding: 'utf8',
  });
  expect({ stdout, stderr }).toEqual({ stdout: 'heat', stderr: '' });
});

describe('renaming a nested template’s parameter', () => {
  function renamed(...words) {
    const shop = mkdtempSync(join(folder, 'shop-'));
    cpSync('examples/shop', shop, { recursive: true });
    const result = hotplate(['edit', join(shop, 'db.yaml'), ...words]);
    return { ...result, root: readFileSync(join(shop, 'stack.yaml'), 'utf8') };
  }
  const ROOT = readFileSync('examples/shop/stack.yaml', 'utf8');

  test('renames it in a caller that reaches it through a registry', () => {
    const { status, stderr, root } = renamed('--write', 'rename', 'clients', 'customers');
    expect([status, root]).toEqual([0, ROOT.replace('clients:', 'customers:')]);
    expect(stderr).toMatch(/customers is also renamed in .*stack\.yaml/);
  });

  test('renames it in its own call, if it nests itself', () => {
    const file = join(mkdtempSync(join(folder, 'tree-')), 'tree.yaml');
    const text = `heat_template_version: rocky
parameters: {depth: {type: number}}
resources: {below: {type: tree.yaml, condition: false, properties: {depth: {get_param: depth}}}}\n`;
    writeFileSync(file, text);
    const expected = text.replaceAll('depth', 'levels');
    expect(hotplate(['edit', file, 'rename', 'depth', 'levels'])).toMatchObject({
      stdout: expected,
      stderr: '',
    });
    hotplate(['edit', file, '--write', 'rename', 'depth', 'levels']);
    expect(readFileSync(file, 'utf8')).toBe(expected);
  });

  test('without --write, names the callers and changes nothing', () => {
    const { stdout, stderr, root } = renamed('rename', 'clients', 'customers');
    expect([stdout.includes('customers:'), root]).toEqual([true, ROOT]);
    expect(stderr).toMatch(/clients is also used in .*stack\.yaml\. Add --write/);
  });
});

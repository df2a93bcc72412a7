import { expect, test } from 'vitest';
import * as library from '.';

const { clean, edit, inspect, lint } = library;

const TEXT = `heat_template_version: 2018-08-31
parameters:
  ratio: {type: number, default: 2.0}
resources:
  net:
    type: OS::Neutron::Net
  port:
    type: OS::Neutron::Port  # the only one
    properties:
      name: {get_file: name.txt}
      network: {get_resource: net}
outputs:
  ratio: {value: {get_param: ratio}}
`;
const fromWindows = (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`;

test('the entry exports only what is documented', () => {
  expect(Object.keys(library).sort()).toEqual(['clean', 'edit', 'inspect', 'lint']);
});

test('lint reads other files through the launch, and refuses a blank text as Heat does', () => {
  const launch = { path: 'a/stack.yaml', readFile: (path) => (path === 'a/name.txt' ? 'web' : undefined) };
  expect(lint(fromWindows(TEXT), launch)).toEqual([]);
  expect(lint(fromWindows(TEXT))).toMatchObject([{ severity: 'warning', line: 10, resource: 'port' }]);
  expect(lint('')).toMatchObject([{ severity: 'error' }]);
});

test('inspect gives plain data, whatever the text', () => {
  expect(inspect(TEXT)).toMatchObject({ outputs: { ratio: 2 }, dependencies: [['port', 'net']] });
  expect(inspect(TEXT, { parameters: { ratio: '3' } }).outputs).toEqual({ ratio: 3 });
  expect(inspect('resources: [').resources).toEqual({});
});

test.each([
  [{ action: 'rename', from: 'net', to: 'lan' }, TEXT.replace(/\bnet\b/g, 'lan')],
  [{ action: 'set', path: ['parameters', 'ratio', 'default'], value: 3 }, TEXT.replace('2.0', '3')],
  [
    { action: 'unset', path: ['resources', 'port', 'properties', 'name'] },
    TEXT.replace(/.*name.txt.*\n/, ''),
  ],
  [{ action: 'remove', name: 'port' }, TEXT.replace(/ {2}port:.*(?=outputs)/s, '')],
])('edit keeps the BOM and line ends: %j', (change, expected) => {
  expect(edit(fromWindows(TEXT), change).text).toBe(fromWindows(expected));
});

test('edit connects, and refuses with a reason', () => {
  const loose = TEXT.replace(/.*get_resource.*\n/, '');
  expect(inspect(edit(loose, { action: 'connect', from: 'port', to: 'net' }).text).dependencies).toHaveLength(
    1,
  );
  expect(edit(TEXT, { action: 'rename', from: 'net', to: 'port' })).toMatchObject({ ok: false, line: 7 });
});

test('clean unwraps a paste, and leaves a template as it is', () => {
  expect(clean(`Try this:\n\n\`\`\`yaml\n${TEXT}\`\`\`\n`).text).toBe(TEXT);
  expect(clean(fromWindows(TEXT))).toEqual({ text: fromWindows(TEXT), removed: [] });
});

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { builtCommand } from '../../testing/command';

const { hotplate, folder } = builtCommand();
const write = (name, content) => writeFileSync(join(folder, name), content);

test('inserts, fills in and scales, in the source’s own line ends', () => {
  write('source.yaml', 'resources:\r\n  # Front\r\n  web0:\r\n    @insert: file:body.yaml\r\n');
  write('body.yaml', Buffer.from('\ufefftype: @param:type\nmode: @param:mode\n', 'utf16le'));
  write('values.yaml', 'type: Old\nmode: 0644\n');
  const copy = (name) => `  # Front\r\n  ${name}:\r\n    type: A=B\r\n    mode: 0644\r\n`;
  expect(
    hotplate(['build', 'source.yaml', '-Ptype=A=B', '--params', 'values.yaml', '--scale', 'web=3,1']),
  ).toMatchObject({ status: 0, stderr: '', stdout: `resources:\r\n${copy('web0')}${copy('web2')}` });
});

test('prints warnings beside the result', () => {
  expect(hotplate(['build', '-', '--scale', 'db=2'], 'resources: {}\n')).toMatchObject({
    status: 0,
    stdout: 'resources: {}\n',
    stderr: '<stdin>: warning: Nothing starts with db0, so scaling db changes nothing.\n',
  });
});

test.each([
  [['-'], 1, '<stdin>:2: @param:size has no value.'],
  [['-', '-Psize=1', '--scale', 'a=5000'], 1, 'limit of 1000'],
  [['-', '--scale', 'a'], 2, 'NAME=N'],
  [['-', '--params', 'gone.yaml'], 2, 'gone.yaml: cannot be read'],
  [['-', '--params', '-'], 2, 'only once'],
])('build %j prints nothing, and ends with %i', (args, status, message) => {
  expect(hotplate(['build', ...args], 'a0: 1\nb: @param:size\n')).toMatchObject({
    status,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});

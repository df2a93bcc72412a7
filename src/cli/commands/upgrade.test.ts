import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { builtCommand } from '../../testing/command';

const { hotplate, folder } = builtCommand();

const template = (version, value) =>
  `\ufeffheat_template_version: ${version}\r\noutputs:\r\n  o: {value: ${value}}\r\n`;

test('prints the result, or writes it, in the file’s own form', () => {
  const file = join(folder, 'old.yaml');
  writeFileSync(file, template('2013-05-23', '{Ref: OS::stack_id}'));
  const upgraded = template('wallaby', '{get_param: OS::stack_id}');
  expect(hotplate(['upgrade', 'old.yaml', '--to', 'wallaby'])).toMatchObject({
    status: 0,
    stdout: upgraded,
    stderr: '',
  });
  expect(hotplate(['upgrade', 'old.yaml', '--to', 'wallaby', '--write'])).toMatchObject({
    status: 0,
    stdout: '',
  });
  expect(readFileSync(file, 'utf8')).toBe(upgraded);
});

test('lists what is in the way, and leaves the file alone', () => {
  const text = template('2013-05-23', '{Fn::GetAZs: ""}');
  writeFileSync(join(folder, 'zones.yaml'), text);
  expect(hotplate(['upgrade', 'zones.yaml', '--to', 'rocky', '--write'])).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/^zones.yaml:3: .*Fn::GetAZs/),
  });
  expect(readFileSync(join(folder, 'zones.yaml'), 'utf8')).toBe(text);
});

test.each([[['--to', 'mitaka']], [[]], [['--to', 'rocky', '--write']]])('%j is wrong usage', (options) => {
  expect(hotplate(['upgrade', '-', ...options]).status).toBe(2);
});

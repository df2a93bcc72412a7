import { expect, test } from 'vitest';
import { builtCommand } from '../../testing/command';
import { FLATTENINGS, WRAPPERS } from '../../testing/pastes';

const { hotplate } = builtCommand();
const clean = (input, ...options) => hotplate(['clean', '-', ...options], input);

const STACK = 'heat_template_version: rocky\ndescription: Zürich\nresources:\n  a:\n    type: No::Such\n';

test('prints an untouched template byte for byte, lint errors and all', () => {
  const bytes = Buffer.from(`\ufeff---\r\n${STACK.replace('\n', '\r\n').trimEnd()}`);
  expect(clean(bytes)).toMatchObject({ status: 0, bytes, stderr: '' });
});

test('prints the template inside a paste, and says what went', () => {
  expect(clean(WRAPPERS['cat -n'](STACK).replaceAll('\n', '\r\n'))).toMatchObject({
    status: 0,
    stdout: STACK,
    stderr: '<stdin>: Removed the line numbers.\n',
  });
});

test.each([
  ['utf-16le', Buffer.from(`\ufeff${STACK}`, 'utf16le')],
  ['windows-1252', Buffer.from(STACK, 'latin1')],
])('converts %s, which the openstack client cannot read', (encoding, bytes) => {
  expect(clean(bytes)).toMatchObject({ status: 0, stdout: STACK, stderr: expect.stringContaining(encoding) });
});

test('prints no guess, until --fix asks for it', () => {
  const tabbed = STACK.replaceAll('  ', '\t');
  expect(clean(tabbed)).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/^<stdin>:4: .* a tab .*--fix/),
  });
  expect(clean(tabbed, '--fix')).toMatchObject({ status: 0, stdout: STACK });
});

test('warns of a problem in a text that can be read', () => {
  const fragment = STACK.replace(/.*\n.*\n/, '');
  expect(clean(fragment)).toMatchObject({
    status: 0,
    stdout: fragment,
    stderr: expect.stringContaining('header'),
  });
});

test('prints broken YAML without its wrapping, and fails', () => {
  const broken = STACK.replace('Zürich', 'a: b');
  expect(clean(WRAPPERS['a heredoc'](broken))).toMatchObject({
    status: 1,
    stdout: broken,
    stderr: expect.stringContaining('line 2 after clean-up'),
  });
});

test.each([
  [FLATTENINGS['as a diff on one line'](STACK), 'indentation'],
  ['Resources: {}\n', 'CloudFormation'],
  ['', 'no template'],
])('has nothing to print for %#', (text, cause) => {
  expect(clean(text, '--fix')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});

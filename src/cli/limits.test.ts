import { mkdirSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test, vi } from 'vitest';
import { LIMITS } from '../hot/limits';
import { builtCommand } from '../testing/command';
import { HEAD, holding, times } from '../testing/oversized';

const { hotplate, folder } = builtCommand();

function write(name, text, size = text.length) {
  writeFileSync(join(folder, name), text);
  truncateSync(join(folder, name), size);
}

beforeAll(() => {
  vi.stubEnv('NODE_OPTIONS', '--max-old-space-size=512');
  mkdirSync(join(folder, 'project'));
  write('project/huge.yaml', HEAD, LIMITS.fileBytes + 1);
  write('project/data.json', '[]', LIMITS.fileBytes + 1);
  write('project/typo.yaml', `${HEAD}resource: {}\n`);
  write('small.yaml', HEAD);
  return () => vi.unstubAllEnvs();
});

const HUGE = 'project/huge.yaml';
const TOO_LARGE = 'This is over the limit of 10 MB for one file.';
const diagnosticsOf = (...args) => JSON.parse(hotplate(['lint', '--format', 'json', ...args]).stdout);

test.each([
  ['inspect', HUGE],
  ['edit', HUGE, '--write', 'remove', 'a'],
  ['clean', HUGE],
  ['build', HUGE],
  ['graph', HUGE],
  ['diff', 'small.yaml', HUGE],
  ['upgrade', HUGE, '--to', 'wallaby'],
])('%s refuses a file past the limit', (...args) => {
  expect(hotplate(args)).toMatchObject({ status: 1, stdout: '', stderr: `${HUGE}: ${TOO_LARGE}\n` });
});

test.each([
  ['text', '/dev/zero'],
  ['sarif', '-'],
])('lint stops reading, and says so in %s', (format, file) => {
  const input = file === '-' ? Buffer.alloc(2 * LIMITS.fileBytes, 'y\n') : '';
  expect(hotplate(['lint', file, '--format', format], input)).toMatchObject({
    status: 1,
    stdout: expect.stringContaining(TOO_LARGE),
  });
});

test('lint goes on to the rest of a folder, and passes over large files that are no templates', () => {
  expect(diagnosticsOf('project')).toMatchObject([
    { file: 'project/typo.yaml' },
    { file: HUGE, line: 1, column: 1, severity: 'error', rule: 'input-limit', message: TOO_LARGE },
  ]);
});

test('the files that a template leads to have limits, each and together', () => {
  write('one.yaml', HEAD + holding(`{get_file: ${HUGE}}`));
  for (let index = 0; index < 6; index++) write(`part${index}`, '', LIMITS.fileBytes);
  write(
    'many.yaml',
    `${HEAD}outputs:\n${times(6, (index) => `  o${index}: {value: {get_file: part${index}}}`)}\n`,
  );
  expect(diagnosticsOf('one.yaml', 'many.yaml')).toMatchObject([
    { file: HUGE, message: TOO_LARGE },
    { file: 'part5', message: expect.stringContaining('limit of 5,000 files and 50 MB') },
  ]);
  expect(diagnosticsOf('small.yaml', '-e', HUGE)).toMatchObject([{ file: HUGE, message: TOO_LARGE }]);
});

test('inspect does not print one value more often than there is room for', () => {
  const outputs = times(100, (index) => `  o${index}: {value: {get_param: p}}`);
  const text = `${HEAD}parameters:\n  p: {type: string, default: ${'x'.repeat(10 ** 6)}}\noutputs:\n${outputs}\n`;
  expect(hotplate(['inspect', '-'], text)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('limit of 64 MB'),
  });
});

import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { builtCommand } from '../testing/command';

const { hotplate, bundle } = builtCommand();
const built = (file) => join(dirname(bundle), file);

test('a script that has changed is compiled anew', () => {
  writeFileSync(built('main.js'), readFileSync(built('main.js'), 'utf8').replace('Work with', 'Play with'));
  expect(hotplate(['--help']).stdout).toContain('Play with');
});

test('compiled code that is damaged is passed over', () => {
  const files = readdirSync(built('.'), { recursive: true }).filter((file) => file.endsWith('.compiled'));
  expect(files.length).toBeGreaterThan(1);
  for (const file of files) {
    const bytes = readFileSync(built(file));
    writeFileSync(built(file), bytes.fill(0, bytes.length >> 2, bytes.length >> 1));
  }
  const { status, stdout } = hotplate(['lint', '-'], 'heat_template_version: 2021-04-16\n');
  expect([status, stdout]).toEqual([0, 'No problems in 1 file.\n']);
});

import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

const IMPORTS = [
  'yaml',
  'node:fs',
  'react',
  '@xyflow/react',
  '../rules',
  '../../store/x',
  '../cli',
  '../editor',
];

test.each([
  ['hot/syntax', ['yaml']],
  ['hot/forms', ['../rules']],
  ['cli', ['node:fs', '../rules', '../cli']],
  ['ui/canvas', ['react', '@xyflow/react', '../rules', '../../store/x']],
  ['ui/shell', ['react', '../rules', '../../store/x', '../editor']],
])('the linter lets %s import only %j', (layer, allowed) => {
  const folder = mkdtempSync(join(tmpdir(), 'hotplate-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  cpSync('layers.grit', join(folder, 'layers.grit'));
  writeFileSync(join(folder, 'biome.json'), '{"plugins": ["./layers.grit"]}');
  mkdirSync(join(folder, 'src', layer), { recursive: true });
  writeFileSync(join(folder, 'src', layer, 'a.ts'), IMPORTS.map((name) => `import '${name}';\n`).join(''));

  const { stdout } = spawnSync(resolve('node_modules/.bin/biome'), ['lint', '--reporter=github'], {
    cwd: folder,
  });
  const refusedLines = Array.from(String(stdout).matchAll(/,line=(\d+)/g), ([, line]) => Number(line));
  expect(IMPORTS.filter((_, index) => !refusedLines.includes(index + 1))).toEqual(allowed);
});

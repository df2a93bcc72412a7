import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { afterAll, beforeAll } from 'vitest';

/** Builds the command once for a test file, and returns a function that runs the command in a temporary folder. */
export function builtCommand() {
  const folder = mkdtempSync(join(tmpdir(), 'hotplate-'));
  const bundle = join(folder, 'bin/hotplate.js');
  beforeAll(async () => {
    await build({
      configFile: 'vite.cli.config.ts',
      logLevel: 'error',
      build: { outDir: join(folder, 'bin') },
    });
  });
  afterAll(() => rmSync(folder, { recursive: true }));

  const hotplate = (args, input = '', cwd = folder) => {
    const { status, stdout, stderr } = spawnSync(bundle, args, { cwd, input, maxBuffer: 2 ** 28 });
    return { status, bytes: stdout, stdout: String(stdout), stderr: String(stderr) };
  };
  return { hotplate, folder, bundle };
}

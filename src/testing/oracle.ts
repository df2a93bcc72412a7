import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

/** Whether Debian's python3-heat and python3-heatclient are installed. See tools/README.md. */
export const hasHeat = spawnSync('/usr/bin/python3', ['-c', 'import heat, heatclient']).status === 0;
export const WARM_ORACLE = resolve('tools/warm-oracle.py');

/** Real Heat's report on each text. */
export function askHeat(texts, ...flags) {
  const folder = mkdtempSync(join(tmpdir(), 'hotplate-'));
  try {
    const names = texts.map((text, index) => {
      writeFileSync(join(folder, `${index}.yaml`), text);
      return `${index}.yaml`;
    });
    return runOracle(folder, [...names, ...flags]);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Runs tools/heat-oracle in a folder with these arguments, and returns its report on each template. */
export function runOracle(folder, words) {
  const question = [WARM_ORACLE, 'ask', process.env.HOTPLATE_ORACLE_SOCKET, ...words];
  const run = spawnSync('/usr/bin/python3', question, {
    cwd: folder,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  if (run.status !== 0) throw new Error(`heat-oracle failed: ${run.error ?? run.stderr}`);
  return run.stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

/** Real templates and Heat's answers, kept beside the checkout. Tests that need them skip without. */
export const SHARED = resolve(process.env.HOTPLATE_SHARED ?? '../shared');
export const hasShared = existsSync(join(SHARED, 'corpus/expected.jsonl'));
export const hasHeat = spawnSync('/usr/bin/python3', ['-c', 'import heat, heatclient']).status === 0;
export const hasOracle = hasShared && hasHeat;
export const WARM_ORACLE = resolve('src/testing/warm-oracle.py');

export const readShared = (path) => readFileSync(join(SHARED, path), 'utf8');

export const readJsonLines = (path) =>
  readShared(path)
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));

/** Every corpus template, with what Heat says of it. */
export function corpus() {
  return readJsonLines('corpus/expected.jsonl').map((expected) => {
    const bytes = readFileSync(join(SHARED, 'corpus', expected.path));
    return { ...expected, bytes, text: bytes.toString('utf8') };
  });
}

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

/** Its reports, one for each template. */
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

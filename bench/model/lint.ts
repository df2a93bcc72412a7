import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { bin } from '../../package.json';
import { compare, sample, summarise, type Trial, WALL_CLOCK } from '../measure';
import { type Benchmark, speedupResult } from '../report';
import { FLEET } from '../stacks/shapes';

const SIZE = 200;
const ROUNDS = 6;

function hasHeat(): boolean {
  return spawnSync('/usr/bin/python3', ['-c', 'import heat, heatclient']).status === 0;
}

function linting(file: string): Trial {
  // Node reads the certificates that this variable names at every start, before any of Hotplate's code runs.
  const { NODE_EXTRA_CA_CERTS: _, ...env } = process.env;
  // This throws unless the status is 0, which says that the template was read and has no errors.
  const run = (): unknown => execFileSync(process.execPath, [bin.hotplate, 'lint', file], { env });
  return { warmUps: 1, runs: 5, prepare: () => run };
}

function askingHeat(file: string): Trial {
  const run = (): void => {
    const output = execFileSync('tools/heat-oracle', [file], { encoding: 'utf8' });
    const answer: { valid?: boolean } = JSON.parse(output);
    if (!answer.valid) throw new Error('Heat refuses the template of the benchmark.');
  };
  return { runs: 1, prepare: () => run };
}

/** `hotplate lint` as a process, beside real Heat's checks of the same file. */
export const lint: Benchmark = async () => {
  await build({ configFile: 'vite.cli.config.ts', logLevel: 'error' });
  const folder = mkdtempSync(join(tmpdir(), 'hotplate-bench-'));
  try {
    const file = join(folder, 'stack.yaml');
    writeFileSync(file, FLEET.make(SIZE));
    const what = `\`hotplate lint\` against \`heat-oracle\`, ${SIZE} resources`;
    if (hasHeat())
      return [
        speedupResult(what, 10, ...(await compare(WALL_CLOCK, ROUNDS, linting(file), askingHeat(file)))),
      ];
    console.error('heat-oracle needs Debian’s python3-heat. See tools/README.md.');
    return [speedupResult(what, 10, summarise(await sample(WALL_CLOCK, linting(file))), undefined)];
  } finally {
    rmSync(folder, { recursive: true });
  }
};

import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { build } from 'vite';
import { bin } from '../../package.json';
import { measureInTurns, type Sampling, type Trial, WALL_CLOCK } from '../measure';
import type { Part } from '../part';
import { FLEET } from '../stacks/shapes';

const SIZE = 200;
const ORACLE = resolve(process.env.HOTPLATE_SHARED ?? '../shared', 'tools/heat-oracle');

function hasOracle(): boolean {
  return existsSync(ORACLE) && spawnSync('/usr/bin/python3', ['-c', 'import heat, heatclient']).status === 0;
}

const ROUNDS = 5;

function linting(file: string): [Sampling, Trial] {
  // It throws unless the status is 0, which says that the template was read and has no errors.
  const lint = () => execFileSync(process.execPath, [bin.hotplate, 'lint', file], { stdio: 'pipe' });
  return [{ warmUps: 1, runs: 5 }, () => lint];
}

/** The share of `lint` that is not ours. The environment can triple it, as `NODE_EXTRA_CA_CERTS` does. */
function startingNode(): [Sampling, Trial] {
  const start = () => execFileSync(process.execPath, ['--eval', '0']);
  return [{ runs: 5 }, () => start];
}

function askingHeat(file: string): [Sampling, Trial] {
  const ask = (): void => {
    const answer: { valid?: boolean } = JSON.parse(execFileSync(ORACLE, [file], { encoding: 'utf8' }));
    if (!answer.valid) throw new Error('Heat refuses the template of the benchmark.');
  };
  return [{ runs: 1 }, () => ask];
}

export const command: Part = {
  name: 'model/command',
  title: `checking ${SIZE} resources as a process, in wall time`,
  async run({ report }) {
    await build({ configFile: 'vite.cli.config.ts', logLevel: 'error' });
    const folder = mkdtempSync(join(tmpdir(), 'hotplate-bench-'));
    try {
      const file = join(folder, 'stack.yaml');
      writeFileSync(file, FLEET.make(SIZE));
      const sides = [startingNode(), linting(file), ...(hasOracle() ? [askingHeat(file)] : [])];
      const [bare, own, peer] = await measureInTurns(WALL_CLOCK, ROUNDS, sides);
      const ratio = own && peer && peer.median / own.median;
      report.table(['Node alone', 'hotplate lint', 'heat-oracle', 'Ratio'], [[bare, own, peer, ratio]]);
      if (!peer) report.note('heat-oracle is absent. It needs ../shared and Heat’s Python packages.');
      const what = 'hotplate lint faster than heat-oracle';
      report.goal({ what, bound: 'at least', limit: 20, unit: 'times', measured: ratio });
    } finally {
      rmSync(folder, { recursive: true });
    }
  },
};

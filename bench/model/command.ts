import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { build } from 'vite';
import { bin } from '../../package.json';
import { measureInTurns, type Sampling, type Trial, WALL_CLOCK } from '../measure';
import type { Part } from '../part';
import type { Cell } from '../report';
import { FLEET } from '../stacks/shapes';

const SIZE = 200;
const ORACLE = resolve(process.env.HOTPLATE_SHARED ?? '../shared', 'tools/heat-oracle');

function hasOracle(): boolean {
  return existsSync(ORACLE) && spawnSync('/usr/bin/python3', ['-c', 'import heat, heatclient']).status === 0;
}

const ROUNDS = 10;

type Environment = NodeJS.ProcessEnv;

/** Node reads the certificates that this variable names at every start, which can triple the time of that. */
function environments(): (readonly [name: string, Environment])[] {
  const { NODE_EXTRA_CA_CERTS, ...without } = process.env;
  if (!NODE_EXTRA_CA_CERTS) return [['as the machine has it', process.env]];
  return [
    ['with NODE_EXTRA_CA_CERTS, as the machine has it', process.env],
    ['without NODE_EXTRA_CA_CERTS', without],
  ];
}

function linting(file: string, env: Environment): [Sampling, Trial] {
  // It throws unless the status is 0, which says that the template was read and has no errors.
  const lint = () => execFileSync(process.execPath, [bin.hotplate, 'lint', file], { stdio: 'pipe', env });
  return [{ warmUps: 1, runs: 5 }, () => lint];
}

/** The share of `lint` that is not ours. */
function startingNode(env: Environment): [Sampling, Trial] {
  const start = () => execFileSync(process.execPath, ['--eval', '0'], { env });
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
      const settings = environments();
      const sides = settings.flatMap(([, env]) => [startingNode(env), linting(file, env)]);
      const times = await measureInTurns(
        WALL_CLOCK,
        ROUNDS,
        hasOracle() ? [...sides, askingHeat(file)] : sides,
      );
      const peer = times[sides.length];
      const rows = settings.map(([name], index): Cell[] => {
        const [bare, own] = times.slice(2 * index);
        const ratio = own && peer && peer.median / own.median;
        const what = `hotplate lint faster than heat-oracle, ${name}`;
        report.goal({ what, bound: 'at least', limit: 20, unit: 'times', measured: ratio });
        return [name, bare, own, peer, ratio];
      });
      report.table(['Environment', 'Node alone', 'hotplate lint', 'heat-oracle', 'Ratio'], rows);
      if (!peer) report.note('heat-oracle is absent. It needs ../shared and Heat’s Python packages.');
    } finally {
      rmSync(folder, { recursive: true });
    }
  },
};

/** `npm run bench -- [--cpu] [NAME...]`. docs/internals/performance.md says what is measured, and how. */
import { cpus, totalmem } from 'node:os';
import { parseArgs } from 'node:util';
import { CPU_CLOCK, WALL_CLOCK } from './measure';
import { growth } from './model/growth';
import { keystroke } from './model/keystroke';
import { lint } from './model/lint';
import { firstScript } from './page/first-script';
import { largeFile } from './page/large-file';
import { projects } from './page/projects';
import { traffic } from './page/traffic';
import { type Benchmark, markdownTable, type Result } from './report';

const BENCHMARKS = new Map<string, Benchmark>([
  ['large-file', largeFile],
  ['projects', projects],
  ['traffic', traffic],
  ['keystroke', keystroke],
  ['lint', lint],
  ['growth', growth],
  ['first-script', firstScript],
]);

const { values, positionals } = parseArgs({ options: { cpu: { type: 'boolean' } }, allowPositionals: true });
const unknown = positionals.find((name) => !BENCHMARKS.has(name));
if (unknown !== undefined) {
  console.error(`There is no benchmark ${unknown}. There are: ${[...BENCHMARKS.keys()].join(', ')}.`);
  process.exit(2);
}

const results: Result[] = [];
for (const [name, run] of BENCHMARKS) {
  if (positionals.length > 0 && !positionals.includes(name)) continue;
  console.error(`Measuring ${name}…`);
  try {
    results.push(...(await run(values.cpu ? CPU_CLOCK : WALL_CLOCK)));
  } catch (error) {
    // The figures of the others took minutes, and are still worth printing.
    console.error(error);
    results.push({ what: name, goal: '', measured: 'failed', isMet: undefined });
    process.exitCode = 1;
  }
}
const machine = `${cpus().length} × ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GB`;
const clock = values.cpu ? ' The keystroke and growth rows are in CPU time.' : '';
console.log(`Node ${process.version} on ${machine}. A time is a median / 95th percentile.${clock}\n`);
console.log(markdownTable(results));

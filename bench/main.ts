/** `npm run bench -- [--cpu] [PART...]`. docs/performance.md says what is measured, and how. */
import { cpus, totalmem } from 'node:os';
import { parseArgs } from 'node:util';
import { CPU_CLOCK, WALL_CLOCK } from './measure';
import { MODEL_PARTS } from './model';
import { PAGE_PARTS } from './page';
import type { Part } from './part';
import { Report } from './report';

const PARTS: readonly Part[] = [...MODEL_PARTS, ...PAGE_PARTS];

/** A name chooses a part, or all those beneath it: `model/command`, or `model`. */
function chooses(name: string, part: Part): boolean {
  return `${part.name}/`.startsWith(`${name}/`);
}

const { values, positionals } = parseArgs({ options: { cpu: { type: 'boolean' } }, allowPositionals: true });
const unknown = positionals.find((name) => !PARTS.some((part) => chooses(name, part)));
if (unknown !== undefined) {
  console.error(`There is no part ${unknown}. There are: ${PARTS.map(({ name }) => name).join(', ')}.`);
  process.exit(2);
}

const report = new Report();
const memory = `${Math.round(totalmem() / 2 ** 30)} GB`;
report.note(`Node ${process.version} on ${cpus().length} × ${cpus()[0]?.model}, ${memory}.`);
report.note(`Times are in milliseconds of ${values.cpu ? 'CPU' : 'wall'} time, as median / 95th percentile.`);
for (const part of PARTS) {
  if (positionals.length > 0 && !positionals.some((name) => chooses(name, part))) continue;
  report.heading(`${part.name}: ${part.title}`);
  await part.run({ report, clock: values.cpu ? CPU_CLOCK : WALL_CLOCK });
}
report.printGoals();

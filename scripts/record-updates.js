// Makes the updates of src/testing/real-updates on a running tools/openstack-server, and records how each one ends.
// Usage: npm run record-updates -- CLOUDS_YAML [PART_OF_A_NAME...]
import { execFile } from 'node:child_process';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { REAL_UPDATES } from '../src/testing/real-updates/cases.js';

const ANSWERS = 'src/testing/real-updates/answers.json';
// A failing update spends a minute waiting between Heat's tries, so several are made at once.
const AT_ONCE = 4;

// Heat never gives up on some refusals, so an update that takes this many seconds counts as failed.
const TIMEOUT = '200';

const [clouds, ...wanted] = process.argv.slice(2);
const answers = JSON.parse(await readFile(ANSWERS, 'utf8'));
const queue = REAL_UPDATES.filter(
  ({ name }) => wanted.length === 0 || wanted.some((part) => name.includes(part)),
);

async function answerTo({ name, before, after, needsAdministrator }) {
  const folder = await mkdtemp(join(tmpdir(), 'update-'));
  try {
    const [old, now] = [join(folder, 'old.yaml'), join(folder, 'new.yaml')];
    await Promise.all([writeFile(old, before), writeFile(now, after)]);
    const cloud = needsAdministrator ? 'heat-test-admin' : 'heat-test';
    const options = ['--clouds', clouds, '--cloud', cloud, '--timeout', TIMEOUT, old, '--update', now];
    const { reason, update } = JSON.parse((await promisify(execFile)('tools/stack-oracle', options)).stdout);
    if (!update) throw new Error(`${name} was not created: ${reason}`);
    return update.status === 'UPDATE_COMPLETE' ? { replaced: update.replaced } : { failure: update.reason };
  } finally {
    await rm(folder, { recursive: true });
  }
}

async function work() {
  for (let update = queue.shift(); update; update = queue.shift()) {
    try {
      answers[update.name] = await answerTo(update);
      console.log(update.name, JSON.stringify(answers[update.name]));
    } catch (error) {
      console.error(error.message);
      process.exitCode = 1;
    }
  }
}

await Promise.all(Array.from({ length: AT_ONCE }, work));
const inOrder = Object.fromEntries(REAL_UPDATES.map(({ name }) => [name, answers[name]]));
await writeFile(ANSWERS, `${JSON.stringify(inOrder, null, 2)}\n`);

import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { filesIn } from '../../testing/project';
import { compareTraffic } from '../../testing/real-traffic';

const PROJECTS = 'src/testing/built';

function compared(folder, environment, recording) {
  const files = filesIn(folder);
  const environments = files.has(environment) ? [environment] : [];
  const launch = { path: 'stack.yaml', environments, readFile: (path) => files.get(path) };
  return compareTraffic(files.get('stack.yaml'), launch, JSON.parse(readFileSync(recording, 'utf8')));
}

test('the shop’s traffic is that of the ports and rules which real Neutron reported', () => {
  const result = compared('examples/shop', 'env/prod.yaml', 'src/testing/shop-built.json');
  expect(result).toEqual({ wrong: [], unsure: [], exposures: 2, verdicts: 330 });
});

test.each(readdirSync(PROJECTS))('no sure verdict on %s is wrong', (name) => {
  const folder = `${PROJECTS}/${name}`;
  expect(compared(folder, 'env.yaml', `${folder}/built.json`).wrong).toEqual([]);
});

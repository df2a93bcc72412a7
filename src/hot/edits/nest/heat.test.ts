import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { tryNesting } from '../../../testing/nesting-trials';
import { hasHeat } from '../../../testing/oracle';
import { read } from '../../model';
import { withAccessories } from '..';

function fixture() {
  const text = readFileSync('src/testing/web-stack.yaml', 'utf8');
  const { template } = read(text);
  const web = withAccessories(template, ['web']);
  const requests = [
    { names: web },
    { names: web, count: 3 },
    { names: ['disk', 'mount'] },
    { names: ['disk'] },
    { names: ['net', 'subnet', 'router', 'uplink'] },
    { names: [...template.resources.keys()] },
  ];
  const launch = { path: 'own/stack.yaml', environments: [], parameters: {}, readFile: () => undefined };
  return requests.map((request) => ({ text, launch, request }));
}

test.skipIf(!hasHeat)('Heat would create what is extracted or grouped, with the same values', () => {
  expect(tryNesting(fixture())).toEqual({ faults: [], counts: { extracted: 5, grouped: 1 } });
});

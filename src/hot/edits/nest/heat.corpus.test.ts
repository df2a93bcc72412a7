import { join } from 'node:path';
import { expect, test } from 'vitest';
import { judgedTemplates, SHARED } from '../../../testing/corpus';
import { tryNesting } from '../../../testing/nesting-trials';
import { hasHeat } from '../../../testing/oracle';
import { SEED, seededRandom } from '../../../testing/random';
import { kindOf } from '../../kinds';
import { read, resourcesNeededBy } from '../../model';
import { withAccessories } from '..';

/** With `HOTPLATE_TRIALS=1`, every corpus template that Heat would create is cut, and not just a sample. */
const SHARE = process.env.HOTPLATE_TRIALS ? 1 : 0.05;

/** One resource, one with its neighbours, and a server as a group. */
function selections(template, { pick, chance }) {
  const names = [...template.resources.keys()];
  const centre = pick(names);
  const isNeighbour = (name) =>
    resourcesNeededBy(template, centre).includes(name) || resourcesNeededBy(template, name).includes(centre);
  const server = pick(names.filter((name) => kindOf(template.resources.get(name).type).role === 'server'));
  return [
    { names: [pick(names)] },
    { names: [centre, ...names.filter((name) => isNeighbour(name) && chance(0.6))] },
    ...(server ? [{ names: withAccessories(template, [server]), count: 2 }] : []),
  ];
}

function sample() {
  const random = seededRandom(SEED);
  return judgedTemplates()
    .filter(
      ({ heat }) => heat.create?.valid && Object.keys(heat.resources).length > 0 && random.chance(SHARE),
    )
    .flatMap(({ text, launch }) =>
      selections(read(text).template, random).map((request) => ({ text, launch, request })),
    );
}

test.skipIf(!hasHeat)(
  'Heat would create what is extracted or grouped, with the same values',
  { timeout: 0 },
  () => {
    const { faults, counts } = tryNesting(sample(), join(SHARED, 'corpus'));
    if (process.env.HOTPLATE_TRIALS) console.table(counts);
    expect(faults).toEqual([]);
    expect(counts.extracted).toBeGreaterThan(15);
    expect(counts.grouped).toBeGreaterThan(2);
  },
);

import { expect, test } from 'vitest';
import { completedLaunches } from '../../testing/corpus';
import { compareTraffic } from '../../testing/real-traffic';

test('exposure and verdicts equal those worked out from what real Neutron reported', () => {
  const results = completedLaunches().map(({ path, text, launch, resources }) => ({
    path,
    ...compareTraffic(text, launch, resources),
  }));
  const lines = (part) => results.flatMap((result) => result[part].map((line) => `${result.path}: ${line}`));
  const sum = (part) => results.reduce((total, result) => total + result[part], 0);
  expect(lines('wrong')).toEqual([]);
  expect({
    verdicts: sum('verdicts'),
    exposures: sum('exposures'),
    unsure: lines('unsure'),
  }).toMatchInlineSnapshot(`
    {
      "exposures": 105,
      "unsure": [],
      "verdicts": 1638,
    }
  `);
});

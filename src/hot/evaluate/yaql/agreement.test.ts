import { describe, expect, test } from 'vitest';
import { hasHeat } from '../../../testing/oracle';
import { SCALE, SEED, seededRandom } from '../../../testing/random';
import { compareWithHeat } from '../../../testing/yaql-comparison';
import { YAQL_DATA, yaqlExpression, yaqlTokens } from '../../../testing/yaql-expressions';

describe.skipIf(!hasHeat)('Heat', () => {
  test.each([
    ['well-formed expressions', yaqlExpression, 600],
    ['expressions with slips', yaqlTokens, 200],
  ])('gives the same values and failures for %s', (label, generate, count) => {
    const random = seededRandom(SEED);
    const cases = Array.from({ length: count * SCALE }, () => ({
      expression: generate(random),
      data: YAQL_DATA,
    }));
    const { counts, wrong } = compareWithHeat(cases);
    console.info(`yaql, ${label}:`, counts);
    expect(wrong).toEqual([]);
    expect(counts.unknown).toBeLessThan(cases.length / 8);
    expect(Math.min(counts.values, counts.failures)).toBeGreaterThan(cases.length / 20);
  });
});

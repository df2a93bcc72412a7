import { expect, test } from 'vitest';
import { SCALE, SEED, seededRandom } from '../../../testing/random';
import { YAQL_DATA, yaqlExpression } from '../../../testing/yaql-expressions';
import { isCollection, isKnown, shapeOf, Unknown } from '../value';
import { evaluateYaql } from '.';

function mapParts(value, change) {
  if (!isCollection(value)) return value;
  if (Array.isArray(value)) return value.map(change);
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, change(item)]));
}

test('what is said of partly unknown data holds once the data is known', () => {
  const random = seededRandom(SEED);
  let carried = 0;
  for (let trial = 0; trial < 3000 * SCALE; trial++) {
    const hidden = new Map();
    const hide = (value) => {
      if (random.chance(0.75)) return mapParts(value, hide);
      const unknown = new Unknown(random.chance(0.5) ? { shape: shapeOf(value) } : {});
      hidden.set(unknown, value);
      return unknown;
    };
    const reveal = (value) => (hidden.has(value) ? hidden.get(value) : mapParts(value, reveal));

    const expression = yaqlExpression(random);
    const partial = evaluateYaql(expression, mapParts(YAQL_DATA, hide));
    const whole = evaluateYaql(expression, YAQL_DATA);
    if (partial.kind === 'unknown') continue;
    expect([partial.kind, reveal(partial.value)], expression).toEqual([whole.kind, whole.value]);
    if (partial.kind === 'value' && !isKnown(partial.value)) carried++;
  }
  expect(carried).toBeGreaterThan(30);
});

import { expect, test } from 'vitest';
import { judgedTemplates } from '../../../testing/corpus';
import { hasHeat } from '../../../testing/oracle';
import { compareWithHeat } from '../../../testing/yaql-comparison';
import { read } from '../../model';
import { Stack } from '../../stack';
import { children } from '../../syntax';
import { isCollection, Unknown } from '..';

function yaqlCalls(data) {
  return children(data).flatMap(([key, child]) => [...(key === 'yaql' ? [child] : []), ...yaqlCalls(child)]);
}

/** Heat cannot be handed an unknown value, so both sides get the same text in its place. */
function withStandIns(value) {
  if (value instanceof Unknown) return 'registry.example.org/stand-in:1';
  if (!isCollection(value)) return value;
  const entries = Object.entries(value).map(([key, item]) => [key, withStandIns(item)]);
  return Array.isArray(value) ? entries.map(([, item]) => item) : Object.fromEntries(entries);
}

test.skipIf(!hasHeat)('every yaql expression of the corpus gives what it gives in Heat', () => {
  const cases = judgedTemplates()
    .filter(({ text }) => text.includes('yaql'))
    .flatMap(({ text, launch }) => {
      const { template } = read(text);
      const { evaluator } = Stack.root(template, { parameters: launch.parameters });
      return yaqlCalls(template.data).map(({ expression, data = {} }) => ({
        expression: evaluator.value(expression),
        data: withStandIns(evaluator.resolve(data)),
      }));
    });
  const { counts, wrong } = compareWithHeat(cases);
  console.info('yaql in the corpus:', counts);
  expect(wrong).toEqual([]);
  expect(counts.unknown).toBe(0);
  expect(counts.values).toBeGreaterThan(counts.failures);
});

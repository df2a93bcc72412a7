import fc from 'fast-check';
import { expect, test } from 'vitest';
import { deltaBetween, withDelta } from './delta';

const carried = (old, fresh) => withDelta(old, structuredClone(deltaBetween(old, fresh)));

test('leads from any data to any other', () => {
  const name = fc.constantFrom('a', 'b', 'id', '__proto__');
  const { data } = fc.letrec((tie) => ({
    data: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom(0, 1, 'a', null, undefined),
      fc.array(fc.tuple(name, tie('data')), { maxLength: 4 }).map(Object.fromEntries),
      fc.array(
        fc.tuple(name, tie('data')).map(([id, part]) => ({ id, part })),
        { maxLength: 4 },
      ),
      fc.array(tie('data'), { maxLength: 3 }),
    ),
  }));
  fc.assert(
    fc.property(data, data, (old, fresh) => void expect(carried(old, fresh)).toStrictEqual(fresh)),
    { seed: 6, numRuns: 1000 },
  );
});

test('what has not changed is not sent, and keeps its identity', () => {
  const old = {
    nodes: [
      { id: 'a', chips: ['untouched'] },
      { id: 'b', chips: [] },
    ],
  };
  const fresh = { nodes: [{ id: 'new' }, ...structuredClone(old.nodes)] };
  expect(JSON.stringify(deltaBetween(old, fresh))).not.toContain('untouched');
  expect(carried(old, fresh).nodes[1]).toBe(old.nodes[0]);
});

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

test('leads from any list of places to any other', () => {
  const place = fc.record({ name: fc.constantFrom('a', 'b'), start: fc.nat(2), end: fc.nat(2) });
  const places = fc.array(place, { maxLength: 5 });
  fc.assert(
    fc.property(places, places, places, fc.nat(2), (head, middle, tail, by) => {
      const moved = tail.map(({ name, start, end }) => ({ name, start: start + by, end: end + by }));
      const [old, fresh] = structuredClone([
        [...head, ...tail],
        [...head, ...middle, ...moved],
      ]);
      expect(carried(old, fresh)).toStrictEqual(fresh);
      expect(carried(fresh, old)).toStrictEqual(old);
    }),
    { seed: 6, numRuns: 1000 },
  );
});

test('of the places in a text, only the one that was typed in is sent', () => {
  const outline = (...ends) =>
    ['before', 'typed', 'after'].map((name, index) => ({ name, start: ends[index], end: ends[index + 1] }));
  const delta = deltaBetween(outline(0, 10, 20, 30), outline(0, 10, 21, 31));
  expect(JSON.stringify(delta).match(/before|typed|after/g)).toEqual(['typed']);
});

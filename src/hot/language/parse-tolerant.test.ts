import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { deepEqual } from 'fast-equals';
import { expect, test } from 'vitest';
import { projectOf } from '../../testing/project';
import { SCALE, SEED } from '../../testing/random';
import { definitionsAt, referencesAt } from '../navigate';
import { completionsAt, hoverAt, ignoreCommentEdits, outline } from '.';
import { clearTolerantCache, parseTolerant } from './parse-tolerant';

test.each([
  ['a: {b: [c, \nd: 1', { a: { b: ['c'] }, d: 1 }],
  ['a: {b: 1,\nc: 2}\nd: 3', { a: { b: 1, c: 2 }, d: 3 }],
  ['a: {b: [c}\nd: 1', { a: { b: ['c'] }, d: 1 }],
  ['a: "b\nc: "d"', { a: 'b', c: 'd' }],
  ['a:\n  b\n  c: 1\n  d', { a: { b: null, c: 1, d: null } }],
  ['a:\n- {b:\n- c', { a: [{ b: null }, 'c'] }],
  ['a: *nowhere\nb: 1', { a: null, b: 1 }],
])('makes sense of %j', (text, data) => {
  expect(parseTolerant(text).root.data).toEqual(data);
});

test('stops at endless nesting and at an alias bomb', () => {
  expect(outline(`resources:\n  a: ${'['.repeat(50_000)}\n  b:\n  ${'- '.repeat(50_000)}`)).toHaveLength(2);
  const bomb = Array.from({ length: 40 }, (_, n) => `      k${n + 1}: &a${n + 1} [*a${n}, *a${n}]`).join(
    '\n',
  );
  const text = `resources:\n  r:\n    depends_on: r\n    metadata:\n      k0: &a0 [x]\n${bomb}\n`;
  expect(referencesAt(projectOf({ 'stack.yaml': text }), 'stack.yaml', text.indexOf('r:'))).toHaveLength(2);
});

test('a cached parse equals one from scratch', () => {
  const template = readFileSync('public/examples/two-tier.yaml', 'utf8');
  const scrap = fc.constantFrom(...'x {[]}"\'#|\n', ': ', '- ', '\n  y', "''", ' &a ', ' *a', '\n    <<: ');
  const key = fc.record({ at: fc.nat(template.length), typed: scrap, erased: fc.nat(2) });
  const typeIn = (text, { at, typed, erased }) => text.slice(0, at) + typed + text.slice(at + erased);
  const shapeOf = ({ kind, start, end, data, members }) => ({
    kind,
    range: [start, end],
    data: members ? undefined : data,
    members: members?.map(({ key, value, ...place }) => [place, key && shapeOf(key), shapeOf(value)]),
  });
  let reused = 0;
  fc.assert(
    fc.property(fc.array(key, { maxLength: 6 }), key, (earlier, last) => {
      const before = earlier.reduce(typeIn, template);
      const text = typeIn(before, last);
      clearTolerantCache();
      const bodies = new Set(Object.values(parseTolerant(before).root.data.resources ?? {}));
      const { root } = parseTolerant(text);
      if (Object.values(root.data.resources ?? {}).some((body) => body?.type && bodies.has(body))) reused++;
      clearTolerantCache();
      const fresh = parseTolerant(text).root;
      expect(deepEqual([root.data, shapeOf(root)], [fresh.data, shapeOf(fresh)])).toBe(true);
    }),
    { seed: SEED, numRuns: 400 * SCALE },
  );
  expect(reused).toBeGreaterThan(300 * SCALE);
});

test('a quote that is typed far below closes one that was left open', () => {
  const text = 'resources:\n  a: "b\n  c: 1\n  d: 2\n  e: 3\n';
  clearTolerantCache();
  expect(Object.keys(parseTolerant(text).root.data.resources)).toEqual(['a', 'c', 'd', 'e']);
  expect(Object.keys(parseTolerant(text.replace('3', '3"')).root.data.resources)).toEqual(['a']);
});

test('no position in any truncation of a template throws, or gives a range outside it', {
  timeout: 120_000,
}, () => {
  const templates = ['web-server', 'autoscaling', 'two-tier'].map((name) =>
    readFileSync(`public/examples/${name}.yaml`, 'utf8'),
  );
  const stray = fc.constantFrom(
    '',
    '',
    '{',
    '[',
    ']',
    '"',
    "'",
    ': ',
    '- ',
    '\n',
    '\t',
    '&a ',
    '*a',
    '|',
    '<<: ',
    '__proto__: ',
    '\ue000',
  );
  const share = fc.nat(9999).map((n) => n / 9999);
  fc.assert(
    fc.property(
      fc.constantFrom(...templates),
      share,
      share,
      stray,
      fc.boolean(),
      (template, cut, place, typed, atEnd) => {
        const kept = template.slice(0, Math.round(template.length * cut));
        const before = (atEnd ? kept : kept.slice(0, Math.round(kept.length * place))) + typed;
        const [text, offset] = [before + kept.slice(before.length - typed.length), before.length];
        const completions = completionsAt(text, offset, 'asked');
        for (const { start, end, help } of completions.slice(0, 3)) {
          expect(start <= offset && offset <= end && !text.slice(start, end).includes('\n')).toBe(true);
          help?.();
        }
        const ranges = [
          hoverAt(text, offset),
          definitionsAt(projectOf({ 'stack.yaml': text }), 'stack.yaml', offset),
          referencesAt(projectOf({ 'stack.yaml': text }), 'stack.yaml', offset),
          outline(text),
          ignoreCommentEdits(text, { rule: 'r', start: offset }),
        ];
        expect(
          ranges.flat().filter((range) => range && !(range.start <= range.end && range.end <= text.length)),
        ).toEqual([]);
      },
    ),
    { seed: 4, numRuns: 1000 },
  );
});

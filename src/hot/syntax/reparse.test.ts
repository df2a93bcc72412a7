import { describe, expect, test } from 'vitest';
import { typeAndCompare } from '../../testing/compare-parsers';
import { parseResultData } from '../../testing/parse-result';
import { SCALE, SEED, seededRandom } from '../../testing/random';
import { VARIED_TEMPLATES } from '../../testing/random-edits';
import { LIMITS } from '../limits';
import { parse } from './parse';

/** The fault of each text, when it is parsed with the last sound one before it. */
function faultsInTurn(texts) {
  let earlier = parse(texts[0]).document;
  return texts.map((text) => {
    const { document, fault } = parse(text, earlier);
    earlier = document ?? earlier;
    return fault;
  });
}

describe('parsing with an earlier version', () => {
  const BEFORE =
    'resources:\n  a: {size: &n 1}\n  b: {size: 2}\n  c: {size: *n}\noutputs:\n  d: {value: 4}\n';
  const sharedAfter = (from, to) => {
    const earlier = parse(BEFORE).document;
    const [was, is] = [earlier, parse(BEFORE.replace(from, to), earlier).document].map(({ root }) => ({
      ...root.data.resources,
      ...root.data.outputs,
    }));
    return Object.keys(is).filter((name) => is[name] === was[name]);
  };

  test('keeps the data of the entries that did not change', () => {
    expect(sharedAfter('size: 2', 'size: 22')).toEqual(['a', 'c', 'd']);
    expect(sharedAfter('  b:', '  new: 0\n  b:')).toEqual(['a', 'b', 'c', 'd']);
    expect(sharedAfter(/[24]/g, '55')).toEqual(['a', 'c']);
    expect(sharedAfter('  b: {size: 2}\n', '')).toEqual(['a', 'c', 'd']);
    expect(sharedAfter(/( {2}b.*\n)( {2}c.*\n)/, '$2$1')).toEqual(['a', 'c', 'b', 'd']);
  });

  const MANY = Array.from({ length: 300 }, (_, n) => `  r${n}: {size: ${n}}\n`);
  test.each([
    ['one is added', MANY.toSpliced(100, 0, '  new: {}\n'), 1],
    ['one is renamed', MANY.with(100, '  other: {size: 100}\n'), 1],
    ['a few are deleted', MANY.toSpliced(100, 5), 0],
    ['many are deleted', MANY.toSpliced(100, 50), 12],
    ['all are reversed', MANY.toReversed(), 12],
  ])('reads few entries of a long section again when %s', (_, entries, fresh) => {
    const [before, after] = [MANY, entries].map((lines) => `resources:\n${lines.join('')}`);
    const earlier = parse(before).document;
    const quick = parse(after, earlier);
    expect(parseResultData(quick)).toEqual(parseResultData(parse(after)));
    const [was, is] = [earlier, quick.document].map(({ root }) => root.data.resources);
    expect(Object.keys(is).filter((name) => is[name] !== was[name])).toHaveLength(fresh);
  });

  test('renews an entry whose alias has come to mean something else', () => {
    expect(sharedAfter('&n 1', '&n 11')).toEqual(['b', 'd']);
  });

  test('leaves a quote that the next entry closes to a whole parse', () => {
    const [before, after] = ['"":\nb: "\\a"\nc:', '":\nb: "\\a"\nc: '];
    expect(parse(after, parse(before).document).fault).toEqual(parse(after).fault);
  });

  test.each([
    ['written out', '1', 3000],
    ['behind aliases', '*a', 70],
  ])('meets the limit on depths where a whole parse does, with values %s', (_, item, count) => {
    const deep = (name) => `  ${name}: ${'['.repeat(150)}${`${item},`.repeat(count)}${']'.repeat(150)}\n`;
    const texts = ['b', 'bc', 'bcd', 'bcde', 'bcdef'].map(
      (names) => `outputs:\n  a: &a [${'1,'.repeat(100)}]\n${[...names].map(deep).join('')}`,
    );
    const faults = faultsInTurn(texts);
    expect(faults).toEqual(texts.map((text) => parse(text).fault));
    expect([faults[1], faults[4]?.isLimit]).toEqual([undefined, true]);
  });

  test('meets the limit on lines where a whole parse does, as a long text grows', () => {
    const withLines = (count) => `description: |\n${' x\n'.repeat(count)}outputs: {}\n`;
    const texts = [-5000, -3000, -10, 10].map((more) => withLines(LIMITS.entries + more));
    const faults = faultsInTurn(texts);
    expect(faults).toEqual([undefined, undefined, undefined, parse(texts[3]).fault]);
    expect(faults[3].message).toContain('250,000 lines and items');
  });

  test.each(Object.keys(VARIED_TEMPLATES))('gives what a whole parse gives, as %s is typed into', (name) => {
    const steps = 100 * SCALE;
    const { sound, broken } = typeAndCompare(VARIED_TEMPLATES[name], seededRandom(SEED), steps);
    expect(sound).toBeGreaterThan(steps / 4);
    expect(broken).toBeGreaterThan(steps / 10);
  });
});

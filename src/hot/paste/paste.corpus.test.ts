import { describe, expect, test } from 'vitest';
import { corpus } from '../../testing/corpus';
import { FLATTENINGS, FORMS } from '../../testing/pastes';
import { toLf } from '../files';
import { allNodes, resourceId } from '../graph';
import { read, referencesIn } from '../model';
import { equal, parse } from '../syntax';
import { cleanPaste, findPasteProblem, recoverOutline } from '.';

const STRIDE = process.env.HOTPLATE_TRIALS ? 1 : 25;

describe('the corpus', { timeout: 600_000 }, () => {
  const all = corpus().map((entry) => ({ ...entry, text: toLf(entry.text) }));
  const valid = all.filter((entry) => entry.valid);
  const sample = (offset) =>
    valid
      .filter((_, index) => (index + offset) % STRIDE === 0)
      .map(({ path, text }) => ({ path, text: text.replace(/\n?$/, '\n') }));
  const pathsOf = (entries) => entries.map(({ path }) => path);

  test('stays as it is', () => {
    expect(pathsOf(all.filter(({ text }) => cleanPaste(text).text !== text))).toEqual([]);
  });

  test('finds no problem in what Heat accepts', () => {
    expect(pathsOf(sample(0).filter(({ text }) => findPasteProblem(text)))).toEqual([]);
  });

  test.each(Object.keys(FORMS).map((name, index) => [name, index]))('comes back from %s', (name, offset) => {
    const differing = sample(offset).filter(({ text }) => {
      const cleaned = cleanPaste(FORMS[name](text)).text;
      if (cleaned === text) return false;
      const parsed = parse(cleaned);
      return !parsed.ok || !equal(parsed.document.root.data, parse(text).document.root.data);
    });
    expect(pathsOf(differing)).toEqual([]);
  });

  test.each(Object.keys(FLATTENINGS))('is outlined when it is flattened %s', (name) => {
    const tally = { resources: [0, 0, 0], references: [0, 0, 0] };
    const compare = (kind, found, real) => {
      const right = found.filter((each) => real.has(each)).length;
      tally[kind] = [real.size, right, found.length - right].map(
        (count, index) => tally[kind][index] + count,
      );
    };
    for (const { path, text } of sample(0)) {
      const { template, document } = read(text);
      if (template.resources.size === 0 || document.isJson) continue;
      const flat = FLATTENINGS[name](text);
      expect(cleanPaste(flat).text === flat, path).toBe(true);
      expect.soft(read(flat).damage, path).toBe('flattened');
      const outline = recoverOutline(flat);
      const references = referencesIn(template)
        .filter(({ to, name, path }) => to === 'resources' && path[0] === 'resources' && name !== path[1])
        .map(({ name, path }) => `${resourceId(path[1])} ${resourceId(name)}`);
      compare(
        'resources',
        allNodes(outline).map(({ name }) => name),
        new Set(template.resources.keys()),
      );
      compare(
        'references',
        outline.edges.map(({ from, to }) => `${from} ${to}`),
        new Set(references),
      );
    }
    if (STRIDE === 1) console.log(name, 'real, recovered, wrong:', tally);
    for (const [real, right] of Object.values(tally)) expect(right).toBe(real);
    expect(tally.resources[2]).toBe(0);
    // One template has three references in its comments.
    expect(tally.references[2]).toBeLessThanOrEqual(3);
  });
});

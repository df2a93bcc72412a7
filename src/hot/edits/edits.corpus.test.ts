import { describe, expect, test } from 'vitest';
import { corpus } from '../../testing/corpus';
import { KINDS } from '../../testing/edit-trials';
import { differences } from '../../testing/plain-data';
import { unchangedLines } from '../../testing/unchanged-lines';
import { decodeFile } from '../files';
import { read } from '../model';
import { parse } from '../syntax';
import { edit } from '.';

/**
 * With `HOTPLATE_TRIALS=N`, every kind of edit is tried on N targets in every template, which takes minutes.
 * Without it the kinds take turns, and each template gets a few of them.
 */
const TRIALS = Number(process.env.HOTPLATE_TRIALS ?? 1);
const TURNS = process.env.HOTPLATE_TRIALS ? 1 : 8;

/** The refusals that a user would accept. */
const FAIR = {
  alias: /through \*|through a << merge|uses it as \*|still uses/,
  'inside a function': /comes from inside a function/,
  'opens traffic': /more traffic would get through/,
  version: /which (heat_template_)?version .* does not have|would run it as/,
};

function readings() {
  const lastOfVersion = new Map();
  return corpus().flatMap(({ path, bytes }) => {
    const { text } = decodeFile(bytes);
    const { status, document, template } = read(text);
    if (status !== 'template') return [];
    const neighbour = lastOfVersion.get(template.version);
    const reading = { path, text, document, template, data: template.data, neighbour };
    if (template.resources.size > 0) lastOfVersion.set(template.version, reading);
    return [reading];
  });
}

/** Evenly spread, from a start that differs between templates. */
function sample(targets, seed) {
  const count = Math.min(TRIALS, targets.length);
  return Array.from(
    { length: count },
    (_, n) => targets[(seed + Math.floor((n * targets.length) / count)) % targets.length],
  );
}

function judge(reading, { intent, expected, check }) {
  const result = edit(reading.text, intent);
  if (!result.ok)
    return Object.keys(FAIR).find((name) => FAIR[name].test(result.reason)) ?? expect.fail(result.reason);
  const { document } = parse(result.text);
  if (expected || !check) expect(differences(expected, document.root.data)).toEqual([]);
  check?.(document.root.data, result.text, document);
  const [before, after] = unchangedLines(reading.document, document);
  expect(after.join('\n')).toBe(before.join('\n'));
  return 'made';
}

describe('on the corpus', () => {
  test('each kind of edit yields the intended data and leaves every other line alone', { timeout: 0 }, () => {
    const counts = Object.fromEntries(Object.keys(KINDS).map((kind) => [kind, { made: 0 }]));
    const faults = [];
    for (const [position, reading] of readings().entries()) {
      const kinds = Object.entries(KINDS).filter((_, index) => (index + position) % TURNS === 0);
      for (const [kind, { targets, trial }] of kinds) {
        for (const target of sample(targets(reading), reading.text.length)) {
          try {
            const planned = trial(reading, target);
            const outcome = planned ? judge(reading, planned) : 'no wire fits';
            counts[kind][outcome] = (counts[kind][outcome] ?? 0) + 1;
          } catch (error) {
            faults.push(`${kind} ${target} in ${reading.path}: ${error.message}`);
          }
        }
      }
    }
    if (process.env.HOTPLATE_TRIALS) console.table(counts);
    expect(faults).toEqual([]);
    for (const [kind, { made }] of Object.entries(counts)) expect(made, kind).toBeGreaterThan(0);
  });
});

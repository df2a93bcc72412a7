import { spawnSync } from 'node:child_process';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { hasHeat } from '../../testing/oracle';
import { drop, isPlainMap, pathsIn, put, rekey, renamed, valueAt } from '../../testing/plain-data';
import { unchangedLines } from '../../testing/unchanged-lines';
import { styles, writeStyled } from '../../testing/yaml-styles';
import { decodeFile, encodeFile } from '../files';
import { read } from '../model';
import { copyResources, edit, pasteResources, rename, renameKey, setValue } from '.';

const SEED = Number(process.env.HOTPLATE_SEED ?? 1);
const RUNS = Number(process.env.HOTPLATE_RUNS ?? 400);

// biome-ignore format: a table
const AWKWARD = [
  '', ' ', 'no', 'On', '~', 'null', '0755', '1_000', '22:30', '1.5', '2016-10-14', '=', '<<', '-', '- a', '? a', 'a: b',
  'a #b', '#a', 'a,b', '[a]', '{a}', '*a', '&a', '!a', '|', '%index%', '@a', "it's", '"a"', 'a\\b', 'a\tb', ' a', 'a ',
  'http://a/?b', 'a:', '---', 'Zürich', '\u00a0a', '\u0085', '😀', '\n', 'a\n', 'a\n\n', '\na', 'a\nb', ' a\nb\n', 'a\n ',
  '#!/bin/sh\n\n  echo "$a"\n# done\n', 'a\r\nb',
];
const texts = fc.oneof(fc.constantFrom('web', 'db', 'lan', 'm1.small'), fc.constantFrom(...AWKWARD));
const keys = fc.oneof(
  { arbitrary: fc.constantFrom('a', 'b', 'c', 'web', 'lan'), weight: 4 },
  fc.constantFrom('no', '80', 'a b', 'a:b', '$a', '%a%', '<<', '#'),
);
const calls = fc.constantFrom({ get_param: 'lan' }, { get_resource: 'web' }, { get_attr: ['db', 'name'] });
const { values } = fc.letrec((tie) => ({
  values: fc.oneof(
    { maxDepth: 3 },
    texts,
    fc.constantFrom(null, true, 0, -5, 0.25),
    calls,
    fc.array(tie('values'), { maxLength: 3 }),
    fc.dictionary(keys, tie('values'), { maxKeys: 3, noNullPrototype: true }),
  ),
}));
const bodies = fc
  .dictionary(keys, values, { maxKeys: 3, noNullPrototype: true })
  .map((properties) => ({ type: 'OS::Heat::None', properties }));
const templates = fc.tuple(bodies, bodies).map(([web, db]) => ({
  heat_template_version: 'rocky',
  parameters: { lan: { type: 'string' } },
  resources: { web, db },
}));

const pick = (options, die) => options[die % options.length];
const isCall = (data) => isPlainMap(data) && Object.keys(data).some((key) => key.startsWith('get_'));
/** The places in resources' properties, other than the insides of calls. */
const places = (data) =>
  pathsIn(data).filter((path) => path.length > 3 && !path.some((step) => String(step).startsWith('get_')));

/** Each gives an intent and what it should make of the data, or nothing if it has no target. */
const EDITS = {
  set(data, { die, value }) {
    const path = pick(places(data), die);
    return path && [setValue(path, value), put(data, path, value)];
  },
  add(data, { die, key, value }) {
    const parents = pathsIn(data)
      .filter((path) => path.length === 3)
      .concat(places(data));
    const parent = pick(
      parents.filter((path) => typeof valueAt(data, path) === 'object' && !isCall(valueAt(data, path))),
      die,
    );
    const old = valueAt(data, parent);
    const path = [...parent, ...(Array.isArray(old) ? [old.length] : [key])];
    return [setValue(path, value), put(data, path, value)];
  },
  insert(data, { die, value }) {
    const path = pick(
      places(data).filter((place) => typeof place.at(-1) === 'number'),
      die,
    );
    if (!path) return undefined;
    const list = valueAt(data, path.slice(0, -1)).toSpliced(path.at(-1), 0, value);
    return [setValue(path.slice(0, -1), list), put(data, path.slice(0, -1), list)];
  },
  remove(data, { die }) {
    const path = pick(places(data), die);
    return path && [(draft) => draft.remove(path), drop(data, path)];
  },
  'rename key'(data, { die, key }) {
    const isFree = (path) =>
      typeof path.at(-1) === 'string' && valueAt(data, path.with(-1, key)) === undefined;
    const path = pick(places(data).filter(isFree), die);
    return path && [renameKey(path, key), rekey(data, path, key)];
  },
  rename(data, { die }, turn) {
    const section = pick(['resources', 'resources', 'parameters'], die);
    const [from, to] = [pick(Object.keys(data[section]), die), `${pick(['new', '1'], die)}${turn}`];
    return [rename(section, from, to), renamed(data, section, from, to)];
  },
  duplicate(data, { die }, _, { document, template }) {
    const name = pick(Object.keys(data.resources), die);
    const stem = name.replace(/_\d+$/, '');
    let number = 2;
    while (
      data.resources[`${stem}_${number}`] ||
      JSON.stringify(data.resources[name]).includes(`"${stem}_${number}"`)
    )
      number++;
    const copy = `${stem}_${number}`;
    const body = renamed(data, 'resources', name, copy).resources[copy];
    return [pasteResources(copyResources(document, template, [name])), put(data, ['resources', copy], body)];
  },
};

const steps = fc.record({
  kind: fc.constantFrom(...Object.keys(EDITS)),
  die: fc.nat(200),
  key: keys,
  value: values,
});
const scenarios = fc.record({
  data: templates,
  style: styles,
  steps: fc.array(steps, { minLength: 1, maxLength: 8 }),
});
const notesIn = (text) => text.match(/# note \d+/g) ?? [];

/** Makes each edit on the saved file and on the data, and gives both as they end up. */
function play({ data: first, style, steps }) {
  let [data, saved] = [first, writeStyled(first, style)];
  steps.forEach((step, turn) => {
    const { text, form } = decodeFile(Buffer.from(saved));
    const before = read(text);
    expect(before.template?.data, text).toEqual(data);
    const [intent, expected] = EDITS[step.kind](data, step, turn, before) ?? [];
    if (!intent) return;
    const result = edit(text, intent);
    if (!result.ok) {
      expect(text.split('\n')[result.line - 1] ?? '', `${result.reason}\n${text}`).toMatch(/[*&]a\d/);
      return;
    }

    const { document } = read(result.text);
    const story = `${step.kind} made\n${result.text}\nof\n${text}\n`;
    expect(document.root.data, story).toEqual(expected);
    if (style.layout === 'json') expect(document.isJson, story).toBe(true);
    if (step.kind.startsWith('rename'))
      expect(result.text.split('\n').length, story).toBe(text.split('\n').length);
    else {
      const [kept, left] = unchangedLines(before.document, document);
      expect(left, story).toEqual(kept);
    }
    if (/rename|insert|duplicate/.test(step.kind))
      expect(notesIn(result.text), story).toEqual(expect.arrayContaining(notesIn(text)));
    [data, saved] = [expected, Buffer.from(encodeFile(result.text, form)).toString()];
    expect(saved).toBe(result.text.replaceAll('\n', style.eol));
  });
  return { data, saved };
}

test('a sequence of edits does to a file in any style what it does to plain data, and no more', () => {
  fc.assert(
    fc.property(scenarios, (scenario) => void play(scenario)),
    { seed: SEED, numRuns: RUNS },
  );
});

test('removing several things at once gives the same text as removing them in turn', () => {
  const dice = fc.array(fc.nat(200), { minLength: 2, maxLength: 6 });
  const withoutAnchors = styles.map((style) => ({ ...style, anchors: false, eol: '\n' }));
  const removing = (paths) => (draft) => {
    for (const path of paths) draft.remove(path);
  };
  fc.assert(
    fc.property(templates, withoutAnchors, dice, (data, style, rolls) => {
      const text = writeStyled(data, style);
      const chosen = rolls.map((die) => die % places(data).length);
      const paths = places(data)
        .filter((_, index) => chosen.includes(index))
        .reverse();
      const inTurn = paths.reduce((current, path) => edit(current, removing([path])).text, text);
      expect(edit(text, removing(paths)).text, text).toBe(inTurn);
    }),
    { seed: SEED, numRuns: RUNS / 2 },
  );
});

describe.skipIf(!hasHeat)('Heat’s loader', () => {
  test('reads the edited files as the intended data', () => {
    const results = fc.sample(scenarios, { seed: SEED + 1, numRuns: RUNS / 2 }).map(play);
    const script = `
import json, sys
from heat.common.template_format import simple_parse
json.dump([simple_parse(text) for text in json.load(sys.stdin)], sys.stdout)`;
    const input = JSON.stringify(results.map(({ saved }) => saved));
    const run = spawnSync('/usr/bin/python3', ['-c', script], {
      input,
      encoding: 'utf8',
      maxBuffer: 2 ** 28,
    });
    expect(run.status, run.stderr).toBe(0);
    for (const [index, loaded] of JSON.parse(run.stdout).entries())
      expect(loaded, results[index].saved).toEqual(results[index].data);
  });
});

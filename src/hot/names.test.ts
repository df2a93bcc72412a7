import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { featuresOf } from '../testing/features';
import { SEED, seededRandom, trials } from '../testing/random';

/** Each name that JavaScript's objects already have, and a harmless one of the same letters. */
const TWINS = {
  ['__proto__']: '__prtoo__',
  constructor: 'constructro',
  toString: 'toStrign',
  valueOf: 'valeuOf',
  hasOwnProperty: 'hasOwnPropetry',
};

const PROJECT = {
  text: readFileSync('src/testing/sampler.yaml', 'utf8').replace(
    'resources:\n',
    `resources:
  inner: { type: My::Part, properties: { text: { get_file: script }, extra: { map_replace: [{ get_param: labels }, { keys: { team: crew } }] } } }
  twin: { type: part.yaml, properties: { text: { get_attr: [inner, result] } } }
`,
  ),
  files: {
    script: 'echo hello\n',
    'part.yaml': `heat_template_version: 2021-04-16
parameters:
  text: { type: string }
  extra: { type: json, default: { team: none } }
outputs:
  result: { value: { str_replace: { template: say word, params: { word: { get_param: text } } } } }
`,
    settings: 'parameter_defaults:\n  size: 4\nresource_registry:\n  My::Part: part.yaml\n',
  },
  path: 'main',
  environments: ['settings'],
  parameters: { mode: 'live' },
};

/** Resources, parameters, conditions, outputs, the keys of values, and files. */
const NAMES =
  `net box keys inner twin, size mode labels text extra, live open, url result disk, team crew word,
  script settings main`
    .split(',')
    .map((group) => group.trim().split(' '));
/** Also Heat's own words, so that the names turn up as unknown properties, types and functions. */
const WORDS = [...new Set(JSON.stringify(PROJECT.text).match(/(?<=[ [])(OS::[\w:]+|[a-z]\w+)/g))]
  // Spelt toString, it would get a suggestion that the twin does not.
  .filter((word) => word !== 'string');

async function resultsWith(renames) {
  const source = JSON.stringify(PROJECT).replace(
    /(?<!\\)(OS::[\w:]+|\w+)|\\n/g,
    (word) => renames.get(word) ?? word,
  );
  const { text, ...options } = JSON.parse(source.replace(/^\{"\w+"/, '{"text"'));
  const results = new Map();
  for (const [feature, ask] of Object.entries(featuresOf(text, structuredClone(options), 3)))
    results.set(feature, JSON.stringify(await ask(), written, 1) ?? '');
  return results;
}

function written(_, value) {
  if (typeof value === 'function') return String(value);
  return value instanceof Map || value instanceof Set ? [...value] : value;
}

function withoutTwins(text) {
  // Mermaid's text has its underscores escaped.
  const bare = (name) => name.replaceAll('_', '');
  return Object.entries(TWINS).reduce((rest, [name, twin]) => rest.replaceAll(bare(twin), bare(name)), text);
}

test('__proto__, constructor and the like are names like any other', async () => {
  const { pick, below } = seededRandom(SEED);
  const names = Object.keys(TWINS);
  for (let trial = 0; trial < trials(10, 200); trial++) {
    const words = NAMES.map((group) => pick(trial % 3 === 2 ? WORDS : group)).toSpliced(
      below(NAMES.length),
      1,
    );
    const renames = new Map(words.map((word, index) => [word, names[(index + trial) % names.length]]));
    const plain = await resultsWith(new Map(Array.from(renames, ([word, name]) => [word, TWINS[name]])));
    for (const [feature, result] of await resultsWith(renames))
      expect.soft(result, `${feature} with ${[...renames].join(' ')}`).toBe(withoutTwins(plain.get(feature)));
  }
  expect(Object.keys(Object.prototype)).toEqual([]);
}, 600_000);

test('a map with such keys can stand where a word belongs, though it cannot be made a string', async () => {
  const { text, ...options } = PROJECT;
  const values = [...text.matchAll(/(?<=: |\[|, )[\w:./-]+(?=[,\]\n]| \})/g)];
  const { pick } = seededRandom(SEED);
  const chosen = process.env.HOTPLATE_TRIALS ? values : Array.from({ length: 8 }, () => pick(values));
  for (const { index, 0: value } of chosen) {
    const changed = `${text.slice(0, index)}{toString: a, valueOf: b}${text.slice(index + value.length)}`;
    for (const [feature, ask] of Object.entries(featuresOf(changed, options, 3))) {
      const fault = await Promise.resolve()
        .then(ask)
        .then(
          () => '',
          (error) => error.stack,
        );
      expect.soft(fault, `${feature} without ${value}`).toBe('');
    }
  }
}, 600_000);

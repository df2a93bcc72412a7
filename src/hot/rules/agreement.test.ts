import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { toJson } from '../../cli/json';
import { mutate, randomResource } from '../../testing/mutations';
import { askHeat, hasHeat } from '../../testing/oracle';
import { SCALE, SEED, seededRandom } from '../../testing/random';
import { analyse } from '../analyse';
import { inspect } from '../inspect';
import { lint } from '../lint';
import { read } from '../model';
import { at, children, isMap } from '../syntax';

const dataOf = (file) => read(readFileSync(file, 'utf8')).template.data;
const SAMPLER = dataOf('src/testing/sampler.yaml');
const times = (count, make) => Array.from({ length: count * SCALE }, make);
const templateOf = (resources) => ({ heat_template_version: '2021-04-16', resources });

test('no mutation of a valid template makes the model throw', () => {
  const random = seededRandom(SEED);
  const valid = [
    SAMPLER,
    SAMPLER,
    // The starters of one file, since a mutated template is judged alone.
    ...readdirSync('public/examples')
      .filter((name) => !name.startsWith('shop'))
      .map((name) => dataOf(`public/examples/${name}`)),
  ];
  const rules = new Set();
  for (const start of times(60, () => random.pick(valid))) {
    let data = start;
    for (let round = 0; round < 6 && children(data).length > 0; round++) {
      data = mutate(random, data);
      const text = toJson(data);
      for (const { rule } of analyse(text).diagnostics) rules.add(rule);
      const reading = read(text);
      if (reading.status === 'template') inspect(reading.template);
    }
  }
  expect(rules.size).toBeGreaterThan(20);
});

/** The paths at which two templates differ, with the second's values. */
function differences(a, b, path = []) {
  if (toJson(a ?? null) === toJson(b ?? null) && (a === undefined) === (b === undefined)) return [];
  const steps = new Set([...children(a), ...children(b)].map(([step]) => step));
  if (children(a).length === 0 || children(b).length === 0 || Array.isArray(a) !== Array.isArray(b))
    return [`${path.join('.')}=${b === undefined ? 'removed' : JSON.stringify(b)}`];
  return [...steps].flatMap((step) => differences(at(a, step), at(b, step), [...path, step]));
}

/** Each template is in a file named by its index, so that a later one can nest an earlier. */
function compareWithHeat(name, cases) {
  const texts = cases.map(({ data }) => toJson(data));
  const readFile = (path) => texts[Number.parseInt(path, 10)];
  const counts = { accepted: 0, refused: 0, unjudged: 0 };
  askHeat(texts).forEach(({ create, generated }, index) => {
    counts[create.valid === null ? 'unjudged' : create.valid ? 'accepted' : 'refused']++;
    if (create.valid === null) return;
    const found = lint(texts[index], { readFile, parameters: generated, today: new Date().toISOString() });
    const error = found.find(({ severity }) => severity === 'error');
    const mayBeMapped =
      /Resource Type \(/.test(create.error?.message) &&
      found.some(({ message }) => /not built in/.test(message));
    const verdicts = `Heat: ${create.error?.message.slice(0, 200) ?? 'accepts'} | we: ${error?.message ?? 'accept'}`;
    expect.soft(!error && !mayBeMapped, `${verdicts} | ${cases[index].label}`).toBe(create.valid);
  });
  console.info(name, counts);
  expect(Math.min(counts.accepted, counts.refused)).toBeGreaterThan(cases.length / 10);
}

describe.skipIf(!hasHeat)('there is an error exactly when Heat refuses', () => {
  test('a mutated template, alone or nested in another', () => {
    const random = seededRandom(SEED);
    const cases = times(50, (_, index) => {
      const mutated = mutate(random, SAMPLER);
      // heat-oracle gives no verdict, but stops, if resources is not a map.
      const data = isMap(at(mutated, 'resources') ?? {}) ? mutated : SAMPLER;
      const label = differences(SAMPLER, data).join(' ').slice(0, 300);
      return [
        { data, label },
        { data: templateOf({ child: { type: `${index * 2}.yaml` } }), label: `nested: ${label}` },
      ];
    });
    compareWithHeat('mutated templates:', cases.flat());
  });

  test('values passed to a nested template, alone or in a group', () => {
    const { pick, chance, several } = seededRandom(SEED);
    const values = [
      null,
      '',
      'live',
      'a,b',
      '10.1.0.0/16',
      0,
      4,
      '4',
      1.5,
      true,
      'no',
      [],
      ['a'],
      [1],
      { a: 1 },
      [{ a: 1 }],
      { get_resource: 'net' },
      { get_attr: ['net', 'name'] },
    ];
    const cases = times(30, () => {
      const properties = Object.fromEntries(
        several(2, () => [pick(Object.keys(SAMPLER.parameters)), pick(values)]),
      );
      const child = { type: '0.yaml', properties };
      const tested = chance(0.5)
        ? child
        : { type: 'OS::Heat::ResourceGroup', properties: { resource_def: child } };
      return {
        data: templateOf({ net: { type: 'OS::Neutron::Net' }, tested }),
        label: JSON.stringify(tested),
      };
    });
    compareWithHeat('passed values:', [{ data: SAMPLER, label: 'the child' }, ...cases]);
  });

  test('a resource of any type, alone or in a group', () => {
    const random = seededRandom(SEED);
    const common = ['Nova::Server', 'Neutron::Subnet', 'Neutron::Router', 'Neutron::Port', 'Cinder::Volume'];
    const cases = times(150, () => {
      const resource = randomResource(random, random.chance(0.25) ? `OS::${random.pick(common)}` : undefined);
      const tested = random.chance(0.7)
        ? resource
        : { type: 'OS::Heat::ResourceGroup', properties: { resource_def: resource } };
      const box = { type: 'OS::Nova::Server', properties: { image: 'a', flavor: 'b' } };
      return {
        data: templateOf({ net: { type: 'OS::Neutron::Net' }, box, tested }),
        label: JSON.stringify(tested),
      };
    });
    compareWithHeat('generated resources:', cases);
  });
});

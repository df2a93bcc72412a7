import { isDeepStrictEqual } from 'node:util';
import { describe, expect, test } from 'vitest';
import { dice, SCALE, SEED } from '../testing/dice';
import { corpus, hasShared } from '../testing/shared';
import { typeInto, VARIED_TEMPLATES } from '../testing/typist';
import { Analyser, analyse } from './analyse';
import { addResource, connect, edit, remove, rename, setValue } from './edits';
import { forgetReadings, read } from './model';

const OPTIONS = {
  path: 'main.yaml',
  environments: ['env.yaml'],
  files: {
    'child.yaml': `heat_template_version: 2021-04-16
parameters: {size: {type: number}, label: {type: string}}
resources:
  disk: {type: OS::Cinder::Volume, properties: {size: {get_param: size}, name: {get_param: label}}}
outputs: {size: {value: {get_attr: [disk, size]}}}
`,
    'env.yaml': 'resource_registry: {My::Thing: child.yaml}\n',
    'note.txt': 'A note.',
  },
};

function gesture(text, { pick }) {
  const { template } = read(text);
  if (!template?.resources.size) return text;
  const name = () => pick([...template.resources.keys()]);
  const parameter = pick([...template.parameters.keys(), 'other']);
  const condition = pick([...template.conditions.keys(), false]);
  const type = pick(['OS::Nova::Server', 'OS::Neutron::Subnet', 'OS::Neutron::Net', 'child.yaml']);
  const intent = pick([
    () => addResource(type),
    () => connect({ resource: name() }, { resource: name() }),
    () => remove('resources', [name()]),
    () => rename('resources', name(), 'renamed'),
    () => rename('parameters', parameter, 'retitled'),
    () => setValue(['parameters', parameter, 'default'], pick(['x', 0, 3, false, ['a'], name()])),
    () => setValue(['parameters', parameter, 'hidden'], true),
    () => setValue(['resources', name(), 'type'], type),
    () => setValue(['resources', name(), 'condition'], condition),
    () => setValue(['resources', name(), 'depends_on'], name()),
    () => setValue(['resources', name(), 'properties', 'name'], { get_attr: [name(), 'name'] }),
    () => setValue(['resources', name(), 'properties', 'name'], { Ref: pick([name(), parameter]) }),
  ])();
  return edit(text, intent).text ?? text;
}

function otherOptions(options, random) {
  if (random.chance(0.5)) return { ...options, parameters: { [random.pick(['size', 'enabled'])]: '0' } };
  const file = random.pick(Object.keys(options.files));
  return { ...options, files: { ...options.files, [file]: typeInto(options.files[file], random) } };
}

/** Analyses each version with one analyser, then afresh. Returns how many of them spared most resources. */
function compare(versions) {
  const analyser = new Analyser();
  let spared = 0;
  const quick = versions.map(({ text, options }) => {
    const analysis = analyser.analyse(text, options);
    const { template } = read(text);
    if (template && analyser.cache.recomputed?.resources.size < template.resources.size / 2) spared++;
    return analysis;
  });
  versions.forEach(({ text, options }, index) => {
    forgetReadings();
    const whole = analyse(text, options);
    if (!isDeepStrictEqual(quick[index], whole))
      expect(quick[index], `${versions[index - 1]?.text}\n----- became -----\n${text}`).toStrictEqual(whole);
  });
  return spared;
}

function randomVersions(original, random, steps) {
  let [text, good, options] = [original, original, OPTIONS];
  return Array.from({ length: steps }, (_, step) => {
    if (step % 12 === 0) [text, options] = [original, OPTIONS];
    else if (random.chance(0.05)) options = otherOptions(options, random);
    else if (random.chance(0.35)) text = gesture(good, random);
    else text = typeInto(random.chance(0.8) ? good : text, random);
    if (read(text).status === 'template') good = text;
    return { text, options };
  });
}

/** Checks a change and its undoing, which must both take the short way, and must make a difference. */
function expectSameAfter(before, from, to) {
  const text = `heat_template_version: 2021-04-16\n${before}`;
  const padded = text.replace(
    'resources:\n',
    `$&${[...'stuvwxyz'].map((name) => `  ${name}: {type: OS::Heat::None}\n`).join('')}`,
  );
  const texts = [padded, padded.replace(from, to), padded];
  expect(compare(texts.map((each) => ({ text: each, options: OPTIONS })))).toBe(2);
  const [first, second] = texts.map((each) =>
    analyse(each, OPTIONS).diagnostics.map(({ message }) => message),
  );
  expect(second).not.toEqual(first);
}

describe('an analysis that builds on the last', () => {
  test.each(Object.keys(VARIED_TEMPLATES))('equals a fresh one as %s is edited', (name) => {
    const steps = 48 * SCALE;
    expect(compare(randomVersions(VARIED_TEMPLATES[name], dice(SEED), steps))).toBeGreaterThan(steps / 4);
  });

  test.skipIf(!hasShared)('equals a fresh one in real templates', () => {
    const random = dice(SEED);
    const texts = corpus().filter(
      ({ text, valid }, index) => valid && text.length < 8000 && index % 40 < SCALE,
    );
    const spared = texts.reduce((sum, { text }) => sum + compare(randomVersions(text, random, 8)), 0);
    expect(spared).toBeGreaterThan(texts.length);
  });

  test.each([
    [
      'a parameter’s default',
      'parameters:\n  p: {type: string, default: "1"}\nresources:\n  a: {type: OS::Cinder::Volume, properties: {size: {get_param: p}}}\n',
      '"1"',
      'one',
    ],
    [
      'a parameter in the condition of a resource that it names',
      'parameters:\n  p: {type: boolean, default: true}\nresources:\n  a: {type: OS::Heat::None, condition: {get_param: p}}\n  b: {type: OS::Heat::Value, properties: {value: {get_resource: a}}}\n',
      'true',
      'false',
    ],
    [
      'the count of a group whose member it reads',
      'resources:\n  g: {type: OS::Heat::ResourceGroup, properties: {count: 2, resource_def: {type: OS::Heat::None}}}\noutputs:\n  o: {value: {get_attr: [g, resource.1]}}\n',
      'count: 2',
      'count: 1',
    ],
    [
      'a parameter that its condition compares',
      'parameters:\n  p: {type: string}\nconditions:\n  c: {equals: [{get_param: p}, a]}\nresources:\n  a: {type: OS::Heat::None, condition: c}\n',
      'string',
      'number',
    ],
    [
      'who uses a condition that fails before its resource exists',
      'conditions:\n  c: {equals: [{str_split: [",", {get_attr: [a, x]}, 3]}, {digest: [md5, {get_attr: [a, x]}]}]}\n  d: true\nresources:\n  a: {type: OS::Heat::None}\n  b: {type: OS::Heat::None, condition: d}\n',
      'condition: d',
      'condition: c',
    ],
    [
      'a resource that it names in plain text',
      'resources:\n  c: {type: OS::Heat::None}\n  g: {type: OS::Heat::InstanceGroup, properties: {AvailabilityZones: [a], Size: 1, LaunchConfigurationName: c}}\n',
      '  c:',
      '  d:',
    ],
    [
      'a resource that its script seems to define',
      'resources:\n  n: {type: OS::Heat::None}\n  a:\n    type: OS::Heat::Value\n    properties:\n      value: |\n        n:\n          type: OS::Neutron::Net\n',
      '  n: {',
      '  m: {',
    ],
    [
      'one of the like faults that kept its own unsaid',
      `resources:\n  a: {type: OS::Heat::None}\noutputs:\n${[...'bcdefg'].map((name) => `  ${name}: {value: {str_split: [",", a, 3]}}\n`).join('')}`,
      'b: {value: {str_split: [",", a, 3]}}',
      'b: {value: {get_param: unknown}}',
    ],
  ])('sees in an unchanged entry a change to %s', (_, before, from, to) => expectSameAfter(before, from, to));

  test('moves the findings that it keeps, also those behind an alias', () => {
    const text = `heat_template_version: 2021-04-16
resources:
  first: {type: OS::Heat::None}
  "2": {type: OS::Nova::KeyPair, properties: &key {nmae: a}}
  "1": {type: OS::Nova::KeyPair, properties: *key}
  typo: &typo {type: OS::Heat::Vaule}
  twin: *typo
  last: {type: OS::Heat::None}
`;
    const texts = [text, text.replace('first', 'longer'), text.replace('twin: *', '"twin":   *'), text];
    expect(compare(texts.map((each) => ({ text: each, options: OPTIONS })))).toBe(3);
    expect(analyse(text).diagnostics.map(({ rule }) => rule)).toEqual([
      'missing-property',
      'unknown-property',
      'missing-property',
      'unknown-type',
    ]);
  });

  test('gives up suggesting names where a fresh one does', () => {
    const lines = (count, write) =>
      Array.from({ length: count }, (_, index) => `  ${write(index)}\n`).join('');
    const head = 'heat_template_version: 2021-04-16\n';
    const wide = `${head}parameters:\n${lines(1000, (index) => `setting_${index}: {type: string, default: a}`)}`;
    const text = `${head}resources:\n${lines(60, (index) => `r${index}: {type: wide.yaml, properties: {seting_${index}: a}}`)}`;
    const options = { path: 'main.yaml', files: { 'wide.yaml': wide } };
    const texts = [text, text.replace('seting_0:', 'setting_0:'), text.replace('seting_59:', 'seting_58:')];
    expect(compare(texts.map((each) => ({ text: each, options })))).toBe(2);
    const unknown = analyse(text, options).diagnostics.filter(({ rule }) => rule === 'unknown-property');
    expect(new Set(unknown.map(({ fix }) => fix === undefined)).size).toBe(2);
  });

  test.each([
    ['as the root', {}],
    ['beneath another', { via: { root: 'top.yaml' } }],
  ])('sees a template include itself, %s', (_, seen) => {
    const using = (type) =>
      `heat_template_version: 2021-04-16\nresources:\n  a: {type: ${type}}\n  b: {type: ${type}}\n`;
    const options = { path: 'self.yaml', files: { 'top.yaml': using('self.yaml') }, ...seen };
    const texts = ['OS::Heat::None', 'self.yaml', 'self.yaml, properties: {x: 1}', 'OS::Heat::None'].map(
      using,
    );
    compare(texts.map((text) => ({ text, options })));
    expect(analyse(texts[1], options).diagnostics[0].message).toBe(
      'In self.yaml:3: This nests stacks past Heat’s default limit of 5 levels. Does a template use itself? (1 more in self.yaml)',
    );
  });

  test('starts afresh where a value passes a limit, and once more after that', () => {
    const repeated = (items) => `heat_template_version: 2021-04-16
resources:
  a: {type: OS::Heat::None}
outputs:
  o: {value: {repeat: {template: x, for_each: {a: &items [${'i, '.repeat(items)}], b: *items, c: *items}}}}
`;
    const analyser = new Analyser();
    const steps = [1, 2, 300, 2, 1].map((items) => {
      const { diagnostics } = analyser.analyse(repeated(items));
      return [diagnostics.map(({ rule }) => rule).join(), analyser.cache.recomputed ? 'built on' : 'afresh'];
    });
    expect(steps).toEqual([
      ['', 'afresh'],
      ['', 'built on'],
      ['evaluation-limit', 'afresh'],
      ['', 'afresh'],
      ['', 'built on'],
    ]);
  });
});

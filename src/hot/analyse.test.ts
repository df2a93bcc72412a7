import { describe, expect, test } from 'vitest';
import { compare, OPTIONS, randomVersions } from '../testing/incremental-analysis';
import { SCALE, SEED, seededRandom } from '../testing/random';
import { VARIED_TEMPLATES } from '../testing/random-edits';
import { Analyser, analyse } from './analyse';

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
    expect(compare(randomVersions(VARIED_TEMPLATES[name], seededRandom(SEED), steps))).toBeGreaterThan(
      steps / 4,
    );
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
      'outdated-request',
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

import { describe, expect, test } from 'vitest';
import { readsAlike } from '../../../testing/compare-parsers';
import { corruptText } from '../../../testing/corrupt-text';
import { SCALE, SEED, seededRandom } from '../../../testing/random';
import { randomEdit, VARIED_TEMPLATES } from '../../../testing/random-edits';
import { readDirectly } from '.';

const USUAL = {
  'nested maps and omitted values': '# head\n---\na:\n  b:   # why\n  c : 1\n\n  d:\n    e\nf:',
  'lists at any indentation':
    'a:\n- b\n-\n- - c\n  - d: 1\n    e:\n    - f\ng:\n    -   h\n    -\n      i: j\n',
  'brackets over several lines': 'a: {b: [1, -x, "y",\n], # why\n c:{}, "d":e f}\ng:\n  - [h:i, j#k]\n',
  'comments at the margin': 'a:\n#b\n c\nd:\n -\n\n#e\n  |\n  f\n - g\n',
  'plain text over several lines': 'a: one\n  - two\n\n   "three" # why\nb:\n- four\n five\n',
  quotes: `a: 'it''s\n\n  so'\n"b\\t": "c\\\n  \\"d\\u00e9"\n'e': ''\n`,
  'block scalars':
    'a: | # why\n\n  b\n   \tc\n    \n  \n # end\nd:\n- >-\n e\n f\n\n- g: |+\n    h\n\n\ni: 1\n',
  'anchors and merges': 'a: &a\n  b: &b [&c 1, *c]\nd: &d\n- *b\n- &e "f"\ng:\n  <<: *a\n  h: {<<: [*a]}\n',
  'names that are no text': '1: a\nno: b\n1.0: c\n~: d\n__proto__: e\n1: again\n=: f\n',
  JSON: '{\n  "a": [1e3, 1.0, -0, true, null],\n  "b\\n":{"c": "it\'s \\ud83d\\ude00"}\n}\n',
};

const SCRAPS = [
  ...'\n\n\n   ::--ab1,#[]{}"\'|>?\t\\.',
  ...[
    '\n ',
    '\n  ',
    '\n   ',
    ': ',
    ':\n',
    '- ',
    ' #',
    'a: ',
    'b:\n ',
    ' &x ',
    ' *x',
    ' |\n ',
    ' >+\n  ',
    '<<: ',
  ],
];

describe('reading directly', () => {
  test.each(Object.entries(USUAL))('takes %s', (_, text) => {
    expect(readsAlike(text)).toBe(true);
  });

  test.each([
    'a: !!str 1',
    '? a\n: b',
    'a: |2\n   b\n',
    'a:\tb',
    'a: [b: c]',
    'a: b: c',
    'a: *b',
    'a: 1\r\n',
  ])('leaves %j to the yaml package', (text) => {
    expect(readDirectly(text, false)).toBeUndefined();
  });

  test('takes a stack of 10,000 resources', () => {
    const port = (index) =>
      `  port_${index}:\n    type: OS::Neutron::Port\n    properties:\n      network: {get_resource: net}\n      fixed_ips:\n        - subnet: {get_param: subnet}\n      tags: [a, b]\n\n`;
    const text = `resources:\n${Array.from({ length: 10_000 }, (_, index) => port(index)).join('')}`;
    expect(readDirectly(text, false)?.root.data.resources).toHaveProperty('port_9999');
  });

  test('gives the nodes of the yaml package, whatever is typed', () => {
    const random = seededRandom(SEED);
    const agreed = (texts, trials) =>
      Array.from({ length: trials * SCALE }, () =>
        readsAlike(random.pick([randomEdit, corruptText])(randomEdit(random.pick(texts), random), random)),
      ).filter(Boolean).length / SCALE;
    expect(agreed(Object.values(USUAL), 6000)).toBeGreaterThan(600);
    expect(agreed(Object.values(VARIED_TEMPLATES), 200)).toBeGreaterThan(20);
  });

  test('does so in strings of marks', () => {
    const { pick, several } = seededRandom(SEED);
    const texts = Array.from({ length: 30_000 * SCALE }, () =>
      [pick(['a: ', 'a:\n', 'a:\n- ', 'a: [', '']), ...several(9, () => pick(SCRAPS))].join(''),
    );
    expect(texts.filter(readsAlike).length).toBeGreaterThan(texts.length / 10);
  });
});

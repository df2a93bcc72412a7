import { expect, test } from 'vitest';
import { cursorIn, showRanges } from '../../testing/cursor';
import { definitionAt, nameAt, outline, referencesAt } from './names';

/** Each case has the cursor, and every range that is expected in «». */
const bare = (expected) => cursorIn(expected.replace(/[«»]/g, ''));

test.each([
  'parameters: {«a»: {}}\nresources: {a: {}}\noutputs: {o: {value: {get_param: [a¦, k]}}}',
  'resources:\n  "«a b»": {}\n  c:\n    depends_on: [¦a b',
  'conditions: {«c»: true}\noutputs: {o: {value: {if: [c¦, c, c]}}}',
  'resources: {a: {}}\noutputs: {o: {value: a¦}}',
  'resources: {a: {}}\noutputs: {o: {value: {get_param: a¦}}}',
  'resources: {a: {}} # get_resource: a¦',
])('finds the definition in %j', (expected) => {
  const [text, offset] = bare(expected);
  expect(showRanges(text, [definitionAt(text, offset) ?? []].flat())).toBe(expected.replace('¦', ''));
});

test.each([
  'resources:\n  «a¦»: {}\n  b: {depends_on: «a», metadata: {a: a, x: {get_attr: ["«a»", a]}}}',
  'parameter_groups: [{parameters: [«p»]}]\nparameters: {«p»: {}}\nconditions: {c: {get_param: «¦p»}}',
  'resources:\n  «a»: {}\n  b: {metadata: &m {get_resource: «¦a»}}\n  c: {metadata: *m}',
  'resources:\n  a: {depends_on: «gone¦»}\n  b: {depends_on: «gone»}',
])('finds the references in %j', (expected) => {
  const [text, offset] = bare(expected);
  expect(showRanges(text, referencesAt(text, offset))).toBe(expected.replace('¦', ''));
});

test('names what a rename would change', () => {
  expect(nameAt(...cursorIn('outputs: {u¦rl: {}}'))).toEqual({
    section: 'outputs',
    name: 'url',
    start: 10,
    end: 13,
  });
  expect(nameAt(...cursorIn('outputs: {url: {val¦ue: 1}}'))).toBeUndefined();
});

test('outlines a text that does not parse', () => {
  const text =
    'parameters:\n  p: {type: string\nresources:\n  a:\n    type: X\n    metadata: "b\n  hal\n  c: {type: Y}\n';
  expect(outline(text).map(({ section, name, detail }) => `${section} ${name} ${detail}`)).toEqual([
    'parameters p string',
    'resources a X',
    'resources c Y',
  ]);
});

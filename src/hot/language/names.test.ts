import { expect, test } from 'vitest';
import { cursorIn } from '../../testing/cursor';
import { nameAt, outline } from './names';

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

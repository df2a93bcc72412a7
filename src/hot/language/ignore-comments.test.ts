import { expect, test } from 'vitest';
import { cursorIn } from '../../testing/cursor';
import { lint } from '../lint';
import { applySplices } from '../syntax';
import { ignoreCommentEdits } from './ignore-comments';

test('silences one line, or the whole file', () => {
  const text = 'heat_template_version: rocky\nresources:\n  a:\n    type: My::A\n  b: {type: My::B}\n';
  const [here, inFile] = ignoreCommentEdits(text, lint(text)[0]).map((splice) =>
    applySplices(text, [splice]),
  );
  expect(here).toBe(text.replace('    type', '    # hotplate: ignore unknown-type\n    type'));
  expect(lint(here).map(({ resource }) => resource)).toEqual(['b']);
  expect(lint(inFile)).toEqual([]);
});

test.each([
  ['a: |\n  b\n  ¦c\n', ['Silence r in this file']],
  ['a: ["b\n  c", ¦d]\n', ['Silence r in this file']],
  ['{"a":\n ¦1}', []],
])('writes no comment that would change %j', (marked, expected) => {
  const [text, start] = cursorIn(marked);
  expect(ignoreCommentEdits(text, { rule: 'r', start }).map(({ label }) => label)).toEqual(expected);
});

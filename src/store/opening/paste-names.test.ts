import { expect, test } from 'vitest';
import { namesAfterPaste } from './paste-names';

const described = (words) => `heat_template_version: rocky\ndescription: ${words}\n`;
const work = (name, path, more = {}) => ({
  name,
  root: path,
  active: path,
  files: [{ path, text: described('Old') }],
  ...more,
});
const STARTER = work('Web server', 'web-server.yaml');

test.each([
  [STARTER, '# heat/node.yaml\n', 'New', { name: 'node', path: 'node.yaml' }],
  [STARTER, '', 'New', { name: 'New', path: 'stack.yaml' }],
  [STARTER, '', 'Old', undefined],
  [work('My shop', 'web-server.yaml'), 'node.yaml\n', 'New', { name: 'My shop', path: 'node.yaml' }],
  [work('mine', 'mine.yaml'), '', 'New', undefined],
  [work('mine', 'mine.yaml', { disk: {} }), 'node.yaml\n', 'New', undefined],
])('case %#: a paste renames only what the user has not named', (workspace, title, description, expected) => {
  const text = described(description);
  expect(namesAfterPaste(workspace, title + text, text)).toEqual(expected);
});

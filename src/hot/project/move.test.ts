import { expect, test } from 'vitest';
import { HEADER, projectOf, templateWith } from '../../testing/project';
import { moveFiles } from '.';

const changed = (files, from, to) => {
  const move = moveFiles(projectOf(files), from, to);
  return move.ok ? Object.fromEntries(move.texts) : move.reason;
};
const reading = (name) => `${HEADER}outputs:\n  a:\n    value:\n      get_file: ${name}  # why\n`;

test.each([
  ['up.sh', 'bin/go.sh', 'bin/go.sh'],
  ['./up.sh', 'bin/go.sh', './bin/go.sh'],
  ["'up.sh'", 'go on.sh', "'go on.sh'"],
  ['"up.sh"', 'go.sh', '"go.sh"'],
  ['up.sh', 'a, b.sh', '"a, b.sh"'],
  ["'up.sh'", "it's.sh", '"it\'s.sh"'],
  ['up.sh', 'yes', '"yes"'],
  ['&script up.sh', 'go.sh', '&script go.sh'],
])('%s follows a move to %s', (written, to, respelt) => {
  expect(changed({ 'main.yaml': reading(written), 'up.sh': '' }, 'up.sh', to)).toEqual({
    'main.yaml': reading(respelt),
  });
});

test('a name with escapes follows the file that it means, and a name that needs them gets them', () => {
  expect(changed({ 'main.yaml': reading('go%20on.sh'), 'go on.sh': '' }, 'go on.sh', 'up.sh')).toEqual({
    'main.yaml': reading('up.sh'),
  });
  expect(
    changed({ 'main.yaml': reading('a%2520b.sh'), 'a%20b.sh': '' }, 'main.yaml', 'lib/main.yaml'),
  ).toEqual({
    'main.yaml': reading('"../a%2520b.sh"'),
  });
});

test('a moved file’s own names go on meaning the same files, missing ones too', () => {
  const web = (up, gone) =>
    templateWith(
      `a: {metadata: [{get_file: ${up}}, {get_file: ${gone}}, {get_file: "http://example.org/x"}]}`,
    );
  const files = {
    'main.yaml': templateWith('a: {type: web.yaml}'),
    'web.yaml': web('lib/up.sh', 'gone.sh'),
    'lib/up.sh': 'web.yaml',
    'env/a.yaml': 'resource_registry:\n  My::Web: ../web.yaml\n',
  };
  expect(changed(files, 'web.yaml', 'lib/site.yaml')).toEqual({
    'main.yaml': templateWith('a: {type: lib/site.yaml}'),
    'web.yaml': web('up.sh', '../gone.sh'),
    'env/a.yaml': 'resource_registry:\n  My::Web: ../lib/site.yaml\n',
  });
});

test('within a moved folder, only names that leave it change', () => {
  const files = {
    'main.yaml': templateWith('a: {type: lib/a.yaml}', 'b: {type: library/a.yaml}'),
    'lib/a.yaml': templateWith('a: {type: b.yaml}', 'b: {type: ../top.yaml}'),
    'lib/b.yaml': HEADER,
  };
  expect(changed(files, 'lib', 'src/parts')).toEqual({
    'main.yaml': templateWith('a: {type: src/parts/a.yaml}', 'b: {type: library/a.yaml}'),
    'lib/a.yaml': templateWith('a: {type: b.yaml}', 'b: {type: ../../top.yaml}'),
  });
});

test('an alias follows its anchor, and leaves it if that is not a file’s name', () => {
  const text = (a, b) =>
    templateWith(`a: [{get_file: &a ${a}}, {get_file: *a}]`, `b: [{name: &b up.sh}, {get_file: ${b}}]`);
  expect(changed({ 'main.yaml': text('up.sh', '*b'), 'up.sh': '' }, 'up.sh', 'go.sh')).toEqual({
    'main.yaml': text('go.sh', 'go.sh'),
  });
});

test('directives follow, in a source that is not YAML', () => {
  const source = (name) => templateWith(`@insert: file:${name}`, `a: {type: FileInclude, Path: ${name}}`);
  const files = { 'src/main.yaml': source('parts/a.yaml'), 'parts/a.yaml': 'b: {}' };
  expect(changed(files, 'parts/a.yaml', 'parts/b.yaml')).toEqual({ 'src/main.yaml': source('parts/b.yaml') });
});

test('broken YAML that may name the file is reported', () => {
  const project = projectOf({ 'main.yaml': templateWith('a: {type: b.yaml'), 'b.yaml': HEADER });
  expect(moveFiles(project, 'b.yaml', 'c.yaml')).toMatchObject({ count: 0, unread: ['main.yaml'] });
});

test.each([
  ['b.yml', 'main.yaml nests it, and Heat nests only files that end in .yaml or .template.'],
  ['main.yaml', 'There already is a file main.yaml.'],
  ['lib', 'There already is a folder lib.'],
  ['main.yaml/b.yaml', 'main.yaml is a file, so nothing can be inside it.'],
  ['../b.yaml', 'The path has to stay inside the workspace.'],
  ['a//b.yaml', 'Each part of the path needs a name, with no space at its ends.'],
  ['b#1.yaml', 'A path cannot hold # ? % : or \\. Part folders with /.'],
])('a move to %s is refused', (to, reason) => {
  const files = { 'main.yaml': templateWith('a: {type: b.yaml}'), 'b.yaml': HEADER, 'lib/c.sh': '' };
  expect(changed(files, 'b.yaml', to)).toBe(reason);
});

test.each([
  ['config', 'config/app.conf', 'both a file and a folder'],
  ['lib/only', 'lib', 'both a file and a folder'],
  ['config', 'node_modules/config', 'another tool'],
  ['lib', '.GIT', 'another tool'],
  ['config', '.hotplate.json', 'keeps the layout'],
  ['config', 'x'.repeat(256), '255 bytes'],
])('%s cannot move to a path that could not be saved or reopened: %s', (from, to, reason) => {
  const files = new Map(['main.yaml', 'config', 'lib/only'].map((path) => [path, '']));
  expect(moveFiles({ files, root: 'main.yaml', environments: [] }, from, to).reason).toContain(reason);
});

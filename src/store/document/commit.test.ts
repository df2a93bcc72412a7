import { beforeEach, expect, test } from 'vitest';
import { LIMITS } from '../../hot/limits';
import { replaceFiles } from '../disk/replace';
import { pasteOnCanvas, pasteOverAll } from '../opening/open';
import { newFile, openNew, showFile } from '../persistence/workspaces';
import { getState } from '../state';
import { startTestStore } from '../testing';
import { commit, redo, undo } from './commit';
import { movePath } from './files';
import { renameEntry } from './rename';

startTestStore();

const workspace = () => getState().workspace;

beforeEach(() =>
  openNew('Shop', [newFile('a.yaml', 'a: 1\n'), newFile('b.yaml', 'b: 1\n'), newFile('c.sh', 'c\n')]),
);

test('adding, editing and deleting files is one step', () => {
  const before = workspace();
  const [a, , c] = before.files;
  const files = [{ ...a, text: 'a: 2\n' }, c, newFile('env.yaml', 'parameters: {}\n')];
  commit({ label: 'Reworks', workspace: { files, environments: ['env.yaml'] } });
  const after = workspace();
  undo();
  expect(workspace()).toEqual(before);
  redo();
  expect(workspace()).toEqual(after);
});

test('undoing the rename of the file on show shows it under its old name', () => {
  const before = workspace();
  const [a, ...others] = before.files;
  const files = [{ ...a, path: 'z.yaml' }, ...others];
  commit({ label: 'Renames', workspace: { files, root: 'z.yaml', active: 'z.yaml' } });
  showFile('c.sh');
  undo();
  expect(workspace()).toEqual(before);
  redo();
  expect(workspace()).toMatchObject({ files, root: 'z.yaml', active: 'z.yaml' });
});

test('a change that changes nothing is no step', () => {
  commit({ label: 'Nothing', text: 'a: 1\n', workspace: { files: [...workspace().files] } });
  expect(getState().session.history.past).toEqual([]);
});

test('a change that would pass a limit is refused, and the work stays', () => {
  const before = workspace();
  const full = 'x'.repeat(LIMITS.fileBytes);
  const adding = (count, text) => ({
    label: 'Adds',
    workspace: {
      files: [...before.files, ...Array.from({ length: count }, (_, index) => newFile(`${index}.sh`, text))],
    },
  });
  for (const [change, limit] of [
    [() => commit({ label: 'Typing', text: `${full}x` }), '10 MB for one file'],
    [() => pasteOnCanvas(`${full}x`), '10 MB for one file'],
    [() => commit(adding(5, full)), '5,000 files and 50 MB'],
    [() => pasteOverAll(`${full}x`), '10 MB for one file'],
    [() => commit(adding(LIMITS.files, '')), '5,000 files and 50 MB'],
  ]) {
    change();
    expect(JSON.stringify(getState().notice)).toContain(`limit of ${limit}`);
    expect(workspace()).toBe(before);
  }
});

test.each([
  ['a rename', () => renameEntry('parameters', 'p', 'longer')],
  ['a move', () => movePath('child.yaml', 'longer-name.yaml')],
])('%s that a limit refuses is not said to be done', (_, change) => {
  const head = 'heat_template_version: 2021-04-16\n';
  const root = `${head}resources:\n  a: {type: child.yaml, properties: {p: 1}}\n# `;
  openNew('Full', [
    newFile('root.yaml', root.padEnd(LIMITS.fileBytes, 'x')),
    newFile('child.yaml', `${head}parameters:\n  p: {type: number}\n`),
  ]);
  showFile('child.yaml');
  const before = workspace();
  const said = change()?.reason ?? JSON.stringify(getState().notice);
  expect(said).toContain('limit of 10 MB');
  expect(workspace()).toBe(before);
});

test('what the disk holds is taken even past a limit, so that no save overwrites it', () => {
  const full = 'x'.repeat(LIMITS.fileBytes);
  const files = ['a.yaml', 'b.yaml', 'c.sh', 'd.sh', 'e.sh', 'f.sh'].map((path) => [
    path,
    newFile(path, full),
  ]);
  replaceFiles('Takes 6 files from disk', new Map(files));
  expect(workspace().files.map(({ text }) => text.length)).toEqual(files.map(() => LIMITS.fileBytes));
});

import { describe, expect, test } from 'vitest';
import { analyse } from '../hot/analyse';
import { STARTERS } from '../store/persistence/starters';
import { askHeatAboutFiles } from './nesting';
import { hasHeat } from './oracle';
import { filesIn } from './project';

const files = Object.fromEntries(filesIn('public/examples'));

test('every example file belongs to a starter', () => {
  expect(STARTERS.flatMap(({ file, nested = [] }) => [file, ...nested]).sort()).toEqual(
    Object.keys(files).sort(),
  );
});

test.each(Object.entries(files))('%s opens without a problem and fits the editor pane', (path, text) => {
  expect(analyse(text, { path, files }).diagnostics).toEqual([]);
  expect(text.split('\n').filter((line) => line.length > 64)).toEqual([]);
});

describe.skipIf(!hasHeat)('Heat', () => {
  test('would create every starter', () => {
    const verdicts = askHeatAboutFiles(
      STARTERS.map(({ file }) => file),
      files,
    ).map(({ create }) => create);
    expect(verdicts).toEqual(STARTERS.map(() => ({ valid: true })));
  });
});

import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { analyse } from '../hot/analyse';
import { askHeat, hasHeat } from './oracle';

const FOLDER = 'public/examples';
const starters = readdirSync(FOLDER).map((name) => ({
  name,
  text: readFileSync(`${FOLDER}/${name}`, 'utf8'),
}));

test.each(starters)('$name opens without a problem and fits the editor pane', ({ text }) => {
  expect(analyse(text).diagnostics).toEqual([]);
  expect(text.split('\n').filter((line) => line.length > 64)).toEqual([]);
});

describe.skipIf(!hasHeat)('Heat', () => {
  test('would create all four starters', () => {
    const verdicts = askHeat(starters.map(({ text }) => text)).map(({ create }) => create);
    expect(verdicts).toEqual(Array(4).fill({ valid: true }));
  });
});

import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { judgedTemplates, SHARED } from '../../testing/corpus';
import { hasHeat, runOracle } from '../../testing/oracle';
import { changesOf } from '../../testing/updates';
import { impactOf } from '../impact';
import { read } from '../model';
import { Stack } from '../stack';
import { upgrade } from './upgrade';

/** With `HOTPLATE_TRIALS=1` every template is upgraded and judged, which takes minutes. */
const TURNS = process.env.HOTPLATE_TRIALS ? 1 : 12;

const OLD_NAMES = /"(network|subnet|router|port|floating_network|image)_id"|"(uuid|imageRef)"/g;

/** Drops the difference between old and new property names, and the order of keys with it. */
function underNewNames(data) {
  const text = JSON.stringify(data ?? {}).replace(OLD_NAMES, (_, stem, whole) =>
    JSON.stringify(stem ?? { uuid: 'network', imageRef: 'image' }[whole]),
  );
  return JSON.parse(text);
}

function judgeInPlace(upgrades) {
  const folder = mkdtempSync(join(tmpdir(), 'hotplate-'));
  try {
    cpSync(join(SHARED, 'corpus'), folder, { recursive: true });
    for (const { path, result } of upgrades) {
      rmSync(join(folder, path));
      writeFileSync(join(folder, path), result.text);
    }
    const lines = upgrades.map(({ path, heat }) =>
      [path, ...(heat.environments ?? []).flatMap((file) => ['-e', file])]
        .map((word) => `'${word}'`)
        .join(' '),
    );
    writeFileSync(join(folder, 'upgraded.list'), lines.join('\n'));
    return runOracle(folder, ['--batch', 'upgraded.list']);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

describe.skipIf(!hasHeat)('the templates of the corpus that Heat would create', () => {
  let all = [];
  let upgrades = [];
  beforeAll(() => {
    all = judgedTemplates()
      .filter(({ heat }) => heat.create?.valid)
      .filter((_, index) => index % TURNS === 0)
      .map((one) => ({ ...one, result: upgrade(one.text, '2021-04-16', one.launch) }));
    upgrades = all.filter(({ result }) => result.ok);
  });

  test('are upgraded', () => {
    const rewritten = upgrades.filter(({ result }) => result.rewritten.length > 0);
    console.info('upgrade on the corpus:', { templates: all.length, rewritten: rewritten.length });
    expect(
      all.filter(({ result }) => !result.ok).map(({ path, result }) => [path, result.obstacles]),
    ).toEqual([]);
    expect(rewritten.length).toBeGreaterThan(0);
  });

  test('keep their comments', () => {
    for (const { path, text, result } of upgrades)
      expect.soft(result.text.match(/#.*/g), path).toEqual(text.match(/#.*/g));
  });

  test('would update a running stack without changing anything', () => {
    const changes = (before, after, launch) =>
      changesOf(impactOf(...[before, after].map((text) => Stack.root(read(text).template, launch))));
    for (const { path, text, result, bare } of upgrades)
      expect.soft(changes(text, result.text, bare), path).toEqual(changes(text, text, bare));
  });

  test('are still accepted, with the same dependencies and values', () => {
    const meaning = ({ create, dependencies, properties, outputs }) => ({
      create,
      dependencies,
      properties: underNewNames(properties),
      outputs,
    });
    const answers = judgeInPlace(upgrades);
    for (const [index, { path, heat }] of upgrades.entries()) {
      // An output that Heat failed to work out has no value to keep. Later versions join more kinds of item.
      const outputs = Object.entries(answers[index].outputs).filter(
        ([name]) => !heat.gaps?.[`outputs.${name}`],
      );
      expect
        .soft(meaning({ ...answers[index], outputs: Object.fromEntries(outputs) }), path)
        .toEqual(meaning(heat));
    }
  });
});

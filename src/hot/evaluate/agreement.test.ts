import { describe, expect, test } from 'vitest';
import { toJson } from '../../cli/json';
import { asJson } from '../../testing/as-json';
import { expressionTemplate } from '../../testing/expressions';
import { askHeat, hasHeat } from '../../testing/oracle';
import { SCALE, SEED, seededRandom } from '../../testing/random';
import { VERSIONS } from '../catalog';
import { inspect } from '../inspect';
import { read } from '../model';

describe.skipIf(!hasHeat)('Heat', () => {
  test('gives generated expressions the same values, and fails on the same ones', () => {
    const random = seededRandom(SEED);
    const templates = VERSIONS.flatMap((version) =>
      Array.from({ length: 2 * SCALE }, () => expressionTemplate(random, version, 100)),
    );
    const texts = templates.map((template) => toJson(template));
    const counts = { values: 0, failures: 0 };
    askHeat(texts).forEach((heat, index) => {
      expect(heat.outputs, JSON.stringify(heat.gaps ?? heat.error)).toBeDefined();
      const { outputs } = asJson(inspect(read(texts[index]).template));
      for (const [name, { value }] of Object.entries(templates[index].outputs)) {
        const failure = heat.gaps?.[`outputs.${name}`];
        const label = `${templates[index].heat_template_version} ${toJson(value).replace(/\n */g, '')} ${failure ?? ''}`;
        expect.soft(outputs[name], label).toEqual(heat.outputs[name]);
        counts[failure ? 'failures' : 'values']++;
      }
    });
    console.info('generated expressions:', counts);
    expect(counts.values).toBeGreaterThan(counts.failures);
  });
});

import { describe, expect, test } from 'vitest';
import { asJson } from '../testing/as-json';
import { judgedTemplates } from '../testing/corpus';
import { inspect } from './inspect';
import { read } from './model';

/** An inspection as a flat map, keyed as Heat's gaps are. */
function parts({ parameters, conditions, resources, properties, outputs, dependencies, implicit }) {
  const flat = (prefix, map = {}) => Object.entries(map).map(([key, value]) => [`${prefix}.${key}`, value]);
  return new Map([
    ...Object.entries({ parameters, conditions, resources, outputs }).flatMap(([name, map]) =>
      flat(name, map),
    ),
    ...flat('properties', properties).flatMap(([name, map]) => flat(name, map)),
    ['dependencies', dependencies],
    ['implicit', implicit],
  ]);
}

describe('on the corpus', () => {
  test('each valid template comes to what Heat says', () => {
    const counts = { templates: 0, compared: 0 };
    for (const { path, text, launch, heat } of judgedTemplates().filter(({ heat }) => heat.valid)) {
      const { template } = read(text);
      const readFile = (file) => launch.readFile(file) ?? '# placeholder\n';

      const ours = parts(asJson(inspect(template, { ...launch, readFile }, { showHidden: true })));
      const theirs = parts(heat);
      const gaps = Object.keys(heat.gaps ?? {});
      counts.templates++;
      for (const key of new Set([...ours.keys(), ...theirs.keys()])) {
        if (gaps.some((gap) => key === gap || key.startsWith(`${gap}.`) || gap.startsWith(`${key}.`)))
          continue;

        expect.soft(ours.get(key), `${path} ${key}`).toEqual(theirs.get(key));
        counts.compared++;
      }
    }
    console.info('inspect against the corpus:', counts);
    expect(counts.templates).toBeGreaterThan(400);
  });
});

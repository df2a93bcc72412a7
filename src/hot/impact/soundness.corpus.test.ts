/** What is said without the parameters' values has to hold with any. */
import { describe, expect, test } from 'vitest';
import { judgedTemplates } from '../../testing/corpus';
import { mutate } from '../../testing/mutations';
import { SCALE, SEED, seededRandom } from '../../testing/random';
import { read, readTemplate } from '../model';
import { Stack } from '../stack';
import { at, equal } from '../syntax';
import { impactOf, reasonText } from '.';

describe('random edits to real templates', () => {
  test('never spare a resource without values that they replace with them', () => {
    const random = seededRandom(SEED);
    const templates = judgedTemplates().filter(
      ({ text, launch, bare }) => text.length < 12_000 && !equal(launch.parameters, bare.parameters),
    );
    const missed = [];
    let replacements = 0;
    for (let round = 0; round < 250 * SCALE; round++) {
      const { path, text, launch, bare } = random.pick(templates);
      const { template } = read(text);
      if (!template) continue;
      const edited = readTemplate(mutate(random, template.data));
      // Values for a parameter that has come or gone would be a second edit.
      if (!equal(at(template.data, 'parameters'), at(edited.data, 'parameters'))) continue;
      const [open, settled] = [bare, launch].map(
        (values) => impactOf(Stack.root(template, values), Stack.root(edited, values)).resources,
      );
      for (const { name, change, reasons } of settled) {
        if (change !== 'replaced') continue;
        replacements++;
        const said = open.find((each) => each.name === name);
        if (said.change !== 'replaced' && !said.mayDestroy) missed.push(`${path}: ${reasonText(reasons[0])}`);
      }
    }
    expect(missed).toEqual([]);
    expect(replacements).toBeGreaterThan(30);
  });
});

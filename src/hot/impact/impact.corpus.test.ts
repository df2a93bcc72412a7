import { describe, expect, test } from 'vitest';
import { judgedTemplates } from '../../testing/corpus';
import { read } from '../model';
import { Stack } from '../stack';
import { impactOf, reasonText, withContents } from '.';

describe('real templates', () => {
  const stride = process.env.HOTPLATE_TRIALS ? 1 : 6;

  test('an identical template changes nothing, with values or without, but what every update replaces', () => {
    const templates = judgedTemplates().filter((_, index) => index % stride === 0);
    const surprises = templates.flatMap(({ path, text, launch, bare }) => {
      const reading = read(text);
      if (reading.status !== 'template') return [];
      return [launch, bare].flatMap((values) => {
        const { resources, failures } = impactOf(
          Stack.root(reading.template, values),
          Stack.root(reading.template, values),
        );
        const reasons = withContents(resources)
          .filter(({ change, inside }) => change !== 'unchanged' && inside.length === 0)
          .map(({ reasons: [first] }) => reasonText(first));
        const unexpected = reasons.filter(
          (reason) => !/^(every update replaces|replacement_policy is)/.test(reason),
        );
        return [...unexpected, ...failures].slice(0, 1).map((reason) => `${path}: ${reason}`);
      });
    });
    expect(templates.length).toBeGreaterThan(70);
    expect(surprises).toEqual([]);
  });
});

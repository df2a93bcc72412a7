import { describe, expect, test } from 'vitest';
import { judgedTemplates } from '../../testing/corpus';
import { impactOf, withContents } from '../impact';
import { inspect } from '../inspect';
import { fixAll } from '../lint';
import { read } from '../model';
import { Stack } from '../stack';

function changedBy(before, after, launch = {}) {
  const [old, fixed] = [before, after].map((text) => Stack.root(read(text).template, launch));
  return withContents(impactOf(old, fixed).resources)
    .filter(({ change }) => change !== 'unchanged')
    .map(({ resourcePath, change }) => `${resourcePath.join('/')} ${change}`);
}

describe('on the corpus', () => {
  test('the safe fixes change no resource and no output of a stack that Heat accepts', () => {
    const counts = { templates: 0, fixes: 0 };
    for (const { path, text, launch } of judgedTemplates().filter(({ heat }) => heat.create.valid)) {
      const { text: fixed, applied } = fixAll(text, launch);
      if (applied.length === 0) continue;
      // Some resources are replaced by every update, and some cannot be judged, even when nothing is changed.
      expect.soft(changedBy(text, fixed, launch), path).toEqual(changedBy(text, text, launch));
      const outputsOf = (source) => inspect(read(source).template, launch, { showHidden: true }).outputs;
      expect.soft(outputsOf(fixed), path).toEqual(outputsOf(text));
      counts.templates++;
      counts.fixes += applied.length;
    }
    console.info('safe fixes on the corpus:', counts);
    expect(counts.templates).toBeGreaterThan(30);
  });
});

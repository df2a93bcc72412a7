import { expect, test } from 'vitest';
import { judgedTemplates } from '../../../testing/corpus';
import { lint } from '../../lint';
import { applyChanges, parse } from '../../syntax';
import { LAUNCH_RULES } from '../launch';
import { ADVICE } from '.';

const isAdvice = ({ rule }) => [...ADVICE, ...LAUNCH_RULES].some(({ id }) => id === rule);

test('on the corpus’s smaller templates, a fix clears its diagnostic and brings no new problem', () => {
  const tally = (diagnostics, test) => diagnostics.filter(test).length;
  let tried = 0;
  for (const { path, text } of judgedTemplates().filter(({ text }) => text.length < 8000)) {
    const before = lint(text);
    const fixable = new Map(
      before.filter((each) => each.fix && isAdvice(each)).map((each) => [each.rule, each]),
    );
    for (const { rule, fix } of fixable.values()) {
      const result = applyChanges(parse(text).document, fix.changes);
      expect(result.reason, path).toBeUndefined();
      const after = lint(result.document.text);
      const [isSame, isProblem] = [(each) => each.rule === rule, (each) => each.severity !== 'hint'];
      expect(tally(after, isSame), path).toBeLessThan(tally(before, isSame));
      expect(tally(after, isProblem), path).toBeLessThanOrEqual(tally(before, isProblem));
      tried++;
    }
  }
  expect(tried).toBeGreaterThan(30);
});

import { expect } from 'vitest';
import { launchFor } from '../hot/analyse';
import { lint } from '../hot/lint';
import { applyChanges, parse } from '../hot/syntax';

/** A fixture has this character wherever a diagnostic should start. */
export const CURSOR = '‸';

/** A fixture without its margin and cursors, and with a version if it names none. */
export function fixture(source) {
  const margin = /^\n( *)/.exec(source)?.[1] ?? '';
  const body = source.replaceAll(`\n${margin}`, '\n').trim();
  const marked = `${/heat_templ\w+:/.test(body) ? '' : 'heat_template_version: 2021-04-16\n'}${body}\n`;
  return { marked, text: marked.replaceAll(CURSOR, '') };
}

/** Expects a rule's diagnostics to start at the cursors and nowhere else, and returns them. */
export function finds(rule, source, options = {}) {
  const { marked, text } = fixture(source);
  const found = lint(text, launchFor(options)).filter((diagnostic) => diagnostic.rule === rule);
  const actual = found.reduceRight((all, { start }) => all.slice(0, start) + CURSOR + all.slice(start), text);
  expect(actual).toBe(marked);
  return found;
}

/** Expects the fix at the first cursor to give the other fixture, which the rule then leaves alone. */
export function fixes(rule, source, expected, options = {}) {
  const [{ fix }] = finds(rule, source, options);
  const edited = applyChanges(parse(fixture(source).text).document, structuredClone(fix).changes);
  expect(edited.document?.text ?? edited.reason).toBe(fixture(expected).text);
  finds(rule, expected, options);
}

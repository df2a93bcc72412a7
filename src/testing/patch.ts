import { expect } from 'vitest';
import { edit } from '../hot/edits';

/**
 * Splits a diff into the texts before and after an edit. A `-` or `+` two columns to the left of the text
 * marks a line that is removed or added.
 */
export function sides(patch) {
  const lines = patch.split('\n').slice(1, -1);
  const leftmost = Math.min(...lines.filter(Boolean).map((line) => line.search(/\S/)));
  const margin = leftmost + (lines.some((line) => /^[-+]( |$)/.test(line.slice(leftmost))) ? 2 : 0);
  const without = (mark) =>
    lines.flatMap((line) => (line[margin - 2] === mark ? [] : `${line.slice(margin)}\n`)).join('');
  return { before: without('+'), after: without('-') };
}

export function expectEdit(intent, patch) {
  const { before, after } = sides(patch);
  const result = edit(before, intent);
  expect(result.text ?? result.reason).toBe(after);
}

/** Expects the edit to be refused, and returns the line and the reason, as `3: Because…`. */
export function refusalOf(intent, text) {
  const { ok, line, reason } = edit(text, intent);
  expect(ok).toBe(false);
  return line === undefined ? reason : `${line}: ${reason}`;
}

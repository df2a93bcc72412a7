import { groupBy } from '../model';
import {
  type ApplyResult,
  applyChanges,
  applySplices,
  commentsIn,
  type Document,
  equal,
  formatPath,
  lineStart,
  memberAt,
  parse,
  refuse,
  type Splice,
} from '../syntax';
import type { UpgradeStep } from './plan';

/** Applies the steps in rounds, so that an outer call is rewritten after the calls inside it. */
export function applySteps(original: Document, steps: readonly UpgradeStep[]): ApplyResult {
  let document = original;
  const rounds = [...groupBy(steps, ({ round }) => round)].sort(([a], [b]) => a - b);
  for (const [, round] of rounds) {
    const edited = applyChanges(
      document,
      round.flatMap(({ changes }) => changes),
    );
    const kept = edited.ok ? withComments(edited.document, document, round) : edited;
    if (!kept.ok) return kept;
    document = kept.document;
  }
  return { ok: true, document };
}

/** A comment on a part of a call that has gone moves to the line above what is left. */
function withComments(after: Document, before: Document, steps: readonly UpgradeStep[]): ApplyResult {
  const splices = new Map<number, Splice>();
  for (const { path } of steps) {
    const [was, is] = [memberAt(before.root, path), memberAt(after.root, path)];
    if (!was || !is) continue;
    const lost = commentsIn(before, was);
    for (const comment of commentsIn(after, is))
      if (lost.includes(comment)) lost.splice(lost.indexOf(comment), 1);
    const start = lineStart(after.text, is.start);
    const margin = /^ */.exec(after.text.slice(start, is.start))?.[0];
    // Keyed by position in the text, because aliases make several paths lead to one place.
    if (lost.length > 0)
      splices.set(is.start, { start, end: start, text: lost.map((line) => `${margin}${line}\n`).join('') });
  }
  if (splices.size === 0) return { ok: true, document: after };
  const parsed = parse(applySplices(after.text, [...splices.values()]));
  return parsed.ok && equal(parsed.document.root.data, after.root.data)
    ? parsed
    : refuse(`The comments in ${formatPath(steps[0]?.path ?? [])} have nowhere to go. Move them out first.`);
}

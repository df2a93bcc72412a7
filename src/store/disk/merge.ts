import { diffLines } from 'diff';
import { deepEqual } from 'fast-equals';
import { applySplices, type Splice, splicesOf } from '../../hot/syntax';

const MAX_CHANGED_LINES = 2000;

/** Merges both sides' changes. Returns undefined if they change the same or neighbouring lines in different ways. */
export function mergeTexts(base: string, mine: string, theirs: string): string | undefined {
  const [own, other] = [linesChanged(base, mine), linesChanged(base, theirs)];
  if (!own || !other) return undefined;
  const splices = [...own, ...other]
    .sort((a, b) => a.start - b.start)
    .filter((splice, index, all) => !deepEqual(splice, all[index - 1]));
  const clashes = splices.some(({ start }, index) => start <= (splices[index - 1]?.end ?? -1));
  return clashes ? undefined : applySplices(base, splices);
}

/** Splices of whole lines, since two changes within one line are not safe to join. */
function linesChanged(before: string, after: string): Splice[] | undefined {
  const parts = diffLines(before, after, { maxEditLength: MAX_CHANGED_LINES });
  return parts && splicesOf(parts);
}

import { type Change, diffLines } from 'diff';
import { commonPrefixLength, commonSuffixLength } from './common-ends';
import { lineEnd, type Range } from './lines';
import type { Splice } from './splice';

/** Past this many changed lines, one big splice does as well and costs nothing to find. */
const MAX_CHANGED_LINES = 1000;

/** Splices, in order, that turn one text into another and leave equal lines alone. */
export function splicesBetween(before: string, after: string): Splice[] {
  if (before === after) return [];
  const whole = trimmed(before, { start: 0, end: before.length, text: after });
  if (!whole.text.includes('\n') && !before.slice(whole.start, whole.end).includes('\n')) return [whole];

  // Only the lines from the first difference to the last need comparing.
  const head = before.slice(0, whole.start).lastIndexOf('\n') + 1;
  const tail = before.length - Math.min(before.length, lineEnd(before, whole.end) + 1);
  const middleOf = (text: string): string => text.slice(head, text.length - tail);
  const parts = diffLines(middleOf(before), middleOf(after), { maxEditLength: MAX_CHANGED_LINES });
  if (!parts) return [whole];
  return splicesOf(parts).map(({ start, end, text }) =>
    trimmed(before, { start: head + start, end: head + end, text }),
  );
}

/** One splice for each run of changed parts. */
export function splicesOf(parts: readonly Change[]): Splice[] {
  const splices: Splice[] = [];
  let offset = 0;
  for (const { added, removed, value } of parts) {
    const end = added ? offset : offset + value.length;
    if (added || removed) {
      const joined = splices.at(-1)?.end === offset ? splices.pop() : undefined;
      splices.push({
        start: joined?.start ?? offset,
        end,
        text: (joined?.text ?? '') + (added ? value : ''),
      });
    }
    offset = end;
  }
  return splices;
}

/** Where each splice's text stands once all have been made. */
export function rangesWritten(splices: readonly Splice[]): Range[] {
  let shift = 0;
  return splices.map(({ start, end, text }) => {
    const range = { start: start + shift, end: start + shift + text.length };
    shift += text.length - (end - start);
    return range;
  });
}

function trimmed(before: string, { start, end, text }: Splice): Splice {
  const old = before.slice(start, end);
  let head = commonPrefixLength(old, text);
  if (splitsCharacter(text, head)) head--;
  let tail = commonSuffixLength(old, text, head);
  if (splitsCharacter(text, text.length - tail)) tail--;
  return { start: start + head, end: end - tail, text: text.slice(head, text.length - tail) };
}

/** The editor widens a range that ends inside a surrogate pair, and would then differ from the store. */
function splitsCharacter(text: string, offset: number): boolean {
  return (text.codePointAt(offset - 1) ?? 0) > 0xffff;
}

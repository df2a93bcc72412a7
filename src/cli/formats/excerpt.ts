import { MASK } from '../../hot/evaluate';
import { lineEnd, type Range } from '../../hot/syntax';

/** Excerpts are limited, since JSON on one line would otherwise fill the screen. */
const MAX_BEFORE = 80;
const MAX_EXCERPT = 160;

export interface Excerpt {
  readonly source: string;
  /** Spaces and carets, to go beneath the source. */
  readonly marks: string;
}

/** The line of a diagnostic, with each secret on it replaced by a mask that does not tell its length. */
export function excerptOf(
  text: string,
  marked: Range & { column: number },
  secrets: readonly Range[],
): Excerpt {
  const from = marked.start - Math.min(marked.column - 1, MAX_BEFORE);
  const to = Math.min(lineEnd(text, marked.start), from + MAX_EXCERPT);
  const isSecret = new Array<boolean>(to - from).fill(false);
  for (const { start, end } of secrets)
    if (end > from && start < end) isSecret.fill(true, Math.max(start - from, 0), end - from);

  let source = '';
  let [first, last] = [0, 0];
  for (let offset = from; offset < to; offset++) {
    const index = offset - from;
    const isMasking = isSecret[index] === true;
    if (!isMasking || !isSecret[index - 1]) source += isMasking ? MASK : text.charAt(offset);
    if (offset === marked.start) first = source.length - (isMasking ? MASK.length : 1);
    if (offset < marked.end) last = source.length;
  }
  if (marked.start >= to) first = source.length;
  return { source, marks: ' '.repeat(first) + '^'.repeat(Math.max(1, last - first)) };
}

import type { Range } from './lines';

/** Replaces a range of a text. */
export interface Splice extends Range {
  readonly text: string;
}

export function insertion(offset: number, text: string): Splice {
  return { start: offset, end: offset, text };
}

export function deletion(start: number, end: number): Splice {
  return { start, end, text: '' };
}

/** The splices must not overlap, and all refer to the text as it is given. */
export function applySplices(text: string, splices: readonly Splice[]): string {
  let result = '';
  let copied = 0;
  for (const splice of splices.toSorted((a, b) => a.start - b.start)) {
    result += text.slice(copied, splice.start) + splice.text;
    copied = splice.end;
  }
  return result + text.slice(copied);
}

import { lineEnd, type Range } from '../syntax';
import type { Files } from './paths';

export interface TextQuery {
  readonly text: string;
  readonly matchesCase: boolean;
  readonly isWholeWord: boolean;
}

/** The first occurrence of the query on one line. */
export interface TextMatch extends Range {
  /** Counted from 1. */
  readonly line: number;
  /** The text of the line on each side of the match, cut to a length that a list can show. */
  readonly before: string;
  readonly found: string;
  readonly after: string;
}

const MAX_BEFORE = 40;
const MAX_AFTER = 120;

/** Returns the matching lines by path, in the order of the files. It stops once it has `most` of them. */
export function searchFiles(files: Files, query: TextQuery, most: number): Map<string, TextMatch[]> {
  const results = new Map<string, TextMatch[]>();
  if (query.text === '') return results;
  const pattern = patternFor(query);
  let count = 0;
  for (const [path, text] of files) {
    const matches: TextMatch[] = [];
    let [line, start, stop] = [1, 0, lineEnd(text, 0)];
    pattern.lastIndex = 0;
    for (let match = pattern.exec(text); match && count < most; match = pattern.exec(text)) {
      const { index, 0: found } = match;
      for (; stop < index; line++) [start, stop] = [stop + 1, lineEnd(text, stop + 1)];
      const end = index + found.length;
      const lead = text.slice(start, index).trimStart();
      const before = lead.length > MAX_BEFORE ? `…${lead.slice(-MAX_BEFORE)}` : lead;
      matches.push({
        start: index,
        end,
        line,
        before,
        found,
        after: text.slice(end, Math.min(stop, end + MAX_AFTER)),
      });
      count++;
      pattern.lastIndex = Math.max(stop, end);
    }
    if (matches.length > 0) results.set(path, matches);
  }
  return results;
}

function patternFor({ text, matchesCase, isWholeWord }: TextQuery): RegExp {
  const literal = text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');
  return new RegExp(isWholeWord ? `(?<!\\w)${literal}(?!\\w)` : literal, matchesCase ? 'g' : 'gi');
}

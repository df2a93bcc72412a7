/**
 * Reads the YAML that templates usually have straight into nodes, with no tokens in between. It knows no faults and
 * no rare forms: at anything but the usual it gives up, and the `yaml` package decides. The nodes are the same.
 */
import { Anchors } from '../anchors';
import { Unreadable } from '../fault';
import type { Range } from '../lines';
import type { Document, Entry } from '../nodes';
import { blockEntry, blockMap } from './block';
import { Cursor, Unusual } from './cursor';
import { flowCollection } from './flow';

// The effect of these two goes beyond their own entry.
const UNUSUAL_BREAK = /[\r\x85\u2028\u2029\ufeff]/;
const MARKER_OR_DIRECTIVE = /(?:^|\n)(?:---|\.\.\.|%)/g;

/** Where the first value of a text stands; undefined if anything in the text reaches beyond its entry. */
export function startOfContent(text: string): number | undefined {
  return unlessUnusual(() => atContent(text, false).at);
}

function atContent(text: string, isJson: boolean): Cursor {
  const cursor = new Cursor(text, new Anchors(text), { isJson });
  cursor.skipBlanks();
  if (cursor.column === 0 && cursor.take(/---(?= *\n)/y)) cursor.skipBlanks();
  MARKER_OR_DIRECTIVE.lastIndex = Math.max(0, cursor.at - 1);
  if (UNUSUAL_BREAK.test(text) || MARKER_OR_DIRECTIVE.test(text)) throw new Unusual();
  return cursor;
}

/** For a text that is a map, or is all in brackets. */
export function readDirectly(text: string, isJson: boolean): Document | undefined {
  return unlessUnusual(() => {
    const cursor = atContent(text, isJson);
    const isBracketed = cursor.next === '{' || cursor.next === '[';
    const root = isBracketed ? flowCollection(cursor, undefined) : blockMap(cursor, undefined);
    cursor.skipBlanks();
    const { at, strain } = cursor;
    return at === text.length && strain <= 1 ? { text, root, isJson, strain } : undefined;
  });
}

/** The entries in some whole lines of a block map, whose keys stand at a column. */
export function readEntries(
  text: string,
  lines: Range,
  { column, depth }: { readonly column: number; readonly depth: number },
  anchors: Anchors,
): { entries: Entry[]; strain: number } | undefined {
  return unlessUnusual(() => {
    const cursor = new Cursor(text, anchors, { copied: lines });
    const entries: Entry[] = [];
    cursor.moveTo(lines.start + column);
    cursor.depth = depth;
    while (cursor.at < lines.end && cursor.column === column) entries.push(blockEntry(cursor));
    return cursor.at - Math.max(0, cursor.column) === lines.end
      ? { entries, strain: cursor.strain }
      : undefined;
  });
}

function unlessUnusual<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch (thrown) {
    if (thrown instanceof Unusual || thrown instanceof Unreadable) return undefined;
    throw thrown;
  }
}

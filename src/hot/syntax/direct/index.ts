/**
 * A fast reader for the YAML that templates usually have. It builds nodes without tokens in between. At a syntax error
 * or a rare form it gives up, and the `yaml` package reads the text. Both give the same nodes.
 * docs/internals/performance.md says why there are two readers.
 */
import { Anchors } from '../anchors';
import { SyntaxFaultError } from '../fault';
import type { Range } from '../lines';
import type { Document, MapEntry } from '../nodes';
import { blockEntry, blockMap } from './block';
import { Cursor, DirectReadAborted } from './cursor';
import { flowCollection } from './flow';

// An unusual line break, a document marker or a directive changes how other entries are read too.
const UNUSUAL_BREAK = /[\r\x85\u2028\u2029\ufeff]/;
const MARKER_OR_DIRECTIVE = /(?:^|\n)(?:---|\.\.\.|%)/g;

/** Where the first value of a text stands; undefined if anything in the text reaches beyond its entry. */
export function startOfContent(text: string): number | undefined {
  return unlessAborted(() => atContent(text, false).at);
}

function atContent(text: string, isJson: boolean): Cursor {
  const cursor = new Cursor(text, new Anchors(text), { isJson });
  cursor.skipBlanks();
  if (cursor.column === 0 && cursor.take(/---(?= *\n)/y)) cursor.skipBlanks();
  MARKER_OR_DIRECTIVE.lastIndex = Math.max(0, cursor.at - 1);
  if (UNUSUAL_BREAK.test(text) || MARKER_OR_DIRECTIVE.test(text)) throw new DirectReadAborted();
  return cursor;
}

/** Reads a whole text that is a block map or is all in brackets. Returns undefined if the reader gives up. */
export function readDirectly(text: string, isJson: boolean): Document | undefined {
  return unlessAborted(() => {
    const cursor = atContent(text, isJson);
    const isBracketed = cursor.next === '{' || cursor.next === '[';
    const root = isBracketed ? flowCollection(cursor, undefined) : blockMap(cursor, undefined);
    cursor.skipBlanks();
    const { at, limitUsage } = cursor;
    return at === text.length && limitUsage <= 1 ? { text, root, isJson, limitUsage } : undefined;
  });
}

/** The entries in some whole lines of a block map, whose keys stand at a column. */
export function readEntries(
  text: string,
  lines: Range,
  { column, depth }: { readonly column: number; readonly depth: number },
  anchors: Anchors,
): { entries: MapEntry[]; limitUsage: number } | undefined {
  return unlessAborted(() => {
    const cursor = new Cursor(text, anchors, { copied: lines });
    const entries: MapEntry[] = [];
    cursor.moveTo(lines.start + column);
    cursor.depth = depth;
    while (cursor.at < lines.end && cursor.column === column) entries.push(blockEntry(cursor));
    return cursor.at - Math.max(0, cursor.column) === lines.end
      ? { entries, limitUsage: cursor.limitUsage }
      : undefined;
  });
}

function unlessAborted<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch (thrown) {
    if (thrown instanceof DirectReadAborted || thrown instanceof SyntaxFaultError) return undefined;
    throw thrown;
  }
}

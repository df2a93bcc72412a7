import { ParsedMap } from '../entries';
import type { ListNode, MapEntry, MapNode, Member, Node } from '../nodes';
import { type Cursor, DirectReadAborted } from './cursor';
import { flowCollection } from './flow';
import { alias, blockScalar, isAtKey, keyAndColon, plainInBlock, quoted } from './scalars';

// Each function here leaves the cursor on the first character of the next line that has content.

const DASH = /-(?=[ \n]|$)/y;
const GAP = /[ \n]|$/y;

export function blockMap(cursor: Cursor, anchor: string | undefined): MapNode {
  const { at: start, column } = cursor;
  const members: MapEntry[] = [];
  let last: MapEntry;
  cursor.descend();
  do {
    last = blockEntry(cursor);
    members.push(last);
  } while (cursor.column === column);
  cursor.ascend();
  if (cursor.column > column) throw new DirectReadAborted();
  return new ParsedMap(members, false, { start, end: last.end }, anchor);
}

export function blockEntry(cursor: Cursor): MapEntry {
  const { at: start, column } = cursor;
  const { name, key } = keyAndColon(cursor, false);
  if (!cursor.sees(GAP)) throw new DirectReadAborted();
  const lead = cursor.at;
  const value = valueAfter('key', cursor, column);
  return { name, key, lead, value, start, end: value.end };
}

function blockList(cursor: Cursor, anchor: string | undefined): ListNode {
  const { at: start, column } = cursor;
  const members: Member[] = [];
  let end = start;
  cursor.descend();
  while (cursor.column === column && cursor.take(DASH)) {
    const lead = cursor.at;
    const value = valueAfter('dash', cursor, column);
    end = value.end;
    members.push({ start: lead - 1, lead, end, value });
  }
  cursor.ascend();
  if (cursor.column > column) throw new DirectReadAborted();
  const data = members.map(({ value }) => value.data);
  return { kind: 'list', flow: false, members, data, anchor, start, end };
}

/** The value that follows the colon or dash of a member, which stands at the margin. */
function valueAfter(mark: 'key' | 'dash', cursor: Cursor, margin: number): Node {
  const lead = cursor.at;
  let isBelow = cursor.skipBlanks();
  const anchor = isBelow ? undefined : cursor.takeAnchor();
  if (anchor) isBelow = cursor.skipBlanks();

  const isListAtMargin = mark === 'key' && cursor.column === margin && cursor.sees(DASH);
  if (isBelow && cursor.column <= margin && !isListAtMargin) {
    if (anchor) throw new DirectReadAborted();
    return { kind: 'scalar', style: 'plain', data: null, start: lead, end: lead, anchor };
  }
  // In `- &a b: c` the anchor is the key's.
  const mayBeBlock = isBelow || (mark === 'dash' && !anchor);
  if (!anchor) return value(cursor, margin, mayBeBlock, anchor);
  return cursor.anchors.around(anchor, cursor.at, () => value(cursor, margin, mayBeBlock, anchor));
}

function value(cursor: Cursor, margin: number, mayBeBlock: boolean, anchor: string | undefined): Node {
  if (mayBeBlock && cursor.sees(DASH)) return blockList(cursor, anchor);
  if (mayBeBlock && isAtKey(cursor)) return blockMap(cursor, anchor);
  const node = leaf(cursor, margin, anchor);
  if (!cursor.skipBlanks()) throw new DirectReadAborted();
  return node;
}

/** Reads a scalar, an alias or a collection in brackets, and leaves the cursor at its end. */
function leaf(cursor: Cursor, margin: number, anchor: string | undefined): Node {
  switch (cursor.next) {
    case '{':
    case '[':
      return flowCollection(cursor, anchor);
    case '"':
    case "'":
      return quoted(cursor, anchor);
    case '|':
    case '>':
      return blockScalar(cursor, margin, anchor);
    case '*':
      return alias(cursor, anchor);
    default:
      return plainInBlock(cursor, margin, anchor);
  }
}

import { ParsedMap } from '../entries';
import type { CollectionNode, MapEntry, Member, Node } from '../nodes';
import { type Cursor, DirectReadAborted } from './cursor';
import { alias, keyAndColon, plainInFlow, quoted } from './scalars';

/** A map or list in brackets. The cursor ends just after the closing one. */
export function flowCollection(cursor: Cursor, anchor: string | undefined): CollectionNode {
  const start = cursor.at;
  if (cursor.next === '{') {
    const members = membersUpTo('}', cursor, entry);
    return new ParsedMap(members, true, { start, end: cursor.at }, anchor);
  }
  const members = membersUpTo(']', cursor, item);
  const data = members.map(({ value }) => value.data);
  return { kind: 'list', flow: true, members, data, anchor, start, end: cursor.at };
}

function membersUpTo<Each>(closer: string, cursor: Cursor, read: (cursor: Cursor) => Each): Each[] {
  const members: Each[] = [];
  cursor.descend();
  cursor.at++;
  for (cursor.skipBlanks(); cursor.next !== closer; cursor.skipBlanks()) {
    members.push(read(cursor));
    cursor.skipBlanks();
    if (cursor.next === ',') cursor.at++;
    else if (cursor.next !== closer) throw new DirectReadAborted();
  }
  cursor.at++;
  cursor.ascend();
  return members;
}

function entry(cursor: Cursor): MapEntry {
  const start = cursor.at;
  const { name, key } = keyAndColon(cursor, true);
  const lead = cursor.at;
  cursor.skipBlanks();
  const value = anchoredValue(cursor);
  return { name, key, lead, value, start, end: value.end };
}

function item(cursor: Cursor): Member {
  const start = cursor.at;
  const value = anchoredValue(cursor);
  return { start, lead: undefined, end: value.end, value };
}

function anchoredValue(cursor: Cursor): Node {
  const anchor = cursor.takeAnchor();
  if (!anchor) return bareValue(cursor, anchor);
  cursor.skipBlanks();
  return cursor.anchors.around(anchor, cursor.at, () => bareValue(cursor, anchor));
}

function bareValue(cursor: Cursor, anchor: string | undefined): Node {
  switch (cursor.next) {
    case '{':
    case '[':
      return flowCollection(cursor, anchor);
    case '"':
    case "'":
      return quoted(cursor, anchor);
    case '*':
      return alias(cursor, anchor);
    default:
      return plainInFlow(cursor, anchor);
  }
}

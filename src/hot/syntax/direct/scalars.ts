import { CST } from 'yaml';
import { lineEnd } from '../lines';
import type { AliasNode, ScalarNode } from '../nodes';
import { readJson, readPlain, readPlainKey, scalarText } from '../scalars';
import { checkDigits } from '../size';
import { type Cursor, DirectReadAborted } from './cursor';

// This file only finds where a scalar ends. The `yaml` package folds its lines and undoes its escapes.

const PLAIN_START = /[^\s\-?:,[\]{}#&*!|>'"%@`]|-[^\s,[\]{}]/y;
const END_IN_BLOCK = /(?=[\t\n]|:[ \t\n]|:?$| #)/g;
const END_IN_FLOW = /(?=[\t\n,[\]{}]|:[ \t\n,[\]{}]|:?$| #)/g;
const COLON = / *:/y;
const SINGLE_STOP = /''?/g;
const DOUBLE_STOP = /\\.|"/gs;
const ALIAS = /\*[\w-]+(?=[ \n,\]}]|$)/y;
const BLOCK_HEADER = /[|>][-+]?(?= *\n| +#)/y;
const NEXT_MARK = /(?=[^ \n]|$)/g;

/** YAML limits a key to 1,024 characters. Keys near that length are left to the `yaml` package. */
const MAX_KEY = 1000;

/** Whether the cursor is at a one-line scalar that is followed by a colon. */
export function isAtKey(cursor: Cursor): boolean {
  const { text, at: start } = cursor;
  const isQuoted = text[start] === '"' || text[start] === "'";
  if (!isQuoted && !cursor.sees(PLAIN_START)) return false;
  COLON.lastIndex = isQuoted ? quotedEnd(text, start) : search(END_IN_BLOCK, text, start);
  return COLON.test(text);
}

export function keyAndColon(cursor: Cursor, inFlow: boolean): { name: string; key: ScalarNode } {
  const { at: start, next } = cursor;
  const isQuoted = next === '"' || next === "'";
  if (!isQuoted) skipPlainLine(cursor, inFlow ? END_IN_FLOW : END_IN_BLOCK);
  const key = isQuoted ? quoted(cursor, undefined) : plain(cursor, start, undefined, readPlainKey);
  const spansLines = isQuoted && cursor.text.slice(start, key.end).includes('\n');
  if (spansLines || !cursor.take(COLON) || cursor.at - start > MAX_KEY) throw new DirectReadAborted();
  return { name: scalarText(key.data), key };
}

export function plainInFlow(cursor: Cursor, anchor: string | undefined): ScalarNode {
  const start = cursor.at;
  skipPlainLine(cursor, END_IN_FLOW);
  return plain(cursor, start, anchor, cursor.isJson ? readJson : readPlain);
}

/** Reads an unquoted scalar, which continues for as long as its lines are indented beyond the margin. */
export function plainInBlock(cursor: Cursor, margin: number, anchor: string | undefined): ScalarNode {
  const { text, at: start } = cursor;
  skipPlainLine(cursor, END_IN_BLOCK);
  const firstEnd = cursor.at;
  for (;;) {
    const mark = search(NEXT_MARK, text, cursor.at);
    const newline = text.lastIndexOf('\n', mark);
    if (newline < cursor.at || mark - newline - 1 <= margin || mark === text.length || text[mark] === '#')
      break;
    const end = search(END_IN_BLOCK, text, mark);
    if (end === mark) throw new DirectReadAborted();
    cursor.moveTo(trimmed(text, end));
  }
  if (cursor.at === firstEnd) return plain(cursor, start, anchor, readPlain);
  return plain(cursor, start, anchor, (source) =>
    readPlain(contentOf({ ...NOWHERE, type: 'scalar', source })),
  );
}

function skipPlainLine(cursor: Cursor, end: RegExp): void {
  if (!cursor.sees(PLAIN_START)) throw new DirectReadAborted();
  cursor.at = trimmed(cursor.text, search(end, cursor.text, cursor.at));
}

/** The scalar from an offset to the cursor. */
function plain(
  cursor: Cursor,
  start: number,
  anchor: string | undefined,
  read: typeof readPlain,
): ScalarNode {
  const end = cursor.at;
  const source = cursor.slice(start, end);
  checkDigits(source, start, end);
  const data = read(source);
  if (data === undefined) throw new DirectReadAborted();
  return { kind: 'scalar', style: 'plain', data, start, end, anchor };
}

export function quoted(cursor: Cursor, anchor: string | undefined): ScalarNode {
  const { text, at: start } = cursor;
  const end = quotedEnd(text, start);
  const source = cursor.slice(start, end);
  const style = text[start] === '"' ? 'double' : 'single';
  let data = source.slice(1, -1);
  if (/[\n\\']/.test(data))
    data = cursor.isJson
      ? String(readJson(source))
      : contentOf({ ...NOWHERE, type: `${style}-quoted-scalar`, source });
  if (source.includes('\n')) cursor.moveTo(end);
  else cursor.at = end;
  return { kind: 'scalar', style, data, start, end, anchor };
}

function quotedEnd(text: string, start: number): number {
  const stop = text[start] === '"' ? DOUBLE_STOP : SINGLE_STOP;
  stop.lastIndex = start + 1;
  for (let found = stop.exec(text); found; found = stop.exec(text))
    if (found[0].length === 1) return stop.lastIndex;
  throw new DirectReadAborted();
}

/** Reads a `|` or `>` scalar that states no indentation. It needs at least one line, and a newline after each. */
export function blockScalar(cursor: Cursor, margin: number, anchor: string | undefined): ScalarNode {
  const { text, at: start } = cursor;
  if (!cursor.take(BLOCK_HEADER)) throw new DirectReadAborted();
  const header = cursor.slice(start, cursor.at);
  const top = lineEnd(text, start) + 1;
  const first = search(NEXT_MARK, text, Math.min(top, text.length));
  const indent = first - text.lastIndexOf('\n', first) - 1;
  if (indent <= margin || first === text.length) throw new DirectReadAborted();

  // Trailing blank lines belong to the scalar if it has `+`, or if they reach beyond its indentation.
  let end = top;
  for (let line = top; line < text.length; line = lineEnd(text, line) + 1) {
    cursor.at = line;
    cursor.take(/ */y);
    const [spaces, isBlank] = [cursor.at - line, cursor.next === '\n'];
    if (!isBlank && spaces < indent) break;
    if (!isBlank || spaces > indent || header.endsWith('+')) end = lineEnd(text, line);
  }
  if (end === text.length) throw new DirectReadAborted();
  cursor.moveTo(end);

  const props: CST.Token[] = [{ ...NOWHERE, type: 'block-scalar-header', source: header }];
  const data = contentOf({ ...NOWHERE, type: 'block-scalar', props, source: cursor.slice(top, end + 1) });
  return { kind: 'scalar', style: header[0] === '|' ? 'literal' : 'folded', data, start, end, anchor };
}

export function alias(cursor: Cursor, anchor: string | undefined): AliasNode {
  const start = cursor.at;
  if (anchor || !cursor.take(ALIAS)) throw new DirectReadAborted();
  return cursor.anchors.alias(cursor.slice(start + 1, cursor.at), { start, end: cursor.at }, cursor.depth);
}

/** The token gets no real offset, because `yaml` uses that only in error messages. */
const NOWHERE = { offset: 0, indent: 0 };

function contentOf(token: CST.FlowScalar | CST.BlockScalar): string {
  return CST.resolveAsScalar(token, true, () => {
    throw new DirectReadAborted();
  }).value;
}

/** The offset at which a global look-ahead next matches. Every pattern here matches at the end of the text. */
function search(pattern: RegExp, text: string, from: number): number {
  pattern.lastIndex = from;
  pattern.test(text);
  return pattern.lastIndex;
}

function trimmed(text: string, end: number): number {
  let last = end;
  while (text[last - 1] === ' ') last--;
  return last;
}

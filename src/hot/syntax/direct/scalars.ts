import { CST } from 'yaml';
import { lineEnd } from '../lines';
import type { AliasNode, ScalarNode } from '../nodes';
import { readJson, readPlain, readPlainKey, scalarText } from '../scalars';
import { checkDigits } from '../size';
import { type Cursor, Unusual } from './cursor';

// Only where a scalar ends is found here. Folding its lines and undoing its escapes is left to `yaml`.

const PLAIN_START = /[^\s\-?:,[\]{}#&*!|>'"%@`]|-[^\s,[\]{}]/y;
const END_IN_BLOCK = /(?=[\t\n]|:[ \t\n]|:?$| #)/g;
const END_IN_FLOW = /(?=[\t\n,[\]{}]|:[ \t\n,[\]{}]|:?$| #)/g;
const COLON = / *:/y;
const SINGLE_STOP = /''?/g;
const DOUBLE_STOP = /\\.|"/gs;
const ALIAS = /\*[\w-]+(?=[ \n,\]}]|$)/y;
const BLOCK_HEADER = /[|>][-+]?(?= *\n| +#)/y;
const NEXT_MARK = /(?=[^ \n]|$)/g;

/** YAML has a limit of 1,024 characters, which counts in its own way. */
const MAX_KEY = 1000;

/** Whether a scalar on one line stands here, and a colon after it. */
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
  if (spansLines || !cursor.take(COLON) || cursor.at - start > MAX_KEY) throw new Unusual();
  return { name: scalarText(key.data), key };
}

export function plainInFlow(cursor: Cursor, anchor: string | undefined): ScalarNode {
  const start = cursor.at;
  skipPlainLine(cursor, END_IN_FLOW);
  return plain(cursor, start, anchor, cursor.isJson ? readJson : readPlain);
}

/** It goes on for as long as lines are indented beyond the margin. */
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
    if (end === mark) throw new Unusual();
    cursor.moveTo(trimmed(text, end));
  }
  if (cursor.at === firstEnd) return plain(cursor, start, anchor, readPlain);
  return plain(cursor, start, anchor, (source) =>
    readPlain(contentOf({ ...NOWHERE, type: 'scalar', source })),
  );
}

function skipPlainLine(cursor: Cursor, end: RegExp): void {
  if (!cursor.sees(PLAIN_START)) throw new Unusual();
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
  if (data === undefined) throw new Unusual();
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
  throw new Unusual();
}

/** Text after `|` or `>`, with no stated indentation. It must have a line, and each must end. */
export function blockScalar(cursor: Cursor, margin: number, anchor: string | undefined): ScalarNode {
  const { text, at: start } = cursor;
  if (!cursor.take(BLOCK_HEADER)) throw new Unusual();
  const header = cursor.slice(start, cursor.at);
  const top = lineEnd(text, start) + 1;
  const first = search(NEXT_MARK, text, Math.min(top, text.length));
  const indent = first - text.lastIndexOf('\n', first) - 1;
  if (indent <= margin || first === text.length) throw new Unusual();

  // Blank lines at the end belong to it if it keeps them, or if they reach beyond its indentation.
  let end = top;
  for (let line = top; line < text.length; line = lineEnd(text, line) + 1) {
    cursor.at = line;
    cursor.take(/ */y);
    const [spaces, isBlank] = [cursor.at - line, cursor.next === '\n'];
    if (!isBlank && spaces < indent) break;
    if (!isBlank || spaces > indent || header.endsWith('+')) end = lineEnd(text, line);
  }
  if (end === text.length) throw new Unusual();
  cursor.moveTo(end);

  const props: CST.Token[] = [{ ...NOWHERE, type: 'block-scalar-header', source: header }];
  const data = contentOf({ ...NOWHERE, type: 'block-scalar', props, source: cursor.slice(top, end + 1) });
  return { kind: 'scalar', style: header[0] === '|' ? 'literal' : 'folded', data, start, end, anchor };
}

export function alias(cursor: Cursor, anchor: string | undefined): AliasNode {
  const start = cursor.at;
  if (anchor || !cursor.take(ALIAS)) throw new Unusual();
  return cursor.anchors.alias(cursor.slice(start + 1, cursor.at), { start, end: cursor.at }, cursor.depth);
}

/** A token's place matters only to the words of an error. */
const NOWHERE = { offset: 0, indent: 0 };

function contentOf(token: CST.FlowScalar | CST.BlockScalar): string {
  return CST.resolveAsScalar(token, true, () => {
    throw new Unusual();
  }).value;
}

/** Where a global look-ahead next matches. Each here does at the end of the text. */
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

import { readPlain, type Splice } from '../syntax';
import type { FileMention } from './mentions';

/** Keeps the quotes, or the lack of them, wherever the new name allows. */
export function rewriteMention(
  text: string,
  { via, written, start, end, anchor }: FileMention,
  name: string,
): Splice {
  const source = text.slice(start, end);
  const isQuoted = /^["'|>]/.test(source);
  const isSafe = isQuoted ? !/["']/.test(name) : /^[\w.][\w./+-]*$/.test(name) && readPlain(name) === name;
  const offset = anchor === undefined ? source.lastIndexOf(written) : -1;
  if (via === '@insert' || (isSafe && offset >= 0))
    return { start: start + offset, end: start + offset + written.length, text: name };
  return { start, end, text: isSafe && !isQuoted ? name : JSON.stringify(name) };
}

/** Finds where each style of scalar ends in a text that may be unfinished, and approximates its value. */
import { lineEnd, readPlain } from '../syntax';
import type { ScalarNode } from '../syntax/nodes';

const FLOW_WORD = /.?(?:[^\s:,[\]{}]|:(?=[^\s,[\]{}])|[ \t]+(?=[^\s#:,[\]{}]))*/sy;
const BLOCK_KEY = /.?(?:[^\s:]|:(?=\S)|[ \t]+(?=[^\s#:]|:\S))*/sy;
const REST_OF_LINE = /(?:\S|[ \t]+(?=[^\s#]))*/y;
const NEXT_LINE = /(?:[ \t\r]*\n)+( *)(?=[ \t]*\S)/y;
const DOUBLE = /"[^"\\]*(?:\\.[^"\\]*)*"/sy;
const SINGLE = /'[^']*(?:''[^']*)*'/y;
const AFTER_QUOTES = /[ \t]*(?:[#,\]}\r\n]|$)/y;
const UNCLOSED = /.[^\s,\]}]*/y;

function matchAt(pattern: RegExp, text: string, offset: number): RegExpExecArray | null {
  pattern.lastIndex = offset;
  return pattern.exec(text);
}

function endOf(pattern: RegExp, text: string, offset: number): number {
  return offset + (matchAt(pattern, text, offset)?.[0].length ?? 0);
}

function folded(lines: string): string {
  return lines.replace(/(?<![ \t\r])[ \t\r]*\n\s*/g, ' ');
}

export interface ScalarOptions {
  /** The scalar continues on lines indented past this column. It is undefined for a block map's key. */
  readonly parentColumn?: number;
  readonly inFlow?: boolean;
}

export function plainAt(text: string, start: number, { parentColumn, inFlow }: ScalarOptions): ScalarNode {
  const line = inFlow ? FLOW_WORD : parentColumn === undefined ? BLOCK_KEY : REST_OF_LINE;
  let end = endOf(line, text, start);
  // In brackets, a sentence may continue on the next line, but one word more likely lacks its comma.
  const mayContinue = parentColumn !== undefined && (!inFlow || text.slice(start, end).includes(' '));
  while (mayContinue) {
    const [gap, indent = ''] = matchAt(NEXT_LINE, text, end) ?? [];
    if (
      gap === undefined ||
      indent.length <= parentColumn ||
      (inFlow ? /[#,:[\]{}]/ : /#/).test(text.charAt(end + gap.length))
    )
      break;
    end = endOf(line, text, end + gap.length);
  }
  const source = folded(text.slice(start, end));
  const data = readPlain(source);
  return { kind: 'scalar', style: 'plain', data: data === undefined ? source : data, start, end };
}

export function quotedAt(text: string, start: number): ScalarNode | undefined {
  const quote = text[start];
  if (quote !== '"' && quote !== "'") return undefined;
  const close = endOf(quote === '"' ? DOUBLE : SINGLE, text, start);
  // A quote on a later line with text directly after it opens another string, rather than closing this one.
  const isClosed =
    close > start && (close <= lineEnd(text, start) || matchAt(AFTER_QUOTES, text, close) !== null);
  const end = isClosed ? close : endOf(UNCLOSED, text, start);
  const inside = folded(text.slice(start + 1, isClosed ? end - 1 : end));
  return quote === '"'
    ? { kind: 'scalar', style: 'double', data: inside.replace(/\\(["\\/])/g, '$1'), start, end }
    : { kind: 'scalar', style: 'single', data: inside.replaceAll("''", "'"), start, end };
}

export function leavesQuoteOpen(text: string, start: number): boolean {
  const quote = text[start];
  if (quote !== '"' && quote !== "'") return false;
  const close = endOf(quote === '"' ? DOUBLE : SINGLE, text, start);
  // If another single quote follows, the pair is an escape, and the match ended there only because no later
  // quote exists.
  return close === start || close > lineEnd(text, start) || text[close] === "'";
}

export function blockScalarAt(text: string, start: number, parentColumn: number): ScalarNode | undefined {
  const indicator = text[start];
  if (indicator !== '|' && indicator !== '>') return undefined;
  const header = lineEnd(text, start);
  let end = header;
  for (;;) {
    const [gap, indent = ''] = matchAt(NEXT_LINE, text, end) ?? [];
    if (gap === undefined || indent.length <= parentColumn) break;
    end = lineEnd(text, end + gap.length);
  }
  const data = folded(text.slice(header, end)).trim();
  return { kind: 'scalar', style: indicator === '|' ? 'literal' : 'folded', data, start, end };
}

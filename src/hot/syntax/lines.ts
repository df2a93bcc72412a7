/** Offsets into a text; `end` is exclusive. */
export interface Range {
  readonly start: number;
  readonly end: number;
}

export function lineStart(text: string, offset: number): number {
  return offset === 0 ? 0 : text.lastIndexOf('\n', offset - 1) + 1;
}

/** The offset of the line's newline, or the end of the text. */
export function lineEnd(text: string, offset: number): number {
  const newline = text.indexOf('\n', offset);
  return newline === -1 ? text.length : newline;
}

export function lineAt(text: string, offset: number): string {
  return text.slice(lineStart(text, offset), lineEnd(text, offset));
}

/** Counted from 0. */
export function columnOf(text: string, offset: number): number {
  return offset - lineStart(text, offset);
}

/** Counted from 1. */
export function lineNumberOf(text: string, offset: number): number {
  return text.slice(0, offset).split('\n').length;
}

export function indentOf(line: string): number {
  return line.search(/[^ ]|$/);
}

export function isBlank(line: string): boolean {
  return /^[ \t]*$/.test(line);
}

export function isComment(line: string): boolean {
  return /^[ \t]*#/.test(line);
}

/** Whether only indentation precedes the offset on its line. */
export function beginsLine(text: string, offset: number): boolean {
  // Looking for the start of the line would read all of a file that is one line, each time.
  let start = offset;
  while (text[start - 1] === ' ' || text[start - 1] === '\t') start--;
  return start === 0 || text[start - 1] === '\n';
}

export function onOneLine(text: string, start: number, end: number): boolean {
  return end <= text.length && !text.slice(start, end).includes('\n');
}

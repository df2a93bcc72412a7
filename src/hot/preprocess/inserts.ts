import { INSERT_DIRECTIVE, resolvePath } from '../model';
import type { Range } from '../syntax';
import { findFile, type SourceFile, type SourceFiles } from './find-file';
import { MAX_CHARACTERS, MAX_NESTING, TOO_LARGE } from './limits';

/** A line of the text with every `@insert` expanded. */
export interface ExpandedLine {
  readonly text: string;
  readonly file: string;
  /** The line number in `file`, counted from 1. */
  readonly line: number;
  /** The range in the outermost source of this line, or of the `@insert` that leads to it. */
  readonly source: Range;
  readonly isInserted: boolean;
  /** Why an `@insert` could not be expanded. The line becomes a comment, so that the rest still parses. */
  readonly fault?: string | undefined;
}

export function insertFiles(text: string, sources: SourceFiles): ExpandedLine[] {
  const lines: ExpandedLine[] = [];
  let charactersLeft = MAX_CHARACTERS;

  const add = (line: ExpandedLine, chain: readonly string[]): void => {
    const directive = INSERT_DIRECTIVE.exec(line.text);
    if (line.isInserted) charactersLeft -= line.text.length + 1;
    if (!directive) {
      lines.push(line);
      return;
    }
    const margin = line.text.slice(0, directive.index);
    const giveUp = (fault: string): void => {
      lines.push({ ...line, text: `${margin}# ${directive[0]}`, isInserted: true, fault });
    };
    const file = fileToInsert(directive[0], line.file, chain, sources);
    if (typeof file === 'string') {
      giveUp(file);
      return;
    }
    const inner = [...chain, file.path];
    for (const [index, content] of linesOf(file.text).entries()) {
      if (charactersLeft < 0) break;
      const text = content && margin + content;
      add({ text, file: file.path, line: index + 1, source: line.source, isInserted: true }, inner);
    }
    if (charactersLeft < 0 && !line.isInserted) giveUp(TOO_LARGE);
  };

  const { path: file = '' } = sources;
  const chain = [resolvePath('', file)];
  let start = 0;
  for (const [index, content] of text.split('\n').entries()) {
    const source = { start, end: start + content.length };
    add({ text: content, file, line: index + 1, source, isInserted: false }, chain);
    start = source.end + 1;
  }
  return lines;
}

/** Returns the file to insert, or the reason why it cannot be. `chain` lists the files being inserted. */
function fileToInsert(
  directive: string,
  from: string,
  chain: readonly string[],
  sources: SourceFiles,
): SourceFile | string {
  const written = insertedName(directive);
  if (written === '') return 'This @insert names no file. Write it as @insert: file:PATH.';
  if (chain.length > MAX_NESTING) return `Files insert each other past the limit of ${MAX_NESTING} levels.`;
  const file = findFile(written, from, sources);
  if (typeof file === 'string' || !chain.includes(file.path)) return file;
  return `${file.path} inserts itself: ${[...chain.slice(chain.indexOf(file.path)), file.path].join(' → ')}.`;
}

/** Returns the file name in an `@insert`, as it is written. */
export function insertedName(directive: string): string {
  return unquoted(unquoted(directive.slice(directive.indexOf(':') + 1)).replace(/^file["'\s]*:/, ''));
}

function unquoted(text: string): string {
  return /[^"'\s](?:.*[^"'\s])?/.exec(text)?.[0] ?? '';
}

function linesOf(text: string): string[] {
  return text === '' ? [] : text.replace(/\n$/, '').split('\n');
}

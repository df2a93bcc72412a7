import { hasPlaceholder, INSERT_DIRECTIVE } from '../model';
import type { Range } from '../syntax';
import { type SourceFiles, withOwnSource } from './find-file';
import { type ExpandedLine, insertFiles } from './inserts';
import { MAX_CHARACTERS, TOO_LARGE } from './limits';
import type { BuildMessage } from './messages';

/** A part of the expanded text, which runs from `start` to the start of the next span. */
export interface ExpansionSpan {
  readonly start: number;
  /** The range of the outermost source that the span comes from. */
  readonly source: Range;
  /** Whether the span is an exact copy of that range, rather than a `@param` value or another file's text. */
  readonly isVerbatim: boolean;
  readonly isInserted: boolean;
  /** The file and line in which the span's text is written. */
  readonly file: string;
  readonly line: number;
}

/** A build message, with the range of the outermost source that causes it. */
export interface TracedMessage extends BuildMessage {
  readonly source: Range;
}

/** A heatit source with each `@insert` and `@param` replaced, wherever the file or value is available. */
export interface Expansion {
  readonly text: string;
  readonly spans: readonly ExpansionSpan[];
  /** Where each `@param` name is first written. */
  readonly placeholders: ReadonlyMap<string, ExpansionSpan>;
  readonly faults: readonly TracedMessage[];
  readonly warnings: readonly TracedMessage[];
}

/** Matches a name as heatit reads it, and looks ahead at what may have been meant as the rest of it. */
const PLACEHOLDER = /@param:([a-z-]*)(?=([\w-]*))/g;

export function hasHeatitDirectives(text: string): boolean {
  return hasPlaceholder(text) || (text.includes('@insert') && INSERT_DIRECTIVE.test(text));
}

/** Expands every `@insert`, then replaces every `@param` that has a value. Line ends must be LF. */
export function expand(
  source: string,
  sources: SourceFiles,
  values: Readonly<Record<string, string>> = {},
): Expansion {
  let text = '';
  const spans: ExpansionSpan[] = [];
  const placeholders = new Map<string, ExpansionSpan>();
  const faults: TracedMessage[] = [];
  const warnings: TracedMessage[] = [];

  /** Appends the columns `from` to `to` of a line, or a value in their place. */
  const write = (line: ExpandedLine, from: number, to: number, value?: string): ExpansionSpan => {
    const { start } = line.source;
    const span = {
      start: text.length,
      source: line.isInserted ? line.source : { start: start + from, end: start + to },
      isVerbatim: !line.isInserted && value === undefined,
      isInserted: line.isInserted,
      file: line.file,
      line: line.line,
    };
    spans.push(span);
    text += value ?? line.text.slice(from, to);
    return span;
  };

  let charactersLeft = MAX_CHARACTERS;
  for (const [index, line] of insertFiles(source, withOwnSource(source, sources)).entries()) {
    if (index > 0) text += '\n';
    let copied = 0;
    for (const match of line.text.matchAll(PLACEHOLDER)) {
      const [written, name = '', rest = ''] = match;
      const value = name && Object.hasOwn(values, name) ? values[name] : undefined;
      charactersLeft -= value?.length ?? 0;
      write(line, copied, match.index);
      copied = match.index + written.length;
      const span = write(line, match.index, copied, charactersLeft < 0 ? undefined : value);
      if (name && !placeholders.has(name)) placeholders.set(name, span);
      if (rest) warnings.push(messageAt(span, shortNameWarning(name, rest)));
      if (charactersLeft < 0 && faults.length === 0) faults.push(messageAt(span, TOO_LARGE));
    }
    const span = write(line, copied, line.text.length);
    if (line.fault) faults.push(messageAt(span, line.fault));
  }
  return { text, spans, placeholders, faults, warnings };
}

function messageAt({ file, line, source }: ExpansionSpan, message: string): TracedMessage {
  return { message, file, line, source };
}

function shortNameWarning(name: string, rest: string): string {
  const meaning = name ? `means @param:${name} followed by “${rest}”` : 'is left as it is';
  return `@param:${name}${rest} ${meaning}: a name has only lower-case letters and hyphens.`;
}

export function spanAt({ spans }: Expansion, offset: number): ExpansionSpan | undefined {
  return spans.findLast(({ start }) => start <= offset);
}

/** Maps a range of the expanded text back to the source. */
export function sourceRange(expansion: Expansion, { start, end }: Range): Range {
  const traced = (span: ExpansionSpan | undefined, offset: number, side: keyof Range): number =>
    span?.isVerbatim ? span.source.start + offset - span.start : (span?.source[side] ?? 0);
  return {
    start: traced(spanAt(expansion, start), start, 'start'),
    end: traced(spanAt(expansion, Math.max(start, end - 1)), end, 'end'),
  };
}

/** Maps an expanded offset to the source. The end of an inserted line maps to the end of its `@insert`. */
export function sourceOffset(expansion: Expansion, offset: number): number {
  const { start, end } = sourceRange(expansion, { start: offset, end: offset });
  return (expansion.text[offset] ?? '\n') === '\n' ? end : start;
}

/** Maps a source offset to the expanded text. Returns undefined inside a directive that was replaced. */
export function expandedOffset({ spans }: Expansion, offset: number): number | undefined {
  const span = spans.find(
    ({ isVerbatim, source }) => isVerbatim && source.start <= offset && offset <= source.end,
  );
  return span && span.start + offset - span.source.start;
}

import { hasPlaceholder, INSERT_DIRECTIVE } from '../model';
import type { Range } from '../syntax';
import { including, type Sources } from './find-file';
import { insertFiles, type Line } from './inserts';
import { MAX_CHARACTERS, TOO_LARGE } from './limits';
import type { Note } from './note';

/** A stretch of an expansion, which lasts until the next one starts. */
export interface Span {
  readonly start: number;
  /** What it stands for in the outermost source. */
  readonly source: Range;
  /** Whether it is that same text, rather than a value or another file's. */
  readonly isVerbatim: boolean;
  readonly isInserted: boolean;
  /** Where it is written. */
  readonly file: string;
  readonly line: number;
}

/** A note, with the stretch of the outermost source that leads to it. */
export interface TracedNote extends Note {
  readonly source: Range;
}

/** A source with its files inserted and its values filled in, as far as they are there. */
export interface Expansion {
  readonly text: string;
  readonly spans: readonly Span[];
  /** Where each `@param` name is first written. */
  readonly placeholders: ReadonlyMap<string, Span>;
  readonly faults: readonly TracedNote[];
  readonly warnings: readonly TracedNote[];
}

/** heatit's name, and then whatever the author may have taken for more of it. */
const PLACEHOLDER = /@param:([a-z-]*)(?=([\w-]*))/g;

export function hasHeatitDirectives(text: string): boolean {
  return hasPlaceholder(text) || (text.includes('@insert') && INSERT_DIRECTIVE.test(text));
}

/** Expands every `@insert`, then replaces every `@param` that has a value. The text must have LF line ends. */
export function expand(
  source: string,
  sources: Sources,
  values: Readonly<Record<string, string>> = {},
): Expansion {
  let text = '';
  const spans: Span[] = [];
  const placeholders = new Map<string, Span>();
  const faults: TracedNote[] = [];
  const warnings: TracedNote[] = [];

  /** Adds the columns `from` to `to` of a line, or a value in their place. */
  const write = (line: Line, from: number, to: number, value?: string): Span => {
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

  let room = MAX_CHARACTERS;
  for (const [index, line] of insertFiles(source, including(source, sources)).entries()) {
    if (index > 0) text += '\n';
    let copied = 0;
    for (const match of line.text.matchAll(PLACEHOLDER)) {
      const [written, name = '', rest = ''] = match;
      const value = name && Object.hasOwn(values, name) ? values[name] : undefined;
      room -= value?.length ?? 0;
      write(line, copied, match.index);
      copied = match.index + written.length;
      const span = write(line, match.index, copied, room < 0 ? undefined : value);
      if (name && !placeholders.has(name)) placeholders.set(name, span);
      if (rest) warnings.push(noteAt(span, cutShort(name, rest)));
      if (room < 0 && faults.length === 0) faults.push(noteAt(span, TOO_LARGE));
    }
    const span = write(line, copied, line.text.length);
    if (line.fault) faults.push(noteAt(span, line.fault));
  }
  return { text, spans, placeholders, faults, warnings };
}

function noteAt({ file, line, source }: Span, message: string): TracedNote {
  return { message, file, line, source };
}

function cutShort(name: string, rest: string): string {
  const meaning = name ? `means @param:${name} followed by “${rest}”` : 'is left as it is';
  return `@param:${name}${rest} ${meaning}: a name has only lower-case letters and hyphens.`;
}

export function spanAt({ spans }: Expansion, offset: number): Span | undefined {
  return spans.findLast(({ start }) => start <= offset);
}

/** What a range of an expansion stands for in its source. */
export function sourceRange(expansion: Expansion, { start, end }: Range): Range {
  const traced = (span: Span | undefined, offset: number, side: keyof Range): number =>
    span?.isVerbatim ? span.source.start + offset - span.start : (span?.source[side] ?? 0);
  return {
    start: traced(spanAt(expansion, start), start, 'start'),
    end: traced(spanAt(expansion, Math.max(start, end - 1)), end, 'end'),
  };
}

/** The place in the source of a place in an expansion. An inserted line's end is that of its directive. */
export function sourceOffset(expansion: Expansion, offset: number): number {
  const { start, end } = sourceRange(expansion, { start: offset, end: offset });
  return (expansion.text[offset] ?? '\n') === '\n' ? end : start;
}

/** The place in an expansion of a place in its source; undefined in a directive that has been replaced. */
export function expandedOffset({ spans }: Expansion, offset: number): number | undefined {
  const span = spans.find(
    ({ isVerbatim, source }) => isVerbatim && source.start <= offset && offset <= source.end,
  );
  return span && span.start + offset - span.source.start;
}

/**
 * Incremental parsing. Indentation divides the text into sections, and those into entries. An entry whose text is
 * unchanged is reused, and each stretch between such entries is parsed. If a division falls inside brackets or quotes,
 * its stretch does not parse, and the whole text has to be parsed instead.
 */
import { isMap } from 'yaml';
import { Anchors } from './anchors';
import { NodeBuilder } from './compose';
import { readEntries, startOfContent } from './direct';
import { EarlierEntries, type EarlierEntry } from './earlier-entries';
import { ParsedMap } from './entries';
import { type Parsed, type SyntaxFault, SyntaxFaultError } from './fault';
import { columnOf, lineEnd, type Range } from './lines';
import { moved, movedEntry } from './moved';
import type { Document, MapEntry, MapNode } from './nodes';
import { type ParsedSlice, parseSlice } from './parse-slice';
import { MAX_LEXEMES } from './size';

const COMMENT_LINES = '(?: *(?:#.*)?\\n)*';
const KEY_START = `[\\w"']`;
const KEY = new RegExp(KEY_START, 'y');
const SECTION_HEAD = new RegExp(`(\\w+):(?: +(?:#.*)?)?\\n${COMMENT_LINES}(?=( +)${KEY_START})`, 'y');

/** The lines of a block map whose keys stand at a column. */
interface Block extends Range {
  readonly column: number;
}

/** Thrown to end a reparse. If it has no fault, only parsing the whole text can tell whether there is one. */
class ReparseAborted {
  constructor(readonly fault?: SyntaxFault) {}
}

/** Undefined if the text has to be parsed whole. */
export function reparse(text: string, earlier: Document): Parsed | undefined {
  const start = startOfContent(text);
  if (start === undefined || columnOf(text, start) > 0 || !matchAt(KEY, text, start)) return undefined;
  const reparser = new Reparser(text, earlier.text, (earlier.limitUsage ?? 0) + start / MAX_LEXEMES);
  try {
    const earlierEntries = new EarlierEntries(earlier.text, earlier.root, 0, earlier.text.length);
    const root = reparser.map({ start, end: text.length, column: 0 }, earlierEntries);
    const { limitUsage } = reparser;
    return limitUsage > 1 ? undefined : { ok: true, document: { text, root, isJson: false, limitUsage } };
  } catch (thrown) {
    if (thrown instanceof ReparseAborted)
      return thrown.fault && reparser.limitUsage <= 1 ? { ok: false, fault: thrown.fault } : undefined;
    // A fault such as an unknown alias is reported only if there is no syntax error further down.
    if (thrown instanceof SyntaxFaultError) return undefined;
    throw thrown;
  }
}

class Reparser {
  private readonly anchors: Anchors;

  constructor(
    private readonly text: string,
    private readonly earlierText: string,
    /** An upper bound. Replaced entries are never subtracted, so it cannot be too low. */
    public limitUsage: number,
  ) {
    this.anchors = new Anchors(text);
  }

  map(block: Block, earlierEntries: EarlierEntries): MapNode {
    const members: MapEntry[] = [];
    let done = block.start;
    const catchUp = (end: number): void => {
      if (done < end) for (const entry of this.parse(block, { start: done, end })) members.push(entry);
    };
    for (const lines of cut(this.text, block)) {
      const before = earlierEntries.withSameKey(this.text, lines.start + block.column);
      const takeOver =
        before &&
        (this.unchanged(block, lines, before) ?? (block.column === 0 && this.section(lines, before)));
      if (!takeOver) continue;
      // Anchors must be met in the order of the text.
      catchUp(lines.start);
      members.push(takeOver());
      done = lines.end;
    }
    catchUp(block.end);

    const [start, end] = [block.start + block.column, members.at(-1)?.end ?? block.end];
    return new ParsedMap(members, false, { start, end });
  }

  private unchanged(
    block: Block,
    lines: Range,
    { entry, lines: old }: EarlierEntry,
  ): (() => MapEntry) | undefined {
    const written = this.text.slice(lines.start, lines.end);
    if (written !== this.earlierText.slice(old.start, old.end)) return undefined;
    const by = lines.start - old.start;
    if (written.includes('&') || written.includes('*'))
      return () => this.anchors.relink(entry, by, depthOf(block));
    return () => (by === 0 ? entry : movedEntry(entry, by));
  }

  /** Reparses a section that has changed, and reuses those of its entries that have not. */
  private section(lines: Range, { entry, lines: old }: EarlierEntry): (() => MapEntry) | undefined {
    const [head, name, margin] = matchAt(SECTION_HEAD, this.text, lines.start) ?? [];
    if (!head || !margin || name !== entry.name || entry.key.end !== old.start + name.length)
      return undefined;
    const block = { start: lines.start + head.length, end: lines.end, column: margin.length };
    return () => {
      this.limitUsage += (2 * head.length) / MAX_LEXEMES;
      const key = moved(entry.key, lines.start - old.start);
      const value = this.map(block, new EarlierEntries(this.earlierText, entry.value, block.column, old.end));
      return { name, key, lead: key.end + 1, value, start: key.start, end: value.end };
    };
  }

  private parse(block: Block, stretch: Range): MapEntry[] {
    // If the direct reader gives up after an anchor, the anchor is declared twice, which leads to a whole parse.
    const direct = readEntries(
      this.text,
      stretch,
      { column: block.column, depth: depthOf(block) },
      this.anchors,
    );
    this.limitUsage += direct?.limitUsage ?? 0;
    if (direct) return direct.entries;
    const { contents, fault, isLeftOpen } = this.read(block, stretch);
    if (fault) throw new ReparseAborted(this.certainFault(block, stretch, isLeftOpen));
    const isWithinSection = isMap(contents) && contents.items.length === 1;
    const map = block.column === 0 ? contents : isWithinSection ? contents.items[0]?.value : undefined;
    if (!isMap(map) || map.flow) throw new ReparseAborted();
    const builder = new NodeBuilder(this.text, false, this.anchors, depthOf(block));
    return map.items.slice(stretch.start > block.start ? 1 : 0).map((pair) => builder.entry(pair, false));
  }

  /** Half-typed lines are too common to cost a whole parse. Their fault shows by the end of the next line. */
  private certainFault(block: Block, { start, end }: Range, wasOpen: boolean): SyntaxFault | undefined {
    const next = Math.min(lineEnd(this.text, end) + 1, this.text.length);
    const { fault, isLeftOpen } = this.read(block, { start, end: next });
    const isCertain =
      next === this.text.length || (fault && !wasOpen && !isLeftOpen && fault.start < next - 1);
    return isCertain ? fault : undefined;
  }

  /** Dummies stand in for the section's key and for the entries above, so the parser is in the same state. */
  private read({ start: first, column }: Block, { start, end }: Range): ParsedSlice {
    const dummies = (column > 0 ? '_:\n' : '') + (start > first ? `${' '.repeat(column)}_:\n` : '');
    // Joining copies the stretch. With a slice, each of its scalars would keep this whole version of the text in
    // memory.
    const source = [dummies, this.text.slice(start, end - 1), this.text[end - 1]].join('');
    const reading = parseSlice(this.text, { source, offset: start - dummies.length });
    this.limitUsage += reading.limitUsage;
    return reading;
  }
}

/** How many maps are around a block's values: the root, and the section unless the block is the root. */
function depthOf({ column }: Block): number {
  return column === 0 ? 1 : 2;
}

/** A block's lines, cut before each that may begin an entry. */
function* cut(text: string, { start, end, column }: Block): Generator<Range> {
  const entryStart = new RegExp(`\\n {${column}}${KEY_START}`, 'g');
  for (let from = start; from < end; ) {
    const next = Math.min((matchAt(entryStart, text, from)?.index ?? end) + 1, end);
    yield { start: from, end: next };
    from = next;
  }
}

function matchAt(pattern: RegExp, text: string, offset: number): RegExpExecArray | null {
  pattern.lastIndex = offset;
  return pattern.exec(text);
}

import {
  columnOf,
  type Document,
  dataOf,
  lineEnd,
  type MapEntry,
  type Member,
  type Node,
  scalarText,
} from '../syntax';
import { type CachedEntry, type EntryLookup, entryLookup, type ParseCache } from './tolerant-cache';
import { blockScalarAt, leavesQuoteOpen, plainAt, quotedAt, type ScalarOptions } from './tolerant-scalars';

const GAP = /(?:\s+|#.*|^(?:---|\.\.\.)(?=\s|$))*/my;
const PROPERTIES = /(?:[ \t]*(?:&([^\s,[\]{}]+)|![^\s,[\]{}]*))*[ \t]*/y;
const ALIAS = /\*([^\s,[\]{}]+)/y;
/** Matches anything that may be an anchor, an alias or a merge key. */
const ANCHOR_SYNTAX = /[&*]|<</;
const DASH = /-(?=\s|$)/y;
const COLON = /[ \t]*:/y;
const LINE_OVER = /#|\r?\n|$/y;
const KEY =
  /(?:"(?:[^"\\\n]|\\.)*"|'(?:[^'\n]|'')*'|[^\s"'[{#|>](?:[^\s:]|:(?=\S)|[ \t]+(?=[^\s#]))*)[ \t]*:(?=\s|$)/y;

/** Past these limits brackets are plain text and aliases are empty, so no text can stall the parser. */
const MAX_DEPTH = 64;
const MAX_NODES = 500_000;

/**
 * Parses YAML that may be unfinished, and never fails. A word without its colon can be a key, and an open
 * bracket or quote ends where the indentation implies. The strict `parse` rejects such text and is much
 * slower, but only it says what Heat reads: here the values of multi-line scalars are approximate.
 */
export function parseTolerant(text: string): Document {
  // A keystroke changes one entry. The others are reused from the last text that was parsed in full.
  const lookup = cache && entryLookup(cache, text);
  const parser = new TolerantParser(text, lookup);
  const root = parser.root();
  if (!lookup) cache = { text, entries: parser.cacheable };
  return { text, root, isJson: /^\s*{\s*"/.test(text) };
}

let cache: ParseCache | undefined;

/** Makes the next parse start from scratch, so that tests and benchmarks can compare it with a cached one. */
export function clearTolerantCache(): void {
  cache = undefined;
}

class TolerantParser {
  readonly cacheable = new Map<number, CachedEntry>();
  private offset = 0;
  private depth = 0;
  /** The number of nodes so far, in which an alias counts for all the nodes that it stands for. */
  private nodes = 0;
  private readonly anchors = new Map<string, { readonly node: Node; readonly size: number }>();

  /** The offset of the last quote not closed on its line. Its meaning depends on all the later text. */
  private openQuote = -1;

  constructor(
    private readonly text: string,
    private readonly lookup: EntryLookup | undefined,
  ) {}

  root(): Node {
    this.take(GAP);
    return this.sees(/[[{]/y) ? this.inline(-1) : this.blockMap(-1);
  }

  /** Parses what follows a colon or a dash. `parentColumn` is the column of the key or the dash. */
  private blockValue(parentColumn: number, after: 'key' | 'dash'): Node {
    return this.anchored(() => {
      if (!this.sees(LINE_OVER))
        return after === 'dash' ? this.block(parentColumn) : this.inline(parentColumn);
      const lead = this.offset;
      const column = this.nextColumn();
      if (column > parentColumn || (column === parentColumn && after === 'key' && this.sees(DASH)))
        return this.block(parentColumn);
      this.offset = lead;
      return this.empty();
    });
  }

  private block(parentColumn: number): Node {
    if (this.depth > MAX_DEPTH) return this.inline(parentColumn);
    if (this.sees(DASH)) return this.blockList();
    return this.sees(KEY) || this.seesUnfinishedKey()
      ? this.blockMap(parentColumn)
      : this.inline(parentColumn);
  }

  /** Whether a lone word has a key directly beneath it, which suggests a key that lacks its colon. */
  private seesUnfinishedKey(): boolean {
    const start = this.offset;
    const isWord = this.take(/[^\s"'[{|>*]\S*[ \t]*(?=#|\r?\n)/y) !== undefined;
    const isKey = isWord && this.nextColumn() === columnOf(this.text, start) && this.sees(KEY);
    this.offset = start;
    return isKey;
  }

  private blockMap(parentColumn: number): Node {
    const start = this.offset;
    const own = columnOf(this.text, start);
    const entries: MapEntry[] = [];
    for (let column = this.nextColumn(); column > parentColumn; column = this.nextColumn()) {
      const isStray = this.sees(DASH) || (column > own && parentColumn >= 0 && !this.sees(KEY));
      if (isStray) this.offset = lineEnd(this.text, this.offset);
      else entries.push(this.depth === 1 ? this.sectionEntry(column) : this.blockEntry(column));
    }
    return mapOf(entries, false, start, entries.at(-1)?.end ?? start);
  }

  private sectionEntry(column: number): MapEntry {
    const { text, offset: start, nodes: before } = this;
    const known = this.lookup?.(start, column);
    if (known) {
      this.offset = known.next;
      this.nodes += known.nodes;
      return known.entry;
    }
    const entry = this.blockEntry(column);
    const next = this.offset;
    if (this.openQuote < start && !ANCHOR_SYNTAX.test(text.slice(start, next))) {
      this.take(GAP);
      const lookaheadEnd = lineEnd(text, this.offset) + 2;
      this.cacheable.set(start, { entry, next, lookaheadEnd, nodes: this.nodes - before });
      this.offset = next;
    }
    return entry;
  }

  private blockEntry(column: number): MapEntry {
    const key = this.word();
    const lead = this.take(COLON) && this.offset;
    return entryOf(key, lead, this.blockValue(column, 'key'));
  }

  private blockList(): Node {
    const start = this.offset;
    const column = columnOf(this.text, start);
    const items: Member[] = [];
    do {
      const dash = this.offset++;
      const value = this.blockValue(column, 'dash');
      items.push({ start: dash, end: value.end, lead: dash + 1, value });
    } while (this.nextColumn() === column && this.sees(DASH));
    return listOf(items, false, start, items.at(-1)?.end ?? start);
  }

  /** Parses a value that is not a block collection, and skips whatever follows it on its last line. */
  private inline(parentColumn: number): Node {
    const node = this.sees(/[[{"'*]/y)
      ? this.flowNode(parentColumn)
      : (blockScalarAt(this.text, this.offset, parentColumn) ??
        plainAt(this.text, this.offset, { parentColumn }));
    this.offset = lineEnd(this.text, node.end);
    return node;
  }

  private flowNode(parentColumn: number): Node {
    if (this.sees(/[[{]/y) && this.depth <= MAX_DEPTH) return this.flowCollection(parentColumn);
    const start = this.offset;
    const name = this.take(ALIAS)?.[1];
    if (name === undefined) return this.word({ inFlow: true, parentColumn });
    const anchor = this.anchors.get(name);
    this.nodes += anchor?.size ?? 0;
    const target = anchor && this.nodes < MAX_NODES ? anchor.node : this.empty();
    return { kind: 'alias', name, target, data: target.data, start, end: this.offset };
  }

  private flowCollection(parentColumn: number): Node {
    const start = this.offset++;
    const isMap = this.text[start] === '{';
    const entries: MapEntry[] = [];
    const items: Member[] = [];
    let expectsKey = isMap;
    while (this.flowContinues(parentColumn, expectsKey) && !this.sees(/[\]}]/y)) {
      expectsKey = isMap && this.sees(/,/y);
      if (this.take(/,/y)) continue;
      const first = this.anchored(() => this.flowNode(parentColumn));
      const lead = this.take(COLON) && this.offset;
      const hasValue = lead !== undefined && this.flowContinues(parentColumn, false) && !this.sees(/[,\]}]/y);
      const second = hasValue ? this.anchored(() => this.flowNode(parentColumn)) : this.empty();
      const entry = entryOf(first, lead, second);
      const value = lead === undefined ? first : mapOf([entry], true, entry.start, entry.end);
      if (isMap) entries.push(entry);
      else items.push({ start: value.start, end: value.end, lead: undefined, value });
    }
    // A closing bracket of the other kind is left for the enclosing collection.
    this.take(isMap ? /\}/y : /\]/y);
    return isMap ? mapOf(entries, true, start, this.offset) : listOf(items, true, start, this.offset);
  }

  /** Moves to the next token, unless the brackets were left open and it belongs to the outer block. */
  private flowContinues(parentColumn: number, expectsKey: boolean): boolean {
    const from = this.offset;
    const gap = this.take(GAP)?.[0] ?? '';
    const isOutdented = gap.includes('\n') && columnOf(this.text, this.offset) <= parentColumn;

    const isOver =
      this.offset >= this.text.length ||
      (isOutdented && (this.sees(DASH) || (this.sees(KEY) && !expectsKey)));
    if (isOver) this.offset = from;
    return !isOver;
  }

  /** Parses a scalar that may be a key. It takes at least one character, so the parser always advances. */
  private word(options: ScalarOptions = {}): Node {
    if (leavesQuoteOpen(this.text, this.offset)) this.openQuote = this.offset;
    const node = quotedAt(this.text, this.offset) ?? plainAt(this.text, this.offset, options);
    this.offset = node.end;
    return node;
  }

  private anchored(readNode: () => Node): Node {
    const anchor = this.take(PROPERTIES)?.[1];
    const before = this.nodes++;
    this.depth++;
    const node = readNode();
    this.depth--;
    if (anchor !== undefined) this.anchors.set(anchor, { node, size: this.nodes - before });
    return node;
  }

  private empty(): Node {
    return { kind: 'scalar', style: 'plain', data: null, start: this.offset, end: this.offset };
  }

  /** Skips white space and comments, and returns the next token's column, or -1 at the end of the text. */
  private nextColumn(): number {
    this.take(GAP);
    return this.offset < this.text.length ? columnOf(this.text, this.offset) : -1;
  }

  private sees(pattern: RegExp): boolean {
    pattern.lastIndex = this.offset;
    return pattern.test(this.text);
  }

  private take(pattern: RegExp): RegExpExecArray | undefined {
    pattern.lastIndex = this.offset;
    const match = pattern.exec(this.text) ?? undefined;
    if (match) this.offset = pattern.lastIndex;
    return match;
  }
}

function entryOf(key: Node, lead: number | undefined, value: Node): MapEntry {
  const name = key.kind === 'scalar' ? scalarText(key.data) : '';
  return { name, key, lead, value, start: key.start, end: value.end };
}

function listOf(members: readonly Member[], flow: boolean, start: number, end: number): Node {
  return { kind: 'list', flow, members, data: members.map(({ value }) => value.data), start, end };
}

function mapOf(members: readonly MapEntry[], flow: boolean, start: number, end: number): Node {
  const entries = new Map<string, MapEntry>();
  for (const { name, value } of members)
    if (name === '<<') for (const entry of mergedBy(value)) entries.set(entry.name, entry);
  for (const entry of members) if (entry.name !== '<<') entries.set(entry.name, entry);
  const data = dataOf([...entries.values()]);
  const isAsWritten = members.every((member) => entries.get(member.name) === member);
  return { kind: 'map', flow, members, entries, isAsWritten, data, start, end };
}

function mergedBy(node: Node): MapEntry[] {
  if (node.kind === 'alias') return mergedBy(node.target);
  if (node.kind === 'list') return node.members.toReversed().flatMap(({ value }) => mergedBy(value));
  return node.kind === 'map' ? [...node.entries.values()] : [];
}

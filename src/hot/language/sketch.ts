import {
  columnOf,
  type Document,
  dataOf,
  type Entry,
  lineEnd,
  type Member,
  type Node,
  scalarText,
} from '../syntax';
import { type Model, type Recall, recallFrom, type Sketched } from './sketch-memory';
import { blockScalarAt, leavesQuoteOpen, plainAt, quotedAt, type Setting } from './sketch-scalars';

const GAP = /(?:\s+|#.*|^(?:---|\.\.\.)(?=\s|$))*/my;
const PROPERTIES = /(?:[ \t]*(?:&([^\s,[\]{}]+)|![^\s,[\]{}]*))*[ \t]*/y;
const ALIAS = /\*([^\s,[\]{}]+)/y;
/** What may be an anchor, an alias or a merge. */
const LINK = /[&*]|<</;
const DASH = /-(?=\s|$)/y;
const COLON = /[ \t]*:/y;
const LINE_OVER = /#|\r?\n|$/y;
const KEY =
  /(?:"(?:[^"\\\n]|\\.)*"|'(?:[^'\n]|'')*'|[^\s"'[{#|>](?:[^\s:]|:(?=\S)|[ \t]+(?=[^\s#]))*)[ \t]*:(?=\s|$)/y;

/** Past these, brackets are plain text and aliases are empty, so that no text can exhaust the stack or the clock. */
const MAX_DEPTH = 64;
const MAX_NODES = 500_000;

/**
 * What a text is getting at, whether or not it parses. A word without its colon is a key, and an open
 * bracket or quote ends where the indentation says that it must have. `parse` gives up on such a text, and
 * takes far longer. What Heat reads is for `parse` alone to say: here, scalars of several lines are approximate.
 */
export function sketch(text: string): Document {
  // A letter that is typed changes one entry. The others come from the last text that was sketched whole.
  const recall = model && recallFrom(model, text);
  const sketcher = new Sketcher(text, recall);
  const root = sketcher.root();
  if (!recall) model = { text, entries: sketcher.sketched };
  return { text, root, isJson: /^\s*{\s*"/.test(text) };
}

let model: Model | undefined;

/** Makes the next sketch start from nothing, for comparing with one that does not. */
export function forgetSketches(): void {
  model = undefined;
}

class Sketcher {
  readonly sketched = new Map<number, Sketched>();
  private offset = 0;
  private depth = 0;
  /** Aliases count for all that they stand for. */
  private nodes = 0;
  private readonly anchors = new Map<string, { readonly node: Node; readonly size: number }>();

  /** The last quote that was not closed on its line. What it means depends on all that follows. */
  private openQuote = -1;

  constructor(
    private readonly text: string,
    private readonly recall: Recall | undefined,
  ) {}

  root(): Node {
    this.take(GAP);
    return this.sees(/[[{]/y) ? this.inline(-1) : this.blockMap(-1);
  }

  /** What follows a colon or dash. `owner` is the column of the key or dash. */
  private blockValue(owner: number, after: 'key' | 'dash'): Node {
    return this.anchored(() => {
      if (!this.sees(LINE_OVER)) return after === 'dash' ? this.block(owner) : this.inline(owner);
      const lead = this.offset;
      const column = this.nextColumn();
      if (column > owner || (column === owner && after === 'key' && this.sees(DASH)))
        return this.block(owner);
      this.offset = lead;
      return this.empty();
    });
  }

  private block(owner: number): Node {
    if (this.depth > MAX_DEPTH) return this.inline(owner);
    if (this.sees(DASH)) return this.blockList();
    return this.sees(KEY) || this.seesUnfinishedKey() ? this.blockMap(owner) : this.inline(owner);
  }

  /** A lone word with a key right beneath it. */
  private seesUnfinishedKey(): boolean {
    const start = this.offset;
    const isWord = this.take(/[^\s"'[{|>*]\S*[ \t]*(?=#|\r?\n)/y) !== undefined;
    const isKey = isWord && this.nextColumn() === columnOf(this.text, start) && this.sees(KEY);
    this.offset = start;
    return isKey;
  }

  private blockMap(owner: number): Node {
    const start = this.offset;
    const own = columnOf(this.text, start);
    const entries: Entry[] = [];
    for (let column = this.nextColumn(); column > owner; column = this.nextColumn()) {
      const isStray = this.sees(DASH) || (column > own && owner >= 0 && !this.sees(KEY));
      if (isStray) this.offset = lineEnd(this.text, this.offset);
      else entries.push(this.depth === 1 ? this.sectionEntry(column) : this.blockEntry(column));
    }
    return mapOf(entries, false, start, entries.at(-1)?.end ?? start);
  }

  private sectionEntry(column: number): Entry {
    const { text, offset: start, nodes: before } = this;
    const known = this.recall?.(start, column);
    if (known) {
      this.offset = known.next;
      this.nodes += known.nodes;
      return known.entry;
    }
    const entry = this.blockEntry(column);
    const next = this.offset;
    if (this.openQuote < start && !LINK.test(text.slice(start, next))) {
      this.take(GAP);
      const reach = lineEnd(text, this.offset) + 2;
      this.sketched.set(start, { entry, next, reach, nodes: this.nodes - before });
      this.offset = next;
    }
    return entry;
  }

  private blockEntry(column: number): Entry {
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

  /** A value that is no block collection. Whatever trails it on its last line is dropped. */
  private inline(owner: number): Node {
    const node = this.sees(/[[{"'*]/y)
      ? this.flowNode(owner)
      : (blockScalarAt(this.text, this.offset, owner) ?? plainAt(this.text, this.offset, { owner }));
    this.offset = lineEnd(this.text, node.end);
    return node;
  }

  private flowNode(owner: number): Node {
    if (this.sees(/[[{]/y) && this.depth <= MAX_DEPTH) return this.flowCollection(owner);
    const start = this.offset;
    const name = this.take(ALIAS)?.[1];
    if (name === undefined) return this.word({ inFlow: true, owner });
    const anchor = this.anchors.get(name);
    this.nodes += anchor?.size ?? 0;
    const target = anchor && this.nodes < MAX_NODES ? anchor.node : this.empty();
    return { kind: 'alias', name, target, data: target.data, start, end: this.offset };
  }

  private flowCollection(owner: number): Node {
    const start = this.offset++;
    const isMap = this.text[start] === '{';
    const entries: Entry[] = [];
    const items: Member[] = [];
    let expectsKey = isMap;
    while (this.flowGoesOn(owner, expectsKey) && !this.sees(/[\]}]/y)) {
      expectsKey = isMap && this.sees(/,/y);
      if (this.take(/,/y)) continue;
      const first = this.anchored(() => this.flowNode(owner));
      const lead = this.take(COLON) && this.offset;
      const hasValue = lead !== undefined && this.flowGoesOn(owner, false) && !this.sees(/[,\]}]/y);
      const second = hasValue ? this.anchored(() => this.flowNode(owner)) : this.empty();
      const entry = entryOf(first, lead, second);
      const value = lead === undefined ? first : mapOf([entry], true, entry.start, entry.end);
      if (isMap) entries.push(entry);
      else items.push({ start: value.start, end: value.end, lead: undefined, value });
    }
    // The other kind of bracket is left for the collection around this one.
    this.take(isMap ? /\}/y : /\]/y);
    return isMap ? mapOf(entries, true, start, this.offset) : listOf(items, true, start, this.offset);
  }

  /** Moves to the next thing within brackets, unless it belongs to the block that they were left open in. */
  private flowGoesOn(owner: number, expectsKey: boolean): boolean {
    const from = this.offset;
    const gap = this.take(GAP)?.[0] ?? '';
    const isOutdented = gap.includes('\n') && columnOf(this.text, this.offset) <= owner;

    const isOver =
      this.offset >= this.text.length ||
      (isOutdented && (this.sees(DASH) || (this.sees(KEY) && !expectsKey)));
    if (isOver) this.offset = from;
    return !isOver;
  }

  /** A scalar that may be a key. It takes at least one character, so that reading always moves on. */
  private word(setting: Setting = {}): Node {
    if (leavesQuoteOpen(this.text, this.offset)) this.openQuote = this.offset;
    const node = quotedAt(this.text, this.offset) ?? plainAt(this.text, this.offset, setting);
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

  /** Moves to the next thing that is written. At the end of the text, the column is -1. */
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

function entryOf(key: Node, lead: number | undefined, value: Node): Entry {
  const name = key.kind === 'scalar' ? scalarText(key.data) : '';
  return { name, key, lead, value, start: key.start, end: value.end };
}

function listOf(members: readonly Member[], flow: boolean, start: number, end: number): Node {
  return { kind: 'list', flow, members, data: members.map(({ value }) => value.data), start, end };
}

function mapOf(members: readonly Entry[], flow: boolean, start: number, end: number): Node {
  const entries = new Map<string, Entry>();
  for (const { name, value } of members)
    if (name === '<<') for (const entry of mergedBy(value)) entries.set(entry.name, entry);
  for (const entry of members) if (entry.name !== '<<') entries.set(entry.name, entry);
  const data = dataOf([...entries.values()]);
  const isAsWritten = members.every((member) => entries.get(member.name) === member);
  return { kind: 'map', flow, members, entries, isAsWritten, data, start, end };
}

function mergedBy(node: Node): Entry[] {
  if (node.kind === 'alias') return mergedBy(node.target);
  if (node.kind === 'list') return node.members.toReversed().flatMap(({ value }) => mergedBy(value));
  return node.kind === 'map' ? [...node.entries.values()] : [];
}

import { columnOf, type Range } from './lines';
import type { MapEntry, Node } from './nodes';

/** An entry of the earlier text, with the lines from its key to the next. */
export interface EarlierEntry {
  readonly entry: MapEntry;
  readonly lines: Range;
}

/**
 * A key is looked for FEW entries ahead. In a map of more than MANY, up to FEW misses are parsed again, which is
 * cheaper than indexing the map.
 */
const FEW = 12;
const MANY = 200;

/**
 * Finds entries in the earlier version of a block map. They are mostly asked for in their old order, so an index by key
 * is built only once that order is lost.
 */
export class EarlierEntries {
  private readonly members: readonly MapEntry[];
  private expected = 0;
  private misses = 0;
  private positions: Map<string, number> | undefined;

  constructor(
    private readonly text: string,
    node: Node,
    private readonly column: number,
    private readonly end: number,
  ) {
    this.members = node.kind === 'map' && !node.flow ? node.members : [];
  }

  /** The earlier entry that has the same key as the entry at an offset of the new text. */
  withSameKey(text: string, offset: number): EarlierEntry | undefined {
    const position = this.positionOf(firstWord(text, offset));
    if (position === undefined) return undefined;
    this.expected = position + 1;
    const [entry, next] = [this.members[position], this.members[position + 1]];
    if (!entry || !this.isAtColumn(entry) || (next && !this.isAtColumn(next))) return undefined;
    const lines = { start: entry.start - this.column, end: next ? next.start - this.column : this.end };
    return { entry, lines };
  }

  private positionOf(word: string): number | undefined {
    for (let position = this.expected; position <= this.expected + FEW; position++) {
      const member = this.members[position];
      if (member && firstWord(this.text, member.start) === word) return position;
    }
    if (this.members.length > MANY && ++this.misses <= FEW) return undefined;
    if (!this.positions) {
      this.positions = new Map();
      for (const [position, { start }] of this.members.entries())
        this.positions.set(firstWord(this.text, start), position);
    }
    return this.positions.get(word);
  }

  private isAtColumn({ start }: MapEntry): boolean {
    return columnOf(this.text, start) === this.column;
  }
}

/** A key, or as much of it as comes before a colon. */
function firstWord(text: string, offset: number): string {
  let end = offset;
  while (end < text.length && text[end] !== ':' && text[end] !== '\n') end++;
  return text.slice(offset, end);
}

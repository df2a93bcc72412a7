import { columnOf, type Range } from './lines';
import type { Entry, Node } from './nodes';

/** An entry of the earlier text, with the lines from its key to the next. */
export interface Known {
  readonly entry: Entry;
  readonly lines: Range;
}

/** Parsing so few entries again takes less than making a table of many. */
const FEW = 12;
const MANY = 200;

/**
 * The entries of an earlier block map whose keys stand at a column. They are mostly asked for in their old
 * order, with a few that have come or gone, so a table of them waits until the order is lost.
 */
export class KnownEntries {
  private readonly members: readonly Entry[];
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

  /** The one that begins as the entry at an offset of the new text does. */
  like(text: string, offset: number): Known | undefined {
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

  private isAtColumn({ start }: Entry): boolean {
    return columnOf(this.text, start) === this.column;
  }
}

/** A key, or as much of it as comes before a colon. */
function firstWord(text: string, offset: number): string {
  let end = offset;
  while (end < text.length && text[end] !== ':' && text[end] !== '\n') end++;
  return text.slice(offset, end);
}

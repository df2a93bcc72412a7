import type { Anchors } from '../anchors';
import { lineEnd, lineStart, type Range } from '../lines';
import { MAX_LEXEMES, ORDINARY_DEPTH } from '../size';

/** Thrown when the direct reader meets something that it leaves to the `yaml` package. */
export class DirectReadAborted {}

const SPACES = / */y;
const ANCHOR = /&[\w-]+(?=[ \n])/y;

/** The most lexemes that the `yaml` package makes of each construct, with its colons, dashes and commas. */
const LEXEMES = { word: 4, collection: 3, gap: 2, line: 2 };

interface Options {
  readonly isJson?: boolean;
  /** Scalars are cut from a copy of this range. As slices of the whole text, they would keep all of it in memory. */
  readonly copied?: Range;
}

/** The direct reader's position in a text. */
export class Cursor {
  at = 0;
  /** How many maps and lists are open. */
  depth = 0;
  readonly isJson: boolean;
  private line = 0;
  private lexemes = 0;
  private readonly source: string;
  private readonly sourceStart: number;

  constructor(
    readonly text: string,
    readonly anchors: Anchors,
    { isJson = false, copied }: Options = {},
  ) {
    this.isJson = isJson;
    this.sourceStart = copied?.start ?? 0;
    this.source = copied ? [text.slice(copied.start, copied.end - 1), text[copied.end - 1]].join('') : text;
  }

  /** Undefined at the end of the text. */
  get next(): string | undefined {
    return this.text[this.at];
  }

  /** The column is -1 at the end of the text, which closes every open block. */
  get column(): number {
    return this.at === this.text.length ? -1 : this.at - this.line;
  }

  /** An upper bound on the share of the parser's limits that the text up to here uses. */
  get limitUsage(): number {
    return this.lexemes / MAX_LEXEMES;
  }

  moveTo(offset: number): void {
    this.at = offset;
    this.line = lineStart(this.text, offset);
  }

  slice(start: number, end: number): string {
    this.lexemes += LEXEMES.word;
    return this.source.slice(start - this.sourceStart, end - this.sourceStart);
  }

  /** Whether a sticky pattern matches here. */
  sees(pattern: RegExp): boolean {
    pattern.lastIndex = this.at;
    return pattern.test(this.text);
  }

  /** Moves past a sticky pattern, if it matches here. It must not match a line break. */
  take(pattern: RegExp): boolean {
    pattern.lastIndex = this.at;
    if (!pattern.test(this.text)) return false;
    this.at = pattern.lastIndex;
    return true;
  }

  /** Moves past spaces, comments and line breaks, and tells whether it has left its line. */
  skipBlanks(): boolean {
    const { text, line } = this;
    for (;;) {
      const from = this.at;
      if (text[this.at] === ' ') this.take(SPACES);
      if (text[this.at] === '#' && (this.at === this.line || text[this.at - 1] === ' '))
        this.at = lineEnd(text, this.at);
      if (this.at > from) this.lexemes += LEXEMES.gap;
      if (text[this.at] !== '\n') return this.line !== line || this.at === text.length;
      this.line = ++this.at;
      this.lexemes += LEXEMES.line;
    }
  }

  /** The name of the anchor here, if there is one. */
  takeAnchor(): string | undefined {
    const start = this.at;
    return this.next === '&' && this.take(ANCHOR) ? this.slice(start + 1, this.at) : undefined;
  }

  /**
   * Gives up on deep nesting, whose limit the general parser enforces. That counts the document and a scalar as levels
   * too.
   */
  descend(): void {
    this.lexemes += LEXEMES.collection;
    if (++this.depth > ORDINARY_DEPTH - 2) throw new DirectReadAborted();
  }

  ascend(): void {
    this.depth--;
  }
}

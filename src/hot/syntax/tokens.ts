import { CST, Parser } from 'yaml';
import { LIMITS } from '../limits';
import { ParseLimitError, type SyntaxFault } from './fault';
import { HeatLexer } from './lexer';
import { columnOf, type Range } from './lines';
import { MAX_LEXEMES, ORDINARY_DEPTH, TOO_DEEP, TOO_MANY, TOO_MUCH_DEPTH } from './size';

/** No valid entry has more lexemes than this, even with anchors, tags and a comment. Any more count as stray marks. */
const MOST_IN_ENTRY = 24;
const ENTRY_STARTS: ReadonlySet<LexemeType> = new Set([
  'newline',
  'comma',
  'flow-map-start',
  'flow-seq-start',
  'seq-item-ind',
  'explicit-key-ind',
]);

/** A pair of brackets or quotes. One that is never closed runs to the end of the text. */
export interface Enclosure extends Range {
  readonly closed: boolean;
}

export interface Tokens {
  readonly tokens: readonly CST.Token[];
  /** The brackets and quotes that span lines or are left open. They are the usual cause of an error further down. */
  readonly enclosures: readonly Enclosure[];
  /** The first tab that YAML 1.2 allows and Heat's loader does not. */
  readonly badTab: SyntaxFault | undefined;
  /** Where reading stopped, if there were too many stray marks to go on. */
  readonly stop: number | undefined;
  /** The share of the limit on lexemes or on levels that the text uses, whichever is larger. */
  readonly limitUsage: number;
}

export const TAB_MESSAGE = 'A tab is used as indentation. YAML only allows spaces here.';

/** A part of a text, as the parser is to see it. */
export interface SourceSlice {
  readonly source: string;
  /** Where in the text it begins. */
  readonly offset: number;
}

export function tokenize(text: string, { source, offset }: SourceSlice): Tokens {
  const parser = new Parser();
  parser.offset = offset;
  const tokens: CST.Token[] = [];
  const enclosures = new EnclosureTracker(text);
  const tabs = new TabChecker(text, parser);
  let isScalarText = false;
  let lexemes = 0;
  let entries = 0;
  let levels = 0;
  let stop: number | undefined;

  for (const lexeme of new HeatLexer().lex(source)) {
    const type: LexemeType = isScalarText ? 'text' : CST.tokenType(lexeme);
    isScalarText = type === 'scalar';
    if (!enclosures.inBrackets) tabs.see(type, lexeme);
    enclosures.see(type, lexeme, parser.offset);
    for (const token of parser.next(lexeme)) tokens.push(token);
    if (parser.stack.length > LIMITS.depth) throw new ParseLimitError(TOO_DEEP, parser.offset - 1);
    levels += Math.max(0, parser.stack.length - ORDINARY_DEPTH);
    if (levels > LIMITS.levelsInAll) throw new ParseLimitError(TOO_MUCH_DEPTH, parser.offset - 1);
    if (++lexemes > MAX_LEXEMES) throw new ParseLimitError(TOO_MANY, parser.offset - 1);
    if (ENTRY_STARTS.has(type)) entries++;
    if (lexemes - entries * MOST_IN_ENTRY > LIMITS.strayMarks) {
      stop = parser.offset - 1;
      break;
    }
  }
  tokens.push(...parser.end());
  const limitUsage = Math.max(lexemes / MAX_LEXEMES, levels / LIMITS.levelsInAll);
  return { tokens, enclosures: enclosures.finish(), badTab: tabs.fault, stop, limitUsage };
}

type LexemeType = CST.TokenType | 'text' | null;

class EnclosureTracker {
  private readonly open: number[] = [];
  private readonly found: Enclosure[] = [];
  private lastNewline = -1;

  constructor(private readonly text: string) {}

  get inBrackets(): boolean {
    return this.open.length > 0;
  }

  see(type: LexemeType, lexeme: string, offset: number): void {
    const end = offset + lexeme.length;
    if (lexeme.includes('\n')) this.lastNewline = end - 1;
    if (type === 'flow-map-start' || type === 'flow-seq-start') {
      this.open.push(offset);
    } else if (type === 'flow-map-end' || type === 'flow-seq-end') {
      this.close(lexeme === '}' ? '{' : '[', end);
    } else if (type === 'single-quoted-scalar' || type === 'double-quoted-scalar') {
      this.add(offset, end, lexeme.length > 1 && lexeme[0] === lexeme.at(-1));
    }
  }

  finish(): Enclosure[] {
    for (const start of this.open) this.add(start, this.text.length, false);
    return this.found.sort((a, b) => a.start - b.start);
  }

  /** In `{a: [b}` the brace is closed, and the bracket is not. */
  private close(opener: string, end: number): void {
    for (let start = this.open.pop(); start !== undefined; start = this.open.pop()) {
      const matches = this.text[start] === opener;
      this.add(start, end, matches);
      if (matches) return;
    }
  }

  private add(start: number, end: number, closed: boolean): void {
    if (!closed || this.lastNewline > start) this.found.push({ start, end, closed });
  }
}

/** Outside brackets, libyaml refuses a tab wherever a key could start. */
class TabChecker {
  fault: SyntaxFault | undefined;
  private keyCouldStart = true;
  /** While a plain scalar could still continue, tabs to the right of its parent are skipped. */
  private plainScalarIndent: number | undefined;

  constructor(
    private readonly text: string,
    private readonly parser: Parser,
  ) {}

  see(type: LexemeType, lexeme: string): void {
    if (type === 'space') {
      if (this.keyCouldStart && lexeme.includes('\t')) this.check(lexeme.indexOf('\t'));
    } else if (type === 'newline') {
      this.keyCouldStart = true;
    } else if (type !== 'doc-mode' && type !== 'scalar') {
      const endsBlockScalar = type === 'text' && this.parser.stack.at(-1)?.type === 'block-scalar';
      if (endsBlockScalar) this.checkFirstLine(lexeme);
      this.keyCouldStart = endsBlockScalar || type === 'seq-item-ind' || type === 'explicit-key-ind';
      this.plainScalarIndent = type === 'text' && !endsBlockScalar ? this.parentIndent() : undefined;
    }
  }

  /** After a block scalar that has no lines, `yaml` would take a line that is indented with a tab for its text. */
  private checkFirstLine(lines: string): void {
    const index = lines.search(/[^ \n]/);
    const parent = this.parser.stack.at(-2);
    if (lines[index] !== '\t' || !parent || !('indent' in parent)) return;
    this.plainScalarIndent = parent.indent;
    this.check(index);
  }

  private parentIndent(): number {
    const parent = this.parser.stack.at(-1);
    return parent && 'indent' in parent ? parent.indent : -1;
  }

  private check(index: number): void {
    const start = this.parser.offset + index;
    if (columnOf(this.text, start) > (this.plainScalarIndent ?? Number.POSITIVE_INFINITY)) return;
    this.fault ??= { message: TAB_MESSAGE, start, end: start + 1 };
  }
}

import { Lexer } from 'yaml';

/** The private parts of `yaml`'s lexer that we override. This is why its version is pinned. */
interface LexerInternals {
  indentNext: number;
  flowLevel: number;
  lex(source: string): Generator<string, void>;
  peek(count: number): string;
  pushCount(count: number): Generator<string, number>;
  pushIndicators(): Generator<string, number>;
  parseLineStart(): Generator<string, unknown>;
  parseFlowCollection(): Generator<string, unknown>;
  parseQuotedScalar(): Generator<string, unknown>;
  parsePlainScalar(): Generator<string, unknown>;
}

const StrictLexer = Lexer as unknown as new () => LexerInternals;

/** Accepts what PyYAML accepts and YAML 1.2 does not. */
export class HeatLexer extends StrictLexer {
  /** A comment such as `#x` does not end a block, wherever it starts. */
  override *parseLineStart(): Generator<string, unknown> {
    const { indentNext } = this;
    const isMarker = this.peek(3) === '---';
    const next = yield* super.parseLineStart();
    const mark = this.peek(1);
    if (next === 'doc' && !isMarker && (mark === '#' || mark === '\n')) this.indentNext = indentNext;
    return next;
  }

  /** Brackets may continue at any indentation. */
  override *parseFlowCollection(): Generator<string, unknown> {
    this.indentNext = 0;
    return yield* super.parseFlowCollection();
  }

  /** Quoted text may continue at any indentation too. */
  override *parseQuotedScalar(): Generator<string, unknown> {
    this.indentNext = 0;
    return yield* super.parseQuotedScalar();
  }

  /** In `[-]` the dash is text. */
  override *pushIndicators(): Generator<string, number> {
    if (this.flowLevel > 0 && /^-[,\]}]/.test(this.peek(2))) return 0;
    return yield* super.pushIndicators();
  }

  /** In `[?x]` the question mark starts a key, even without a space. */
  override *parsePlainScalar(): Generator<string, unknown> {
    if (this.flowLevel === 0 || this.peek(1) !== '?') return yield* super.parsePlainScalar();
    yield* this.pushCount(1);
    return 'flow';
  }
}

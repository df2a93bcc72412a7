/** yaql's grammar, read by precedence climbing. Operators, indexing, lists and maps all become calls. */
import { YaqlSyntaxError } from './errors';
import { type Literal, type Token, tokenReader } from './lexer';
import { nested } from './work';

export interface CallNode {
  readonly kind: 'call';
  /** A function's name, an operator's symbol, or `[]`, `{}` or `[index]`. */
  readonly name: string;
  readonly isOperator: boolean;
  /** Undefined stands for an argument that is skipped, as in `f(1,,3)`. */
  readonly args: readonly (Expression | undefined)[];
  readonly offset: number;
}

export type Expression =
  | CallNode
  | { readonly kind: 'literal'; readonly value: Literal }
  /** A bare word is text, and can also name a key after a dot or an argument before `=>`. */
  | { readonly kind: 'word'; readonly value: string }
  | { readonly kind: 'variable'; readonly name: string; readonly offset: number }
  | { readonly kind: 'brackets'; readonly inner: Expression }
  | { readonly kind: 'pair'; readonly key: Expression; readonly value: Expression }
  | {
      readonly kind: 'dot';
      readonly receiver: Expression;
      readonly member: Expression;
      /** Whether it is `?.`, which gives null for null. */
      readonly skipsNull: boolean;
      readonly offset: number;
    };

/** From the loosest to the tightest. */
const LEVELS: readonly { readonly infix?: readonly string[]; readonly prefix?: readonly string[] }[] = [
  { infix: ['->'] },
  { infix: ['or'] },
  { infix: ['and'] },
  { prefix: ['not'] },
  { infix: ['>', '<', '>=', '<=', '!=', '=', 'in'] },
  { infix: ['+', '-'] },
  { infix: ['*', '/', 'mod'] },
  { infix: ['=~', '!~'] },
  { prefix: ['+', '-'] },
  { infix: ['['] },
  { infix: ['.', '?.'] },
];

/** Returns -1 if the symbol is no operator in that position. */
function levelOf(symbol: string, position: 'infix' | 'prefix'): number {
  return LEVELS.findIndex((level) => level[position]?.includes(symbol));
}

export function parseYaql(expression: string): Expression {
  return new Parser(tokenReader(expression)).whole();
}

class Parser {
  private token: Token;

  constructor(private readonly nextToken: () => Token) {
    this.token = nextToken();
  }

  whole(): Expression {
    const expression = this.expression();
    if (this.token.kind !== 'end') this.refuse('an operator');
    return expression;
  }

  /** The symbol that comes next, or empty text if something else does. */
  private get symbol(): string {
    return this.token.kind === 'symbol' ? this.token.text : '';
  }

  private advance(): Token {
    const taken = this.token;
    this.token = this.nextToken();
    return taken;
  }

  private accept(symbol: string): boolean {
    const isNext = this.symbol === symbol;
    if (isNext) this.advance();
    return isNext;
  }

  private expect(symbol: string): void {
    if (!this.accept(symbol)) this.refuse(`"${symbol}"`);
  }

  private refuse(expected: string): never {
    const { kind, offset } = this.token;
    if (kind === 'end') throw new YaqlSyntaxError(`it ends where ${expected} should follow`, offset);
    const found = kind === 'symbol' ? `"${this.symbol}"` : kind === 'call' ? 'a call' : 'a value';
    throw new YaqlSyntaxError(`${found} stands where ${expected} should be`, offset);
  }

  /** Reads as far as the first operator that is looser than the level. */
  private expression(level = 0): Expression {
    let left = nested(() => this.operand());
    while (levelOf(this.symbol, 'infix') >= level) left = nested(() => this.infix(left));
    return left;
  }

  private infix(left: Expression): Expression {
    const { symbol } = this;
    const { offset } = this.advance();
    if (symbol === '[') return operator('[index]', [left, ...this.argumentsUpTo(']')], offset);
    // Only the arrow groups to the right.
    const right = this.expression(levelOf(symbol, 'infix') + (symbol === '->' ? 0 : 1));
    if (symbol !== '.' && symbol !== '?.') return operator(symbol, [left, right], offset);
    return {
      kind: 'dot',
      receiver: left,
      member: right,
      skipsNull: symbol === '?.',
      offset: offset + symbol.length,
    };
  }

  private operand(): Expression {
    const { token, symbol } = this;
    const { offset } = token;
    if (this.accept('[')) return operator('[]', this.argumentsUpTo(']'), offset);
    if (this.accept('{')) return operator('{}', this.argumentsUpTo('}'), offset);
    if (this.accept('(')) {
      const inner = this.expression();
      this.expect(')');
      return { kind: 'brackets', inner };
    }
    const level = levelOf(symbol, 'prefix');
    if (token.kind === 'end' || (token.kind === 'symbol' && level < 0)) this.refuse('a value');
    this.advance();
    switch (token.kind) {
      case 'symbol':
        return operator(symbol, [this.expression(level)], offset);
      case 'literal':
        return { kind: 'literal', value: token.value };
      case 'word':
        return { kind: 'word', value: token.text };
      case 'variable':
        return { kind: 'variable', name: token.text, offset };
      case 'call':
        return { kind: 'call', name: token.text, isOperator: false, args: this.argumentsUpTo(')'), offset };
    }
  }

  /** Plain arguments come first and may be skipped; `key => value` pairs follow. */
  private argumentsUpTo(closer: string): (Expression | undefined)[] {
    const args: (Expression | undefined)[] = [];
    if (this.accept(closer)) return args;
    do {
      const followsPair = args.at(-1)?.kind === 'pair';
      let skipped = 0;
      while (!followsPair && this.accept(',')) skipped++;
      const mayBePair = skipped === 0 || (skipped === 1 && args.length > 0);
      for (; skipped > 0; skipped--) args.push(undefined);
      const first = this.expression();
      if (mayBePair && this.accept('=>')) args.push({ kind: 'pair', key: first, value: this.expression() });
      else if (followsPair) this.refuse('"=>"');
      else args.push(first);
    } while (this.accept(','));
    this.expect(closer);
    return args;
  }
}

function operator(name: string, args: CallNode['args'], offset: number): CallNode {
  return { kind: 'call', name, isOperator: true, args, offset };
}

import { LIMITS } from '../../limits';
import { CONTROLS } from '../pattern';
import { unsupported, YaqlSyntaxError } from './errors';
import { spend, spendOnText } from './work';

export type Literal = null | boolean | bigint | number | string;

export type Token = { readonly offset: number } & (
  | { readonly kind: 'literal'; readonly value: Literal }
  /** A `call` is a name with a bracket straight after it, and a `symbol` is an operator or punctuation. */
  | { readonly kind: 'variable' | 'word' | 'call' | 'symbol'; readonly text: string }
  | { readonly kind: 'end' }
);

const WORD_CHARACTER = String.raw`[\p{L}\p{N}_]`;
const NAME = String.raw`(?!\p{Nd})${WORD_CHARACTER}+`;
const TOKEN = new RegExp(
  [
    String.raw`(?<space>[ \t\r\n]+)`,
    String.raw`\$(?<variable>${WORD_CHARACTER}*)`,
    String.raw`(?<number>\p{Nd}+(?:\.\p{Nd}+)?)(?!${WORD_CHARACTER})`,
    String.raw`(?<call>${NAME})\(`,
    `(?!__)(?<word>${NAME})`,
    ...["'", '"', '`'].map((quote) => String.raw`${quote}(?:[^${quote}\\]|\\[^\n])*${quote}`),
    String.raw`(?<symbol>=>|->|\?\.|[=!]~|[!<>]=|[-+*/.,=<>()[\]{}])`,
  ].join('|'),
  'uy',
);

export const OPERATOR_WORDS = ['and', 'or', 'not', 'in', 'mod'];
const LITERAL_WORDS = new Map([
  ['true', true],
  ['false', false],
  ['null', null],
]);

/** Returns a function that gives the next token each time, so that the first fault in the text is the one reported. */
export function tokenReader(expression: string): () => Token {
  spendOnText(expression.length);
  let position = 0;
  return function next(): Token {
    spend();
    const offset = position;
    if (offset === expression.length) return { kind: 'end', offset };
    TOKEN.lastIndex = offset;
    const match = TOKEN.exec(expression);
    if (!match) throw new YaqlSyntaxError(describeUnreadable(expression.charAt(offset)), offset);
    position = TOKEN.lastIndex;
    const { space, variable, number, call, word, symbol } = match.groups ?? {};
    if (space !== undefined) return next();
    if (variable !== undefined) return { kind: 'variable', text: variable, offset };
    if (number !== undefined) return { kind: 'literal', value: readNumber(number), offset };
    if (call !== undefined) return { kind: 'call', text: call, offset };
    if (symbol !== undefined) return { kind: 'symbol', text: symbol, offset };
    if (word === undefined) return { kind: 'literal', value: readString(match[0], offset), offset };
    const value = LITERAL_WORDS.get(word);
    if (value !== undefined) return { kind: 'literal', value, offset };
    return { kind: OPERATOR_WORDS.includes(word) ? 'symbol' : 'word', text: word, offset };
  };
}

function describeUnreadable(character: string): string {
  if (/['"`]/.test(character)) return 'a quote is never closed';
  if (/\d/.test(character)) return 'a number runs into a name';
  return character === '_' ? 'a name cannot start with two underscores' : 'yaql has no such character';
}

function readNumber(text: string): bigint | number {
  if (/[^\d.]/.test(text) || text.length > LIMITS.digits || !Number.isFinite(Number(text)))
    unsupported('a number that is this long, or in the digits of another script');
  return text.includes('.') ? Number(text) : BigInt(text);
}

const ESCAPE = /\\(?:U[^\n]{8}|u[^\n]{4}|x[^\n]{2}|[0-7]{1,3}|N\{|[\\'"abfnrtv])/gu;

/** A backslash that starts no escape stays, and between backticks only a backtick is escaped. */
function readString(quoted: string, offset: number): string {
  const body = quoted.slice(1, -1);
  if (quoted.startsWith('`')) return body.replaceAll('\\`', '`');
  return body.replace(ESCAPE, (written, index: number) => {
    const letter = written.charAt(1);
    if (letter === 'N') unsupported('a character that is given by its Unicode name');
    if (/[0-7]/.test(letter)) return String.fromCodePoint(Number.parseInt(written.slice(1), 8));
    if (written.length === 2) return CONTROLS[letter] ?? letter;
    const code = Number.parseInt(written.slice(2), 16);
    if (/[^\da-f]/i.test(written.slice(2)) || code > 0x10ffff)
      throw new YaqlSyntaxError(`\\${letter} is not followed by the code of a character`, offset + 1 + index);
    if (code >= 0xd800 && code <= 0xdfff) unsupported('half of a surrogate pair');
    return String.fromCodePoint(code);
  });
}

import { VERSIONS } from '../../hot/catalog';

export type TokenKind = 'key' | 'function' | 'number' | 'comment' | 'text';

export interface ColouredLine {
  readonly tokens: readonly { readonly start: number; readonly kind: TokenKind }[];
  /** Inside a block scalar: the column of its key. The text goes on while lines are indented further. */
  readonly textOf: number | undefined;
}

const FUNCTIONS = new Set(VERSIONS.flatMap(({ functions }) => [...functions]));
const QUOTED = /"(?:[^"\\]|\\.)*"?|'(?:[^']|'')*'?/.source;
const BLOCK_PIECE = new RegExp(
  `(#.*)|(${QUOTED}|(?![-?]\\s)[^\\s[{](?:[^:\\s]|:(?=\\S)|\\s+(?=[^\\s#]))*)|([[{])|\\S`,
  'g',
);
const FLOW_PIECE = new RegExp(
  `(#.*)|(${QUOTED}|[^\\s:,[\\]{}](?:[^:\\s,[\\]{}]|:(?=[^\\s,[\\]{}])|\\s+(?=[^\\s#,[\\]{}]))*)|\\S`,
  'g',
);

/**
 * Colours one line. Monaco's own YAML grammar ends a script at its first blank line, and cannot
 * tell Heat's functions from other keys. This one looks no further than the line, so it only guesses.
 */
export function colourLine(line: string, textOf: number | undefined): ColouredLine {
  const indent = line.search(/\S/);
  if (textOf !== undefined && (indent === -1 || indent > textOf))
    return { tokens: [{ start: 0, kind: 'text' }], textOf };

  const tokens: { start: number; kind: TokenKind }[] = [{ start: 0, kind: 'text' }];
  let owner = indent;
  let opensText = false;
  let pieces = BLOCK_PIECE;
  for (let offset = 0; offset < line.length; ) {
    pieces.lastIndex = offset;
    const match = pieces.exec(line);
    if (!match) break;
    const [piece, comment, scalar, flowStart] = match;
    offset = match.index + piece.length;
    const isKey = scalar !== undefined && /^\s*:/.test(line.slice(offset, offset + 8));
    if (flowStart) pieces = FLOW_PIECE;
    if (isKey) owner = match.index;
    if (scalar !== undefined) opensText = pieces === BLOCK_PIECE && /^[|>][-+\d]{0,2}$/.test(scalar);
    const kind = comment ? 'comment' : kindOf(scalar ?? '', isKey);
    if (match.index === 0) tokens.pop();
    tokens.push({ start: match.index, kind });
    if (isKey) {
      offset = line.indexOf(':', offset) + 1;
      tokens.push({ start: offset - 1, kind: 'text' });
    }
  }
  return { tokens, textOf: opensText ? owner : undefined };
}

function kindOf(scalar: string, isKey: boolean): TokenKind {
  if (isKey) return FUNCTIONS.has(scalar.replace(/^["']|["']$/g, '')) ? 'function' : 'key';
  return /^(-?\d+(\.\d+)?|true|false|null|~)$/i.test(scalar) ? 'number' : 'text';
}

import { isTruthy, pythonJson, pythonText } from '../python';
import { callTerm, injectiveTerm, termOf } from '../terms';
import {
  describeShape,
  ITEM_SIZE,
  isCollection,
  isKnown,
  isValueMap,
  type Piece,
  sizeOf,
  sizeOfPieces,
  Unknown,
  type Value,
} from '../value';
import { type CallScope, fail, type Intrinsic, settled } from './scope';

/** Where a key stands in a text. */
export interface KeyMatch {
  readonly key: string;
  readonly start: number;
}

/** Where `str_replace` puts its values, in the text's order. Longer keys choose first. */
export function matchKeys(text: string, keys: readonly string[], onMatch?: () => void): KeyMatch[] {
  const taken = new Uint8Array(text.length);
  const matches: KeyMatch[] = [];
  const ordered = keys.filter(Boolean).sort((a, b) => b.length - a.length || (a < b ? -1 : 1));
  for (const key of ordered) {
    let start = text.indexOf(key);
    while (start !== -1) {
      // What was taken is at least as long as this key, so it cannot lie wholly inside it.
      const isFree = !taken[start] && !taken[start + key.length - 1];
      if (isFree) {
        taken.fill(1, start, start + key.length);
        onMatch?.();
        matches.push({ key, start });
      }
      start = text.indexOf(key, start + (isFree ? key.length : 1));
    }
  }
  return matches.sort((a, b) => a.start - b.start);
}

/** `str_replace`, its strict forms and `Fn::Replace`. */
export const replace: Intrinsic = {
  gives: 'string',
  run(scope) {
    const { name } = scope;
    const [paramsAt, templateAt] = name === 'Fn::Replace' ? [0, 1] : ['params', 'template'];
    const template = scope.argument(templateAt);
    const isText = template instanceof Unknown ? (template.clues.shape ?? 'string') === 'string' : undefined;
    if (typeof template !== 'string' && !(template instanceof Unknown && isText))
      fail(`The template of ${name} must be text, but it is ${describeShape(template)}.`);
    const params = settled(scope.argument(paramsAt));
    if (!isValueMap(params))
      fail(`The params of ${name} must be a map, but they are ${describeShape(params)}.`);

    const insertions = new Map(
      Object.entries(params).map(([key, value]) => {
        const pieces = scope.piecesOf(insertedText(scope, key, value), paramsAt, key);
        return [key, pieces.map((piece) => ({ ...piece, substituted: true }))];
      }),
    );
    const unused = new Set(insertions.keys());
    const pieces = knownRuns(scope.piecesOf(template, templateAt)).flatMap((run) =>
      run[0]?.text === undefined
        ? run.map((piece) => withKeysReplaced(piece, params))
        : substitute(scope, run, insertions, unused),
    );
    if (name.endsWith('strict') && typeof template === 'string' && unused.size > 0)
      fail(
        `${name} needs each key to occur in its template. Remove or correct ${Array.from(unused, scope.quote).join(', ')}.`,
      );
    return scope.build(pieces);
  },
};

/** The keys may also occur in an unknown stretch of the template, unless that is an ID. */
function withKeysReplaced(piece: Piece, params: Value): Piece {
  const { term } = piece;
  if (!term || term.kind === 'id') return piece;
  return { ...piece, term: termOf(callTerm('str_replace', [new Unknown({ term }), params])) };
}

function insertedText(
  { name, version, budget, quote }: CallScope,
  key: string,
  value: Value,
): string | Unknown {
  if (key === '') fail(`A key of ${name} cannot be empty.`);
  if (isCollection(value) && (version.date < '2015-10-15' || name === 'Fn::Replace'))
    fail(`${name} cannot insert ${describeShape(value)} for ${quote(key)} before version 2015-10-15.`);
  if (!isKnown(value)) return value instanceof Unknown ? value : injectiveTerm('json', [value]);
  const isEmpty = value === null || value === '' || (isCollection(value) && !isTruthy(value));
  if (isEmpty && name === 'str_replace_vstrict')
    fail(`${name} needs a value for ${quote(key)}, but it is empty.`);
  if (!isCollection(value)) return pythonText(value ?? '');
  budget.spend(sizeOf(value));
  return pythonJson(value);
}

/** A key may span pieces, but not an unknown one. */
function knownRuns(pieces: readonly Piece[]): Piece[][] {
  const runs: Piece[][] = [];
  for (const piece of pieces) {
    const run = runs.at(-1);
    if (run?.[0]?.text !== undefined && piece.text !== undefined) run.push(piece);
    else runs.push([piece]);
  }
  return runs;
}

function substitute(
  { budget }: CallScope,
  run: readonly Piece[],
  insertions: ReadonlyMap<string, readonly Piece[]>,
  unused: Set<string>,
): readonly Piece[] {
  const text = run.map((piece) => piece.text).join('');
  budget.spend(text.length + (1 + text.length / ITEM_SIZE) * insertions.size);
  if (text === '') return run;
  const matches = matchKeys(text, [...insertions.keys()], () => budget.spendOnItems(1));
  const sizes = new Map(Array.from(insertions, ([key, pieces]) => [key, ITEM_SIZE + sizeOfPieces(pieces)]));
  budget.spend(matches.reduce((sum, { key }) => sum + (sizes.get(key) ?? 0), 0));

  budget.spendOnItems(matches.reduce((sum, { key }) => sum + (insertions.get(key)?.length ?? 1) - 1, 0));
  const result: Piece[] = [];
  let [offset, pieceEnd, next] = [0, 0, 0];
  for (const piece of run) {
    pieceEnd += piece.text?.length ?? 0;
    while (offset < pieceEnd) {
      const match = matches[next];
      if (match?.start === offset) {
        for (const inserted of insertions.get(match.key) ?? []) result.push(inserted);
        unused.delete(match.key);
        offset += match.key.length;
        next++;
      } else {
        const end = Math.min(pieceEnd, match?.start ?? pieceEnd);
        result.push({ ...piece, text: text.slice(offset, end) });
        offset = end;
      }
    }
  }
  return result;
}

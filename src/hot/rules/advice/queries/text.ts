/** Queries about texts: ranges inside scalars, and what `str_replace` replaces. */
import { isValueMap, type KeyMatch, matchKeys, type Piece, type ValueMap } from '../../../evaluate';
import { at, type Document, lineEnd, lineStart, nodeAt, type Path, type Range } from '../../../syntax';
import type { CallSite, RuleContext } from '../../context';
import { oncePerContext } from '../../queries/resources';
import type { Finding } from '../../rule';

/** A character of private use, which stands in a text for a part that is not known yet. */
export const STAND_IN = '\ue000';

/** Where the word at an offset of a scalar's value is written. Undefined if escapes or folding hide it. */
export function rangeInScalar(
  { root, text }: Document,
  path: Path,
  offset: number,
  word: string,
): Range | undefined {
  const node = nodeAt(root, path);
  if (node?.kind !== 'scalar' || typeof node.data !== 'string' || word === '') return undefined;
  const isBlock = node.style === 'literal' || node.style === 'folded';
  const from = isBlock ? text.indexOf('\n', node.start) + 1 : node.start;
  const source = text.slice(from, node.end);
  let [inValue, inSource] = [node.data.indexOf(word), source.indexOf(word)];
  while (inValue !== -1 && inValue < offset && inSource !== -1)
    [inValue, inSource] = [node.data.indexOf(word, inValue + 1), source.indexOf(word, inSource + 1)];
  return inValue !== offset || inSource === -1
    ? undefined
    : { start: from + inSource, end: from + inSource + word.length };
}

/** Returns the line of the template that an offset of a built text comes from, if it is written here. */
export function placeInPieces(
  { template, document }: RuleContext,
  pieces: readonly Piece[],
  offset: number,
): Pick<Finding, 'path' | 'range'> | undefined {
  let rest = offset;
  for (const { text = STAND_IN, path } of pieces) {
    if (rest >= text.length) {
      rest -= text.length;
      continue;
    }
    const source = at(template.data, ...path);
    const pieceStart = typeof source === 'string' ? source.indexOf(text) : -1;
    const line = text.slice(lineStart(text, rest), lineEnd(text, rest));
    const start = pieceStart + lineStart(text, rest) + line.length - line.trimStart().length;
    return { path, range: pieceStart === -1 ? undefined : rangeInScalar(document, path, start, line.trim()) };
  }
  return undefined;
}

/** A call of `str_replace` or its like, whose text and keys are known. */
export interface StrReplaceCall {
  readonly text: string;
  readonly params: ValueMap;
  readonly matches: readonly KeyMatch[];
  /** The keys that can never match. Empty if the text is computed, since other values may give another text. */
  readonly unmatched: readonly string[];
  readonly textPath: Path;
  readonly paramsPath: Path;
  /** Whether the text is a secret, so that a message must quote none of its words. */
  readonly isTextSecret: boolean;
}

export const replacementsIn = oncePerContext((context): readonly StrReplaceCall[] =>
  context.calls
    .filter(({ name }) => name.startsWith('str_replace') || name === 'Fn::Replace')
    .flatMap((call) => replacementBy(context, call) ?? []),
);

function replacementBy(
  { evaluator }: RuleContext,
  { name, args, path, data }: CallSite,
): StrReplaceCall | undefined {
  const [paramsAt, textAt] = name === 'Fn::Replace' ? [0, 1] : ['params', 'template'];
  const [text, params] = [textAt, paramsAt].map((step) => evaluator.resolve(at(args, step)));
  evaluator.resolve(data);
  if (typeof text !== 'string' || !isValueMap(params) || evaluator.failures.has(data)) return undefined;
  const matches = matchKeys(text, Object.keys(params));
  const matched = new Set(matches.map(({ key }) => key));
  const isFixed = typeof at(args, textAt) === 'string' || at(args, textAt, 'get_file') !== undefined;
  const unmatched = isFixed ? Object.keys(params).filter((key) => !matched.has(key)) : [];
  const [textPath, paramsPath] = [
    [...path, name, textAt],
    [...path, name, paramsAt],
  ];
  return {
    text,
    params,
    matches,
    unmatched,
    textPath,
    paramsPath,
    isTextSecret: evaluator.secrets.isAt(textPath),
  };
}

const NEARBY = 200;

/** What stands on a match's line before and after it. */
export function surroundings(text: string, { key, start }: KeyMatch): { before: string; after: string } {
  const end = start + key.length;
  const before = text.slice(Math.max(0, start - NEARBY), start);
  const [after = ''] = text.slice(end, end + NEARBY).split('\n', 1);
  return { before: before.slice(before.lastIndexOf('\n') + 1), after };
}

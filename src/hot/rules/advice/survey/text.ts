/** The text as it is written: its nodes, and places inside its scalars. */
import { isValueMap, type KeyMatch, matchKeys, type ValueMap } from '../../../evaluate';
import { at, type Document, type Node, nodeAt, type Path, type Range, type Step } from '../../../syntax';
import type { Subject } from '../../subject';
import { oncePerSubject } from './resources';

/** Visits the nodes that count, without following aliases. The path is reused, so copy it to keep it. */
export function walk(node: Node, visitor: (node: Node, path: Path) => void, path: Step[] = []): void {
  visitor(node, path);
  if (node.kind !== 'map' && node.kind !== 'list') return;
  const members =
    node.kind === 'map'
      ? node.members.filter((entry) => node.entries.get(entry.name) === entry)
      : node.members;
  members.forEach((member, index) => {
    path.push('name' in member ? String(member.name) : index);
    walk(member.value, visitor, path);
    path.pop();
  });
}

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

/** A call of `str_replace` or its like, whose text and keys are known. */
export interface Replacement {
  readonly text: string;
  readonly params: ValueMap;
  readonly matches: readonly KeyMatch[];
  /** The keys that can never match. None if the text is computed, and so may be another next time. */
  readonly unmatched: readonly string[];
  readonly textPath: Path;
  readonly paramsPath: Path;
}

export const replacementsIn = oncePerSubject(({ calls, evaluator }: Subject): Replacement[] =>
  calls.flatMap((call) => {
    const { name, args, path, data } = call;
    if (!name.startsWith('str_replace') && name !== 'Fn::Replace') return [];
    const [paramsAt, textAt] = name === 'Fn::Replace' ? [0, 1] : ['params', 'template'];
    const [text, params] = [textAt, paramsAt].map((step) => evaluator.resolve(at(args, step)));
    evaluator.resolve(data);
    if (typeof text !== 'string' || !isValueMap(params) || evaluator.failures.has(data)) return [];
    const matches = matchKeys(text, Object.keys(params));
    const matched = new Set(matches.map(({ key }) => key));
    const isFixed = typeof at(args, textAt) === 'string' || at(args, textAt, 'get_file') !== undefined;
    const unmatched = isFixed ? Object.keys(params).filter((key) => !matched.has(key)) : [];
    return {
      text,
      params,
      matches,
      unmatched,
      textPath: [...path, name, textAt],
      paramsPath: [...path, name, paramsAt],
    };
  }),
);

const NEARBY = 200;

/** What stands on a match's line before and after it. */
export function surroundings(text: string, { key, start }: KeyMatch): { before: string; after: string } {
  const end = start + key.length;
  const before = text.slice(Math.max(0, start - NEARBY), start);
  const [after = ''] = text.slice(end, end + NEARBY).split('\n', 1);
  return { before: before.slice(before.lastIndexOf('\n') + 1), after };
}

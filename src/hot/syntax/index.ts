/** YAML as Heat reads it, with ranges, and edits that keep every byte they need not touch. */
export { type Change, changeData, type SetChange, withValue } from './changes';
export { blockEnd, commentStart, commentsAt, commentsIn } from './comments';
export { commonPrefixLength, commonSuffixLength } from './common-ends';
export * from './data';
export { type ApplyResult, applyChanges } from './edit';
export { dataOf } from './entries';
export type { Parsed, SyntaxFault } from './fault';
export { type Habits, habitsOf, USUAL_HABITS } from './habits';
export { beginsLine, columnOf, lineEnd, lineNumberOf, lineStart, type Range } from './lines';
export {
  type CollectionNode,
  type Document,
  isCollection,
  type MapEntry,
  type MapNode,
  type Member,
  memberAt,
  type Node,
  nodeAt,
  visit,
} from './nodes';
export { parse } from './parse';
export { type Refusal, refuse } from './refusal';
export { renderFlow } from './render';
export { Revision } from './revision';
export { readPlain, scalarText, wordOf } from './scalars';
export { excerpt, renderAlone, sourceAt } from './source';
export { applySplices, type Splice } from './splice';
export * from './text-diff';

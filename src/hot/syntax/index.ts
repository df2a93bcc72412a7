/** YAML as Heat reads it, with ranges, and edits that keep every byte they need not touch. */
export { type Change, changeData, type SetChange, withValue } from './changes';
export { commentsAt } from './comments';
export * from './data';
export { applyChanges, type Edited } from './edit';
export type { SyntaxFault } from './fault';
export { columnOf, lineEnd, lineNumberOf, lineStart, type Range } from './lines';
export { type Document, type Entry, type Member, memberAt, type Node, nodeAt, visit } from './nodes';
export { type Parsed, parse } from './parse';
export { type Refusal, refuse } from './refusal';
export { readPlain, scalarText } from './scalars';
export { excerpt, sourceAt } from './source';
export { applySplices, type Splice } from './splice';

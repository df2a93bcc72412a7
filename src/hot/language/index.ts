/**
 * The editor's language features (completion, hover, go to definition, references and the outline) in plain
 * offsets, with no dependency on Monaco. They all work in text that does not parse.
 */
export { type Completion, completionsAt, type Trigger } from './complete';
export { type Hover, hoverAt } from './hover';
export { type IgnoreCommentEdit, ignoreCommentEdits } from './ignore-comments';
export {
  declarationIn,
  keyAt,
  type NameOccurrence,
  nameAt,
  type OutlineSymbol,
  occurrencesIn,
  outline,
  pathAt,
  scalarAt,
} from './names';
export { asSnippet, TRIGGER_CHARACTERS } from './snippet';

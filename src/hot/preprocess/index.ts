/**
 * Builds a plain template from a source that uses the directives of heatit (`@insert`, `@param`) or of
 * tripleo-heat-merge (`FileInclude`, `Merge::Map`, scaling).
 */
export { type BuildOptions, type Built, build, hasDirectives } from './build';
export { findFile, type Sources } from './find-file';
export {
  type Expansion,
  expand,
  expandedOffset,
  hasHeatitDirectives,
  sourceOffset,
  sourceRange,
  spanAt,
} from './heatit';
export { insertedName } from './inserts';
export type { Note, Stopped } from './messages';
export { type Family, familiesIn, indexesOf, parseScale, type Scale, scaleFault } from './scale-groups';
export { readValues } from './values';

/**
 * Builds a plain template from a source that uses the directives of heatit (`@insert`, `@param`) or of
 * tripleo-heat-merge (`FileInclude`, `Merge::Map`, scaling).
 */
export { type BuildOptions, type BuildResult, build, hasDirectives } from './build';
export { findFile, type SourceFiles } from './find-file';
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
export type { BuildFailure, BuildMessage } from './messages';
export {
  indexesOf,
  parseScale,
  type Scale,
  type ScaleGroup,
  scaleFault,
  scaleGroupsIn,
} from './scale-groups';
export { readValues } from './values';
